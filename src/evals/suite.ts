import { existsSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { z } from "zod";
import { readYaml } from "../base/documents.js";
import { InputError, messageOf } from "../base/errors.js";
import { packageFile } from "../base/package.js";
import { BUILT_IN_CHECKS, builtInCheck } from "./checks.js";
import { phraseTest } from "./wording.js";

export const VARIANTS = ["baseline", "proxy"] as const;
export type Variant = (typeof VARIANTS)[number];

const SUITE_VERSION = 1;
export const BUILT_IN_SUITES = ["demo", "tutu"];

const name = z.string().regex(/^[^\s,]+$/, "must be one word, without spaces or commas");
const values = z.record(z.string(), z.unknown());

// YAML reads an unquoted 42 as a number, where its writer meant the digits.
const phrase = z.union([z.string().min(1), z.number().transform(String)]).superRefine((text, context) => {
  try {
    phraseTest(text);
  } catch (error) {
    context.addIssue(messageOf(error));
  }
});
const phrases = z.preprocess((given) => (Array.isArray(given) ? given : [given]), z.array(phrase).min(1));

const checkSchema = z
  .strictObject({
    says: phrases.optional(),
    never_says: phrases.optional(),
    unless: phrases.optional(),
    calls: z.string().optional(),
    with: values.optional(),
    without: z.array(z.string()).optional(),
  })
  .refine((check) => check.says || check.never_says || check.calls, "needs says, never_says or calls")
  .refine((check) => check.calls || !(check.with || check.without), "with and without need calls")
  .refine((check) => check.never_says || !check.unless, "unless needs never_says");

const callSchema = z.strictObject({ tool: z.string(), arguments: z.union([values, z.string()]).default({}) });

const playSchema = z.strictObject({
  plan: z.array(callSchema).optional(),
  calls: z.array(callSchema).optional(),
  draft: z.string().optional(),
  answer: z.string().optional(),
  fails: z.array(z.string()).optional(),
});

const scenarioSchema = z.strictObject({
  id: name,
  domain: name.default("general"),
  probes: z.string().default(""),
  request: z.string().trim().min(1),
  checks: z.array(z.string()).min(1),
  script: playSchema
    .extend({ answer: z.string(), baseline: playSchema.optional(), proxy: playSchema.optional() })
    .optional(),
});

const shapeSchema = z.strictObject({
  version: z
    .int()
    .min(1)
    .max(SUITE_VERSION, `is newer than this Plumbline reads (${SUITE_VERSION}). Upgrade Plumbline.`)
    .default(SUITE_VERSION),
  name: z.string().optional(),
  today: z.iso.date("must be a date, written YYYY-MM-DD"),
  profile: z.string().optional(),
  system: z.string().default("Answer the user's request, using the tools where they help."),
  search_tools: z.array(z.string()).optional(),
  checks: z.record(z.string(), checkSchema).default({}),
  scenarios: z.array(scenarioSchema).min(1),
});

function checkNames({ checks, scenarios }: z.output<typeof shapeSchema>, context: z.RefinementCtx): void {
  scenarios.forEach((scenario, index) => {
    const fail = (message: string, ...path: PropertyKey[]): void =>
      context.addIssue({ code: "custom", message, path: ["scenarios", index, ...path] });
    if (scenarios.findIndex(({ id }) => id === scenario.id) < index)
      fail(`"${scenario.id}" is used twice`, "id");
    scenario.checks.forEach((check, at) => {
      if (Object.hasOwn(checks, check) || builtInCheck(check)) return;
      fail(
        `"${check}" is not under the suite's checks, nor one of ${BUILT_IN_CHECKS.join(", ")}`,
        "checks",
        at,
      );
    });
    for (const variant of VARIANTS) {
      const stray = playOf(scenario, variant).fails.find((check) => !scenario.checks.includes(check));
      if (stray) fail(`"${stray}" is expected to fail, but the scenario has no such check`, "script");
    }
  });
}

const suiteSchema = shapeSchema.superRefine(checkNames);

export type ScriptedCall = z.output<typeof callSchema>;
export type Scenario = z.output<typeof scenarioSchema>;
export type Suite = z.output<typeof shapeSchema> & { name: string };

/** What the scripted agent does in one variant, and the checks that it must fail by doing so. */
export type Play = z.output<typeof playSchema> & { calls: ScriptedCall[]; answer: string; fails: string[] };

/** A scenario without a script has an empty play. */
export function playOf({ script }: Scenario, variant: Variant): Play {
  const { plan, calls = [], draft, answer = "", fails = [] } = { ...script, ...script?.[variant] };
  return { plan, calls, draft, answer, fails };
}

export function toolsChecked(scenario: Scenario, { checks }: Suite): string[] {
  return scenario.checks.flatMap(
    (name) =>
      (Object.hasOwn(checks, name) ? checks[name]?.calls : /^(?:used|skipped)_(.+)$/.exec(name)?.[1]) ?? [],
  );
}

/** A built-in suite by its name, or a YAML file. A profile file is looked for beside the suite. */
export async function loadSuite(nameOrPath: string): Promise<Suite> {
  const builtIn = BUILT_IN_SUITES.includes(nameOrPath);
  if (!builtIn && /^[\w-]+$/.test(nameOrPath) && !existsSync(nameOrPath))
    throw new InputError(
      `There is no suite "${nameOrPath}". Give ${BUILT_IN_SUITES.join(", ")} or a YAML file.`,
    );
  const path = builtIn ? packageFile(`suites/${nameOrPath}.yaml`) : nameOrPath;
  const suite = await readYaml(path, suiteSchema);
  const { profile } = suite;
  return {
    ...suite,
    name: suite.name ?? basename(path, extname(path)),
    profile: profile && /[./\\]/.test(profile) ? resolve(dirname(path), profile) : profile,
  };
}

/** The asked names in the order of the known ones, or all of those when none were asked for. */
export function choose<Name extends string>(what: string, known: readonly Name[], asked?: string[]): Name[] {
  if (asked?.length === 0) throw new InputError(`Name at least one ${what}: ${known.join(", ")}.`);
  const stray = asked?.find((one) => !known.some((candidate) => candidate === one));
  if (stray !== undefined)
    throw new InputError(`There is no ${what} "${stray}". There are: ${known.join(", ")}.`);
  return known.filter((one) => asked?.includes(one) ?? true);
}

export function selectScenarios(
  { scenarios }: Suite,
  asked: { scenarios?: string[]; domains?: string[] },
): Scenario[] {
  const ids = choose(
    "scenario",
    scenarios.map(({ id }) => id),
    asked.scenarios,
  );
  const domains = choose("domain", [...new Set(scenarios.map(({ domain }) => domain))], asked.domains);
  const selected = scenarios.filter(({ id, domain }) => ids.includes(id) && domains.includes(domain));
  if (selected.length === 0) throw new InputError("None of those scenarios is in those domains.");
  return selected;
}
