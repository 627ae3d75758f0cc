import { createHash } from "node:crypto";
import { InputError } from "../base/errors.js";
import { canonicalJson } from "../base/json.js";
import { modelView } from "../catalog/compact.js";
import type { CountTokens } from "../catalog/tokens.js";
import type { Model, ModelError, ModelErrorCode } from "../llm/model.js";
import type { Profile } from "../proxy/profile.js";
import type { RunningProxy } from "../proxy/proxy.js";
import { openSession, type Session } from "../proxy/session.js";
import { EVAL_REPORT, type EvalReport, type VariantReport } from "../trace/eval-report.js";
import { isProxyTool } from "./checks.js";
import { converse } from "./converse.js";
import type { Finished, Journal } from "./journal.js";
import { differences, summarise } from "./metrics.js";
import { score } from "./score.js";
import { scriptedModel } from "./scripted-model.js";
import { playOf, type Scenario, type Suite, toolsChecked, type Variant } from "./suite.js";
import { loadCounter, measureSurface } from "./usage.js";
import { workThrough } from "./workers.js";

export type Progress = { done: number; total: number; resumed: number };

export type RunOptions = {
  suite: Suite;
  scenarios: Scenario[];
  variants: Variant[];
  proxy: RunningProxy;
  profile?: Profile;
  /** Without one, the scenarios' scripts are played. */
  model?: Model;
  /** Names the agent in the report. */
  label: string;
  repeats: number;
  concurrency: number;
  maxTurns: number;
  estimateTokens?: boolean;
  journal?: Journal;
  /** How the proxy is set up, for the report. */
  setup?: EvalReport["proxy"];
  /** Whatever else shapes a conversation. Saved ones are reused only while it stays the same. */
  settings?: unknown;
  onProgress?(progress: Progress): void;
  signal?: AbortSignal;
};

export type RunResult = {
  report: EvalReport;
  /** Conversations that an outage ended. They count as failures, and a resumed run plays them again. */
  outages: number;
  /** What ended the run before every conversation was played. */
  stoppedBy?: unknown;
};

type Job = { scenario: Scenario; variant: Variant; repeat: number; key: string; finished?: Finished };

type Side = { variant: Variant; surface: VariantReport["surface"]; shown: string };

/** After one of these, every other conversation would fail in the same way. */
const FATAL: ModelErrorCode[] = ["MODEL_AUTH", "MODEL_NOT_FOUND", "MODEL_QUOTA"];
const MAX_OUTAGES_IN_A_ROW = 3;

async function withSession<T>(
  { proxy }: RunOptions,
  variant: Variant,
  use: (session: Session) => Promise<T>,
): Promise<T> {
  const session = await openSession(proxy, { bare: variant === "baseline" });
  try {
    return await use(session);
  } finally {
    await session.close();
  }
}

/** Mistakes that would otherwise show only after the model has been paid for. */
async function refuseUnplayable(options: RunOptions): Promise<void> {
  const { suite, scenarios, model, proxy } = options;
  const offered = await withSession(options, "baseline", async ({ tools }) => tools.map(({ name }) => name));
  for (const scenario of scenarios) {
    if (!model && !scenario.script)
      throw new InputError(`The scenario ${scenario.id} has no script, which --agent scripted needs.`);
    const missing = toolsChecked(scenario, suite).find(
      (tool) => !offered.includes(tool) && !isProxyTool(tool),
    );
    if (missing)
      throw new InputError(
        `The scenario ${scenario.id} checks for ${missing}, but ${proxy.label} has no such tool. Is ${suite.name} the right suite?`,
      );
  }
}

function describeSide(variant: Variant, options: RunOptions, count: CountTokens): Promise<Side> {
  const { model, estimateTokens, signal } = options;
  return withSession(options, variant, async (session) => ({
    variant,
    surface: await measureSurface(session, count, model && !estimateTokens ? { model, signal } : undefined),
    shown: modelView(session.tools) + session.instructions,
  }));
}

