import type { Assumption } from "../base/evidence.js";
import { plain } from "./cue.js";
import { sourcesOf } from "./judge-call.js";
import { questionsOf } from "./questions.js";
import { ROLE_CHECKS } from "./roles/index.js";
import type { GateContext, ToolDefinition } from "./types.js";
import { cue } from "./vocabulary.js";

export type SettlingInput = GateContext & {
  userRequest: string;
  tools: readonly ToolDefinition[];
  /** What the user has said since the assumptions were made. By default, the last line of the request. */
  added?: string | undefined;
};

const CONFIRMATION = cue("confirmation");

/** The assumptions that the user has neither confirmed nor replaced with a value of their own. */
export function stillAssumed(
  assumptions: readonly Assumption[],
  { userRequest, tools, added, ...context }: SettlingInput,
): Assumption[] {
  if (assumptions.length === 0) return [];
  const lines = userRequest.trimEnd().split("\n");
  const news = added ?? (lines.length > 1 ? (lines.at(-1) ?? "") : "");
  if (CONFIRMATION.opens(plain(news).trim())) return [];
  // It is read as a later message, in which a bare "3" answers a question. Results settle nothing: they echo the call.
  const sources = sourcesOf(`.\n${news}`, { ...context, evidence: [] });
  const toolNames = [...Object.keys(sources.rules?.tools ?? {}), ...tools.map(({ name }) => name)];

  return assumptions.filter(({ field, value, tool }) => {
    const question = (tool ? [tool] : toolNames)
      .flatMap((name) => {
        const call = { tool: name, arguments: { [field]: value?.split(", ") } };
        return questionsOf(
          call,
          tools.find((one) => one.name === name),
          sources,
        );
      })
      .find((one) => one.field === field || one.rule.aliases?.includes(field));
    if (question) return !ROLE_CHECKS[question.rule.role].isSpokenOf(question);
    // With no rule to go by, the user settles a value by repeating it, unless it is so short as to occur by chance.
    return !value || value.length < 3 || !plain(news).includes(plain(value));
  });
}
