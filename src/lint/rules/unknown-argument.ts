import { inAnyLanguage } from "../languages/index.js";
import { eachTool, type Rule } from "../rule.js";
import { vocabularyOf } from "../schemas.js";
import { looksLikeCode, mentionsIn } from "../text/mentions.js";
import { bare, nearest } from "../text/nearest.js";
import { listOf } from "../text/sentences.js";
import { server, tool } from "./examples.js";

const NAMES_ARGUMENT = inAnyLanguage("namesArgument");

const described = (description: string) =>
  server(tool("search_notes", description, { maxResults: "integer" }));

export const unknownArgument: Rule = {
  id: "unknown-argument",
  summary: "A description misspells one of the tool's arguments.",
  why: "The model sends the name that it read. Most servers drop an unknown argument without a word, so the call seems to work.",
  levels: { recommended: "warning", strict: "error" },
  bad: [
    described("Finds notes. Raise max_results to see more."),
    described("Параметр maxResult задаёт число строк."),
  ],
  good: [
    described("Finds notes. Raise maxResults to see more."),
    described("Each hit has a max_score and a note_id."),
  ],
  check: eachTool(({ description, parameters = {}, definition, examples }, { tools }) => {
    const keys = Object.keys(parameters);
    const known = new Set([
      ...vocabularyOf(definition.inputSchema),
      ...vocabularyOf(definition.outputSchema),
      ...tools.map(({ name }) => name),
      // A spelling that the schema's own prose uses is meant, as for a field of another tool's result.
      ...JSON.stringify(definition.inputSchema ?? {}).split(/\W+/),
      // These are left to example-invalid.
      ...examples.flatMap((example) => Object.keys(example.arguments)),
    ]);
    const slips = mentionsIn(description, (word) => looksLikeCode(word) && !known.has(word)).flatMap(
      ({ word, frame }) => {
        const meant = NAMES_ARGUMENT.test(frame)
          ? nearest(word, keys)
          : keys.find((key) => bare(key) === bare(word));
        return meant ? [`${meant} for ${word}`] : [];
      },
    );
    return slips.length > 0
      ? `The description spells an argument differently from the schema. Write ${listOf([...new Set(slips)])}.`
      : undefined;
  }),
};
