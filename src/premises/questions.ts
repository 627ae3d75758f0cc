import { isObject, type JsonObject } from "../base/json.js";
import { inferRules } from "./infer-rules.js";
import type { Request } from "./request/request.js";
import type { Results } from "./results.js";
import type { Question } from "./roles/role.js";
import type { ArgumentRule, PremiseRules, ToolRules } from "./rules.js";
import { parameterOf } from "./schema.js";
import type { PlannedCall, ToolDefinition } from "./types.js";

/** What is known when a call is judged. */
export type Sources = { request: Request; results: Results; rules: PremiseRules | undefined };

export function rulesFor(name: string, rules: PremiseRules | undefined): ToolRules | undefined {
  return rules && Object.hasOwn(rules.tools, name) ? rules.tools[name] : undefined;
}

export function argumentsOf(call: PlannedCall): JsonObject {
  return isObject(call.arguments) ? call.arguments : {};
}

function isBlank(value: unknown): boolean {
  return (
    value === undefined ||
    value === null ||
    value === false ||
    value === "" ||
    (Array.isArray(value) && value.length === 0)
  );
}

/** A question for each argument that the tool's rules cover. One that the call leaves out has no value. */
export function questionsOf(
  call: PlannedCall,
  tool: ToolDefinition | undefined,
  { request, results, rules }: Sources,
): Question[] {
  const toolRules = rulesFor(call.tool, rules) ?? inferRules(tool);
  const given = argumentsOf(call);
  const ask = (field: string, name: string, rule: ArgumentRule): Question => ({
    tool: call.tool,
    field,
    value: isBlank(given[field]) ? undefined : given[field],
    rule: field === name ? rule : { ...rule, aliases: [name, ...(rule.aliases ?? [])] },
    parameter: () => parameterOf(tool, field),
    request,
    results,
    sibling: (role) => questions.find((other) => other.rule.role === role && other.value !== undefined),
    takes: (role) => questions.some((other) => other.rule.role === role),
    subjects() {
      const own = toolRules.subject ?? [];
      const all = Object.values(rules?.tools ?? {}).flatMap(({ subject }) => subject ?? []);
      return { own, others: [...new Set(all)].filter((phrase) => !own.includes(phrase)) };
    },
  });
  const questions: Question[] = Object.entries(toolRules.arguments).flatMap(([name, rule]) => {
    const present = [name, ...(rule.aliases ?? [])].filter((field) => !isBlank(given[field]));
    return (present.length > 0 ? present : [name]).map((field) => ask(field, name, rule));
  });
  return questions;
}
