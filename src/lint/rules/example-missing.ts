import { isObject } from "../../base/json.js";
import { eachTool, type Rule } from "../rule.js";
import type { Subject } from "../subject.js";
import { server, tool } from "./examples.js";

const SAMPLES: Record<string, string> = {
  integer: "5",
  number: "5",
  boolean: "true",
  array: "[…]",
  object: "{…}",
};

function sketch({ parameters = {}, required }: Subject): string {
  const keys = required.length > 0 ? required : Object.keys(parameters).slice(0, 2);
  const sample = (schema: unknown): string => (isObject(schema) && SAMPLES[String(schema.type)]) || '"…"';
  return keys.map((key) => `${key}=${sample(parameters[key])}`).join(", ");
}

const described = (description: string) =>
  server(tool("search_notes", description, { query: "string", "limit?": "integer" }));

export const exampleMissing: Rule = {
  id: "example-missing",
  summary: "A description gives no example of arguments.",
  why: 'Without one, models send an empty string or "all". Pairs, JSON and a call all count. A tool without arguments is exempt.',
  levels: { recommended: "off", strict: "error" },
  bad: [
    described("Finds notes by keyword."),
    described("Finds notes.\nExample: when the user asks about taxes."),
    described('Finds notes.\nExample response: {"query": "tax", "hits": []}'),
    described("Finds notes.\n\nArgs:\n    query: the words to find"),
  ],
  good: [
    described('Finds notes by keyword.\nExample: query="tax return", limit=5'),
    described("Finds notes.\n**Example** `query='tax'`"),
    described('Finds notes, e.g. `query="tax"`.'),
    described('**Usage Example:**\n```json\n{"name": "search_notes", "arguments": {"query": "tax"}}\n```'),
    described('Examples:\n  search_notes("tax", limit=5)'),
    described("ノートを検索する。\n例：query=「確定申告」、limit=5"),
    described('Ищет заметки. Пример вызова: {"query": "налоги"}'),
    server(tool("list_tags", "Lists the tags in use.")),
  ],
  check: eachTool((subject) => {
    const { description, examples, parameters = {}, language } = subject;
    if (!description || examples.length > 0 || Object.keys(parameters).length === 0) return undefined;
    return `The description gives no example of arguments. Add a line with real values: ${language.templates.example} ${sketch(subject)}`;
  }),
};
