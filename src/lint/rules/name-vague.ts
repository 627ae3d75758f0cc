import { eachTool, type Rule } from "../rule.js";
import { VAGUE_VERBS } from "../verbs.js";
import { server } from "./examples.js";

export const nameVague: Rule = {
  id: "name-vague",
  summary: "A name says nothing about what the tool acts on.",
  why: "A name such as `fetch_all_raw` or `process_data` fits every request, so it draws calls meant for other tools.",
  levels: { recommended: "warning", strict: "error" },
  bad: [server({ name: "fetch_all_raw" }), server({ name: "processData" }), server({ name: "run" })],
  good: [server({ name: "list_recent_notes" }), server({ name: "run_query" }), server({ name: "search" })],
  check: eachTool(({ name, parsedName }) => {
    if (!parsedName || parsedName.objects.length > 0) return undefined;
    const { words, verb } = parsedName;
    // A precise verb alone is left to name-verb-object, and a prefix may be the object, as in `monitor_run`.
    const prefixed = !name.toLowerCase().startsWith(words[0] ?? "");
    if (verb && !parsedName.hasFiller && (prefixed || !VAGUE_VERBS.has(verb))) return undefined;
    if (words.length === 1 && prefixed) return undefined;
    return "The name does not say what the tool acts on. Name the action and its object, as in list_recent_notes.";
  }),
};
