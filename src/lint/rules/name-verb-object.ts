import { eachTool, type Rule } from "../rule.js";
import { wordSet } from "../verbs.js";
import { server } from "./examples.js";

const EMPTY_VERBS = wordSet("do handle manage perform process");

const named = (...names: string[]) => server(...names.map((name) => ({ name })));

export const nameVerbObject: Rule = {
  id: "name-verb-object",
  summary: "A name is not a verb followed by its object.",
  why: "When every name has the same shape, the verbs and objects alone tell the tools apart. A prefix that all the tools share is allowed.",
  levels: { recommended: "off", strict: "error" },
  bad: [
    named("notes_search"),
    named("weather_forecast"),
    named("search"),
    named("handle_note"),
    named("issue_get"),
    named("order_status"),
  ],
  good: [
    named("search_notes"),
    named("kb_search_notes", "kb_get_note"),
    named("geocodeAddress", "unarchiveNote", "normalizeText"),
    named("get_note", "get_stats"),
  ],
  check: eachTool(({ parsedName }) => {
    if (!parsedName) return undefined;
    const { words, verb, verbFirst, objects } = parsedName;
    if (!verb) {
      return `The name does not start with a verb. Write verb_object, such as get_${words.join("_")}; if "${words[0]}" is a verb, add it to verbs in the config.`;
    }
    if (!verbFirst)
      return `The verb should come first. Write verb_object, such as ${[verb, ...objects].join("_")}.`;
    if (words.length === 1) return `The name has no object. Say what it acts on, such as ${verb}_notes.`;
    if (EMPTY_VERBS.has(verb))
      return `"${verb}" names no action. Use the verb for what happens, such as get, search or update.`;
    return undefined;
  }),
};
