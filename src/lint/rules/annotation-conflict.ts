import { eachTool, type Rule } from "../rule.js";
import { switchOf } from "../switches.js";
import { effectOfVerb, wordSet } from "../verbs.js";
import { server } from "./examples.js";

/** Things that can be made without storing anything. */
const FLEETING = wordSet("link url preview chart plot diagram plan summary report numbers");
/** Statements that may write even though running one is called a query. */
const STATEMENTS = wordSet("sql database db graphql cypher");
/** An argument that has a reading tool save what it read. */
const SAVES_TO = /file_?(?:path|name)|(?:out|output|save)_?(?:dir|file|path|to)/i;

const annotated = (name: string, annotations: object, properties?: object) =>
  server({ name, annotations, ...(properties && { inputSchema: { type: "object", properties } }) });

export const annotationConflict: Rule = {
  id: "annotation-conflict",
  summary: "Annotations contradict the name, an argument, or each other.",
  why: "Clients run a read-only tool without asking, and ask before each destructive one. A wrong hint skips a needed question or adds a needless one.",
  levels: { recommended: "warning", strict: "error" },
  bad: [
    annotated("delete_note", { readOnlyHint: true }),
    annotated("purge_notes", { readOnlyHint: false, destructiveHint: false }),
    annotated("search_notes", { destructiveHint: true }),
    annotated("get_note", { readOnlyHint: false }),
    annotated("sync_notes", { readOnlyHint: true, destructiveHint: true }),
    annotated("note_tags", { readOnlyHint: true }, { operation: { enum: ["list", "set"] } }),
  ],
  good: [
    annotated("delete_note", { readOnlyHint: false, destructiveHint: true }),
    annotated("create_checkout_link", { readOnlyHint: true }),
    annotated("get_or_create_note", { readOnlyHint: false }),
    annotated("query_database", { destructiveHint: true }),
    annotated("get_response", { readOnlyHint: false }, { outputPath: { type: "string" } }),
    annotated("get_update", { readOnlyHint: true }),
  ],
  check: eachTool((subject, { tools }) => {
    const { parsedName, name, parameters = {} } = subject;
    const { readOnlyHint, destructiveHint } = subject.hints;
    if (readOnlyHint === true && destructiveHint === true) {
      return "readOnlyHint and destructiveHint are both true. Keep the one that is so.";
    }
    const chosen = readOnlyHint === true ? switchOf(subject) : undefined;
    const writing = chosen?.verbs.find((verb) => effectOfVerb(verb) !== "read");
    if (chosen && writing) {
      return `The argument ${chosen.key} can be "${writing}", but readOnlyHint is true, so clients may run it without asking. Set readOnlyHint: false, or move that action to a tool of its own.`;
    }
    if (!parsedName?.effect) return undefined;
    const { effect, verb, objects } = parsedName;
    if (effect === "read") {
      const statement = verb === "query" && objects.every((word) => STATEMENTS.has(word));
      // Beside web_search, the word "search" in web_search_feedback is a noun.
      const noun = tools.some(
        (other) => other.name.endsWith(`_${verb}`) && name.startsWith(`${other.name}_`),
      );
      const saves = Object.keys(parameters).some(
        (key) => SAVES_TO.test(key) && !subject.required.includes(key),
      );
      const contradicts = destructiveHint === true || (readOnlyHint === false && !saves);
      if (statement || noun || !contradicts) return undefined;
      const hint = destructiveHint === true ? "destructiveHint is true" : "readOnlyHint is false";
      return `The name says "${verb}", but ${hint}. Set readOnlyHint: true, or name the tool for what it changes.`;
    }
    const storesNothing =
      effect === "write" && (objects.length === 0 || objects.some((word) => FLEETING.has(word)));
    if (readOnlyHint === true && !storesNothing) {
      return `The name says "${verb}", but readOnlyHint is true, so clients may run it without asking. Set readOnlyHint: false, or rename the tool.`;
    }
    return effect === "destroy" && destructiveHint === false
      ? `The name says "${verb}", but destructiveHint is false, which promises that the tool only adds. Set destructiveHint: true.`
      : undefined;
  }),
};
