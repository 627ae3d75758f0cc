import type { Tool } from "@modelcontextprotocol/server";
import { canonicalJson, isObject, type JsonObject } from "../../base/json.js";
import { brief } from "../stages/results.js";

const BLANKS = new Set(["null", '""', "[]", "{}"]);

/** The arguments that matter: models spell out blanks and defaults which a person leaves away. */
export function essentialArguments(args: JsonObject, tool: Tool | undefined): JsonObject {
  return Object.fromEntries(
    Object.entries(args).filter(([name, value]) => {
      const schema = tool?.inputSchema?.properties?.[name];
      const text = canonicalJson(value ?? null);
      return !BLANKS.has(text) && !(isObject(schema) && text === canonicalJson(schema.default));
    }),
  );
}

const shown = (value: unknown): string => brief(JSON.stringify(value) ?? "absent");

/** One line for each argument in which a call differs from a recording. Nested objects are looked into. */
export function differences(called: JsonObject, recorded: JsonObject, prefix = ""): string[] {
  return [...new Set([...Object.keys(called), ...Object.keys(recorded)])].flatMap((name) => {
    const [now, then] = [called[name], recorded[name]];
    if (isObject(now) && isObject(then)) return differences(now, then, `${prefix}${name}.`);
    if (canonicalJson(now) === canonicalJson(then)) return [];
    return [`${prefix}${name} is ${shown(now)} here and ${shown(then)} there`];
  });
}
