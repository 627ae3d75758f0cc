import { InputError } from "../../base/errors.js";
import { sum } from "../../base/numbers.js";
import { CATALOG_MODES } from "../../catalog/present.js";
import type { CatalogRules } from "../../catalog/rules.js";
import type { CountTokens } from "../../catalog/tokens.js";
import type { Model } from "../../llm/model.js";
import { RESULT_MODES, type RunningProxy, type Shaping } from "../../proxy/proxy.js";
import type { RelayContext } from "../../proxy/relay/context.js";
import { openSession, type Session } from "../../proxy/session.js";
import { converse } from "../converse.js";
import { scriptedModel } from "../scripted-model.js";
import { type Play, playOf, type Scenario, type ScriptedCall, type Suite } from "../suite.js";
import { withUsage } from "../usage.js";

/** An agent that only does the task; one that also calls the gate and the check; one that also reads help. */
export const HABITS = ["task", "checks", "help"] as const;
type Habit = (typeof HABITS)[number];

export type Cost = {
  turns: number;
  /** Every turn reads the whole conversation again. */
  input_tokens: number;
  /** Each token counted only the first time it is read: what a perfect prompt cache would not cover. */
  uncached_tokens: number;
};

export type ModeCost = { mode: string } & Record<Habit, Cost>;

export type ConversationCosts = {
  suite: string;
  conversations: number;
  /** Scenarios that do not play alike in every mode, and so cannot be compared. */
  left_out: { id: string; reason: string }[];
  /** Totals over the conversations. The first is the upstream without the proxy. */
  modes: ModeCost[];
};

export type CostOptions = { proxy: RunningProxy; suite: Suite; rules?: CatalogRules; count: CountTokens };

const MODES: { mode: string; shaping: Shaping }[] = [
  { mode: "no proxy", shaping: { bare: true } },
  ...RESULT_MODES.flatMap((results) =>
    CATALOG_MODES.map((catalog) => ({ mode: `${catalog}, ${results}`, shaping: { catalog, results } })),
  ),
];

const CHECKING_TOOLS = ["assess_request", "check_groundedness"];
const HELP_TOOL = "get_tool_help";
const MAX_TURNS = 200;

/** The play with a tool's guide, or else its help, read before the tool's first call. */
function withHelp(play: Play, session: Session, rules: CatalogRules | undefined): Play {
  const hasHelpTool = session.tools.some(({ name }) => name === HELP_TOOL);
  const read = new Set<string>();
  const calls = play.calls.flatMap((call): ScriptedCall[] => {
    const guides = rules?.tools?.[call.tool]?.prose_to;
    const sources = guides ?? [call.tool];
    const [source = call.tool] = sources;
    if (sources.some((one) => read.has(one))) return [call];
    read.add(source);
    if (guides) return source === call.tool ? [call] : [{ tool: source, arguments: {} }, call];
    return hasHelpTool ? [{ tool: HELP_TOOL, arguments: { name: call.tool } }, call] : [call];
  });
  return { ...play, plan: play.plan ?? play.calls.slice(0, 1), calls };
}

/** The script calls the gate and the check when it sees them listed. They are paid for either way. */
function ignoringChecks(script: Model): Model {
  return {
    name: script.name,
    complete: (request) =>
      script.complete({
        ...request,
        tools: request.tools?.filter(({ name }) => !CHECKING_TOOLS.includes(name)),
      }),
  };
}

class NotComparable extends Error {}

async function costOf(
  request: string,
  play: Play,
  habit: Habit,
  shaping: Shaping,
  options: CostOptions,
): Promise<Cost> {
  const { proxy, suite, rules, count } = options;
  // An agent that never states the request gives the gate nothing to judge by.
  const session = await openSession(proxy, habit === "task" ? { ...shaping, gate: "off" } : shaping);
  try {
    const script = scriptedModel(habit === "help" ? withHelp(play, session, rules) : play, request);
    const counted = withUsage(habit === "task" ? ignoringChecks(script) : script, count, () => {});
    let lastRequest = 0;
    const model: Model = {
      name: script.name,
      async complete(modelRequest) {
        const reply = await counted.complete(modelRequest);
        lastRequest = reply.usage?.inputTokens ?? 0;
        return reply;
      },
    };
    const { played } = await converse(request, session, { suite, model, maxTurns: MAX_TURNS, count });
    if (played.failure) throw new NotComparable(played.failure);
    if (played.calls.some((call) => call.fixture_miss)) throw new NotComparable("A call has no recording.");
    if (played.calls.some((call) => call.proxy?.some(({ kind }) => kind === "gated"))) {
      throw new NotComparable("The gate stops a call, which would count as a saving.");
    }
    return { turns: played.turns, input_tokens: played.input_tokens, uncached_tokens: lastRequest };
  } finally {
    await session.close();
  }
}

async function costsOf(scenario: Scenario, options: CostOptions): Promise<ModeCost[]> {
  const play = playOf(scenario, "proxy");
  if (!play) throw new NotComparable("It has no script.");
  const costs: ModeCost[] = [];
  for (const { mode, shaping } of MODES) {
    const cost = (habit: Habit): Promise<Cost> => costOf(scenario.request, play, habit, shaping, options);
    costs.push({ mode, task: await cost("task"), checks: await cost("checks"), help: await cost("help") });
  }
  return costs;
}

function totalOf(mode: string, costs: ModeCost[]): ModeCost {
  const total = (habit: Habit): Cost => {
    const of = (field: keyof Cost): number => sum(costs.map((cost) => cost[habit][field]));
    return { turns: of("turns"), input_tokens: of("input_tokens"), uncached_tokens: of("uncached_tokens") };
  };
  return { mode, task: total("task"), checks: total("checks"), help: total("help") };
}

/** Sessions of one mode share their catalog, as the clients of one running proxy do. */
function shapingOnce(proxy: RunningProxy): RunningProxy {
  const shapes = new Map<string, RelayContext>();
  const reshape = (shaping: Shaping): RelayContext => {
    const key = JSON.stringify(shaping);
    const shape = shapes.get(key) ?? proxy.reshape(shaping);
    shapes.set(key, shape);
    return shape;
  };
  return { ...proxy, reshape };
}

/** Plays each of a suite's scripts in every mode, and totals what a model would have read. */
export async function conversationCosts(options: CostOptions): Promise<ConversationCosts> {
  const { suite } = options;
  const playing = { ...options, proxy: shapingOnce(options.proxy) };
  const costs: ModeCost[] = [];
  const leftOut: ConversationCosts["left_out"] = [];
  for (const scenario of suite.scenarios) {
    try {
      costs.push(...(await costsOf(scenario, playing)));
    } catch (error) {
      if (!(error instanceof NotComparable)) throw error;
      leftOut.push({ id: scenario.id, reason: error.message });
    }
  }
  if (costs.length === 0) {
    throw new InputError(
      `No script of the suite "${suite.name}" plays on this upstream. ${leftOut[0]?.id}: ${leftOut[0]?.reason}`,
    );
  }
  return {
    suite: suite.name,
    conversations: suite.scenarios.length - leftOut.length,
    left_out: leftOut,
    modes: MODES.map(({ mode }) =>
      totalOf(
        mode,
        costs.filter((cost) => cost.mode === mode),
      ),
    ),
  };
}
