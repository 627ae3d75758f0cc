import { eachTool, type Rule } from "../rule.js";
import { wordSet } from "../verbs.js";
import { server } from "./examples.js";

/** Things that can be made without storing anything. */
const FLEETING = wordSet("link url preview chart plot diagram plan summary report numbers");
/** Statements that may write even though running one is called a query. */
const STATEMENTS = wordSet("sql database db graphql cypher");

const annotated = (name: string, annotations: object) => server({ name, annotations });

export const annotationConflict: Rule = {
  id: "annotation-conflict",
  summary: "Annotations contradict the name, or each other.",
  why: "Clients run a read-only tool without asking, and ask before each destructive one. A wrong hint skips a needed question or adds a needless one.",
  levels: { recommended: "warning", strict: "error" },
  bad: [
    annotated("delete_note", { readOnlyHint: true }),
    annotated("purge_notes", { readOnlyHint: false, destructiveHint: false }),
    annotated("search_notes", { destructiveHint: true }),
    annotated("get_note", { readOnlyHint: false }),
    annotated("sync_notes", { readOnlyHint: true, destructiveHint: true }),
  ],
  good: [
    annotated("delete_note", { readOnlyHint: false, destructiveHint: true }),
    annotated("create_checkout_link", { readOnlyHint: true }),
    annotated("get_or_create_note", { readOnlyHint: false }),
    annotated("query_database", { destructiveHint: true }),
    annotated("get_update", { readOnlyHint: true }),
  ],
  check: eachTool(({ parsedName, name, hints: { readOnlyHint, destructiveHint } }, { tools }) => {
    if (readOnlyHint === true && destructiveHint === true) {
      return "readOnlyHint and destructiveHint are both true. Keep the one that is so.";
    }
    if (!parsedName?.effect) return undefined;
    const { effect, verb, objects } = parsedName;
    if (effect === "read") {
      const statement = verb === "query" && objects.every((word) => STATEMENTS.has(word));
      // Beside web_search, the word "search" in web_search_feedback is a noun.
      const noun = tools.some(
        (other) => other.name.endsWith(`_${verb}`) && name.startsWith(`${other.name}_`),
      );
      if (statement || noun || (destructiveHint !== true && readOnlyHint !== false)) return undefined;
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
