import { InputError } from "../base/errors.js";
import type { Finding } from "./finding.js";
import { matchesName } from "./globs.js";
import { type LintOptions, limitsSchema } from "./options.js";
import { RULES } from "./rules/index.js";
import type { ReadServer, ToolDefinition } from "./server.js";
import { toSubjects } from "./subject.js";
import { nearest } from "./text/nearest.js";

/** Throws when the options name a rule that does not exist: a typo would otherwise silence nothing. */
export function checkRuleNames({ rules = {}, ignore = [] }: LintOptions, source: string): void {
  const known = RULES.map(({ id }) => id);
  const named = [...Object.keys(rules), ...ignore.flatMap((entry) => entry.rules ?? [])];
  const unknown = named.find((id) => !known.includes(id));
  if (unknown === undefined) return;
  const guess = nearest(unknown, known);
  const cure = guess ? `Did you mean ${guess}?` : "`plumbline lint --list-rules` lists them.";
  throw new InputError(`${source}: there is no rule "${unknown}". ${cure}`);
}

function isIgnored({ rule, tool, related }: Finding, ignore: LintOptions["ignore"] = []): boolean {
  const names = [tool, related].filter((name) => typeof name === "string");
  return ignore.some(
    (entry) =>
      (entry.rules?.includes(rule) ?? true) &&
      entry.tools.some((pattern) => names.some((name) => matchesName(name, pattern))),
  );
}

/** Findings in the order of the tools, and for each tool in the order of the rules. */
export function lintServer(server: ReadServer, options: LintOptions = {}): Finding[] {
  const { preset = "recommended", rules = {}, verbs = [] } = options;
  const context = {
    tools: toSubjects(server.tools, verbs),
    instructions: server.instructions ?? "",
    limits: limitsSchema.parse(options.limits ?? {}),
  };
  const byTool = new Map([null, ...context.tools].map((tool) => [tool, [] as Finding[]]));
  for (const rule of RULES) {
    const severity = rules[rule.id] ?? rule.levels[preset];
    if (severity === "off") continue;
    rule.check(context, (tool, message, related) => {
      byTool.get(tool)?.push({
        rule: rule.id,
        severity,
        tool: tool?.name ?? null,
        message,
        ...(tool?.definition.place ?? server.place),
        ...(related && { related: related.name }),
      });
    });
  }
  return [...byTool.values()].flat().filter((finding) => !isIgnored(finding, options.ignore));
}

/** Lints the tools of one server, as `tools/list` gives them. */
export function lintTools(
  tools: readonly ToolDefinition[],
  { instructions, ...options }: LintOptions & { instructions?: string | undefined } = {},
): Finding[] {
  checkRuleNames(options, "Lint options");
  return lintServer({ tools, instructions }, options);
}