/** Variants take turns, so that a provider's slow minute or an early stop falls on both alike. */
function planJobs(
  sides: Side[],
  { suite, scenarios, repeats, label, maxTurns, profile, settings, journal }: RunOptions,
): Job[] {
  const common = canonicalJson([{ ...suite, scenarios: undefined }, label, maxTurns, profile, settings]);
  return Array.from({ length: repeats }, (_, index) => index + 1).flatMap((repeat) =>
    scenarios.flatMap((scenario) =>
      sides.map(({ variant, shown }) => {
        const key = createHash("sha256")
          .update(common + shown + canonicalJson([scenario, variant, repeat]))
          .digest("hex");
        return { scenario, variant, repeat, key, finished: journal?.find(key) };
      }),
    ),
  );
}

/** Resolves with the model's error if an outage ended the conversation. */
async function playJob(job: Job, options: RunOptions, count: CountTokens): Promise<ModelError | undefined> {
  const { suite, profile, maxTurns, journal, signal } = options;
  const model = options.model ?? scriptedModel(playOf(job.scenario, job.variant), job.scenario.request);
  const setting = { suite, model, maxTurns, count, signal };
  const { played, usageExact, error } = await withSession(options, job.variant, (session) =>
    converse(job.scenario.request, session, setting),
  );
  if (error && FATAL.includes(error.code)) throw error;
  job.finished = {
    run: { ...score(job.scenario, played, { ...suite, profile }), repeat: job.repeat },
    usageExact,
  };
  // A rejected request, such as one that overflows the context, is a result: it would be rejected again.
  if (error && error.code !== "MODEL_REJECTED") return error;
  journal?.save(job.key, job.finished);
  return undefined;
}

async function playAll(
  jobs: Job[],
  options: RunOptions,
  count: CountTokens,
): Promise<Omit<RunResult, "report">> {
  const waiting = jobs.filter((job) => !job.finished);
  const resumed = jobs.length - waiting.length;
  const tell = (): void =>
    options.onProgress?.({ done: jobs.filter((job) => job.finished).length, total: jobs.length, resumed });
  let outages = 0;
  let inARow = 0;

  tell();
  const stoppedBy = await workThrough(waiting, options, async (job, signal) => {
    const outage = await playJob(job, { ...options, signal }, count);
    if (outage) outages++;
    inARow = outage ? inARow + 1 : 0;
    tell();
    if (inARow >= MAX_OUTAGES_IN_A_ROW) throw outage;
  });
  return { outages, stoppedBy };
}

function buildReport(
  sides: Side[],
  jobs: Job[],
  { suite, label, model, repeats, setup }: RunOptions,
): EvalReport {
  const runsOf = (variant: Variant): Finished["run"][] =>
    jobs.flatMap((job) => (job.variant === variant && job.finished ? [job.finished.run] : []));
  return {
    ...EVAL_REPORT,
    agent: label,
    suite: suite.name,
    today: suite.today,
    proxy: sides.some(({ variant }) => variant === "proxy") ? setup : undefined,
    created_at: new Date().toISOString(),
    repeats,
    complete: jobs.every((job) => job.finished),
    surface_tokens_exact: sides.every(({ surface }) => surface.exact),
    usage_tokens_exact: jobs.every((job) => job.finished?.usageExact ?? true),
    differences: model || repeats > 1 ? differences(runsOf("baseline"), runsOf("proxy")) : undefined,
    variants: sides.map(({ variant, surface }) => summarise(variant, surface, runsOf(variant))),
  };
}

/** Plays every scenario in every variant. Once playing has begun, a stop still gives the report so far. */
export async function runSuite(options: RunOptions): Promise<RunResult> {
  await refuseUnplayable(options);
  const count = await loadCounter();
  const sides: Side[] = [];
  for (const variant of options.variants) sides.push(await describeSide(variant, options, count));
  const jobs = planJobs(sides, options);
  const ending = await playAll(jobs, options, count);
  return { report: buildReport(sides, jobs, options), ...ending };
}
