import { isObject, type JsonObject, tryParseJson } from "../base/json.js";
import { type Model, ModelError, type ModelRequest, type Reply } from "../llm/model.js";
import { EVERY_ROW } from "../proxy/slim/hoist.js";
import type { Play, ScriptedCall } from "./suite.js";

/** `{{tool/path/0/field}}` stands for a value in that tool's latest result. */
const REFERENCE = /\{\{\s*([^{}\s]+)\s*\}\}/g;

type Results = Map<string, unknown>;

/** Yields calls, and is sent the text of each one's result. */
type Steps<End> = Generator<{ name: string; args: unknown }, End, string>;

const isData = (result: unknown): boolean => !isObject(result) || result.status !== "clarification_required";

function valueAt(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return value;
  if (Array.isArray(value)) return valueAt(value[Number(key)], rest);
  if (!isObject(value)) return undefined;
  // A slim result states what all rows share once, beside the list.
  return valueAt(value[key], rest) ?? valueAt(value[key + EVERY_ROW], rest.slice(1));
}

function lookUp(reference: string, results: Results): unknown {
  const [tool = "", ...path] = reference.split("/");
  const value = valueAt(results.get(tool), path);
  if (value === undefined)
    throw new ModelError("MODEL_REJECTED", `The script refers to ${reference}, which no result holds.`);
  return value;
}

function fillText(text: string, results: Results): string {
  return text.replace(REFERENCE, (_, reference: string) => String(lookUp(reference, results)));
}

function fill(value: unknown, results: Results): unknown {
  if (Array.isArray(value)) return value.map((item) => fill(item, results));
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fill(item, results)]));
  if (typeof value !== "string") return value;
  const [first] = value.matchAll(REFERENCE);
  return first?.[0] === value ? lookUp(first[1] ?? "", results) : fillText(value, results);
}

/** Where a slim result has a handle in place of a whole object of arguments, it is passed under its own key. */
function argumentsOf({ arguments: given }: ScriptedCall, results: Results): unknown {
  const filled = fill(given, results);
  const key = typeof given === "string" && /(\w+)\s*\}\}$/.exec(given)?.[1];
  return key && typeof filled === "string" ? { [key]: filled } : filled;
}

/** A lazy catalog lists a tool only when it is searched for, and names the dispatcher that calls it. */
function* findDispatcher(tool: string): Steps<string> {
  const found = tryParseJson(yield { name: "search_tools", args: { query: tool } });
  const [match]: JsonObject[] = isObject(found) && Array.isArray(found.tools) ? found.tools : [];
  return String(match?.call_with ?? "call_tool");
}

function* perform(play: Play, request: string, listed: Set<string>): Steps<string> {
  const results: Results = new Map();
  const dispatchers = new Map<string, string>();

  function* call(step: ScriptedCall): Steps<string> {
    const { tool } = step;
    const args = argumentsOf(step, results);
    if (listed.has(tool) || !listed.has("search_tools")) return yield { name: tool, args };
    const dispatcher = dispatchers.get(tool) ?? (yield* findDispatcher(tool));
    dispatchers.set(tool, dispatcher);
    return yield { name: dispatcher, args: { name: tool, arguments: args } };
  }

  if (listed.has("assess_request")) {
    const planned = play.plan ?? play.calls.slice(0, 1);
    yield { name: "assess_request", args: { user_request: request, planned_calls: planned } };
  }
  for (const step of play.calls) results.set(step.tool, tryParseJson(yield* call(step)));

  const answer = fillText(play.answer, results);
  const drafts = play.draft === undefined ? [answer] : [fillText(play.draft, results), answer];
  if (listed.has("check_groundedness") && [...results.values()].some(isData)) {
    for (const draft of drafts) yield { name: "check_groundedness", args: { answer_text: draft } };
  }
  return answer;
}

/**
 * A model that follows a script, one call a turn, for one conversation. Behind the proxy it does what the
 * proxy's instructions ask: it has the request assessed first and the answer checked last.
 */
export function scriptedModel(play: Play, request: string): Model {
  let steps: Steps<string> | undefined;
  return {
    name: "scripted",
    async complete({ messages, tools = [] }: ModelRequest): Promise<Reply> {
      steps ??= perform(play, request, new Set(tools.map(({ name }) => name)));
      const step = steps.next(messages.at(-1)?.text ?? "");
      if (step.done) return { text: step.value, calls: [] };
      const { name, args } = step.value;
      return { text: "", calls: [{ id: `call_${messages.length}`, name, arguments: JSON.stringify(args) }] };
    },
  };
}
