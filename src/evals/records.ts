import { z } from "zod";
import { parseYaml, validate } from "../base/documents.js";
import { InputError } from "../base/errors.js";
import { isObject, tryParseJson } from "../base/json.js";

export const idSchema = z.union([z.string().min(1), z.number()]).transform(String);

/** Records as JSON Lines, or as one JSON or YAML document that `documentSchema` turns into a list. */
export function parseRecords<T>(
  text: string,
  name: string,
  recordSchema: z.ZodType<T>,
  documentSchema: z.ZodType<T[]>,
): T[] {
  // Such files are often pasted from a chat, with fences and JSON comments.
  const plain = text.replace(/\r\n?/g, "\n").replace(/^(```|\/\/).*$/gm, "");
  const lines = plain.split("\n").map((line, index) => ({
    line: line.trim().replace(/(?<=\}),$/, ""),
    place: `${name}, line ${index + 1}`,
  }));
  const filled = lines.filter(({ line }) => line && !/^(?:#|\/\/)/.test(line));
  if (filled.length === 0) throw new InputError(`${name} is empty.`);
  const first = tryParseJson(filled[0]?.line ?? "");
  // The second line tells too, so that a broken first one is named like any other.
  const isLines = isObject(first)
    ? filled.length > 1 || recordSchema.safeParse(first).success || name.endsWith(".jsonl")
    : filled[0]?.line.startsWith("{") && isObject(tryParseJson(filled[1]?.line ?? ""));
  if (!isLines) return parseYaml(plain, name, documentSchema);
  return filled.map(({ line, place }) => validate(recordSchema, tryParseJson(line) ?? notJson(place), place));
}

function notJson(place: string): never {
  throw new InputError(`${place}: not valid JSON. Each line should hold one whole object.`);
}

export function requireUniqueIds(records: { id: string }[], name: string): void {
  const seen = new Set<string>();
  for (const { id } of records) {
    if (seen.has(id)) throw new InputError(`${name}: the id "${id}" appears twice.`);
    seen.add(id);
  }
}
