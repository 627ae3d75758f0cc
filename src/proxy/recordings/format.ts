import { createHash } from "node:crypto";
import { z } from "zod";
import { validate } from "../../base/documents.js";
import { InputError } from "../../base/errors.js";
import { canonicalJson, isObject, type JsonObject } from "../../base/json.js";

/** A file without `format_version` is version 1. */
export const FORMAT_VERSION = 1;

export const TOOLS_FILE = "_meta/tools_list.json";
export const SERVER_FILE = "_meta/server_info.json";

const anyObject = z.record(z.string(), z.unknown());

const recordingSchema = z.object({
  tool: z.string(),
  arguments: anyObject.default({}),
  result: z.object({
    text: z.string(),
    is_error: z.boolean().default(false),
    /** The result as it was sent, when one text block does not hold all of it. */
    whole: anyObject.optional(),
  }),
});

export const serverInfoSchema = z.object({
  name: z.string().default("recording"),
  version: z.string().default("0"),
  instructions: z.string().nullish(),
});

export type Recording = z.infer<typeof recordingSchema>;

export function parseVersioned<T>(schema: z.ZodType<T>, value: unknown, path: string): T {
  const version = isObject(value) ? value.format_version : undefined;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new InputError(
      `${path} has format version ${version}, from a newer Plumbline. Upgrade to read it.`,
    );
  }
  return validate(schema, value, path);
}

export const parseRecording = (value: unknown, path: string): Recording =>
  parseVersioned(recordingSchema, value, path);

export function toResult({ result }: Recording): JsonObject {
  return result.whole ?? { content: [{ type: "text", text: result.text }], isError: result.is_error };
}

export function toRecording(tool: string, args: JsonObject, result: JsonObject): Recording {
  const blocks = Array.isArray(result.content) ? result.content.filter(isObject) : [];
  const text = blocks.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
  const plain: Recording = { tool, arguments: args, result: { text, is_error: result.isError === true } };
  const isPlain = canonicalJson({ isError: false, ...result }) === canonicalJson(toResult(plain));
  return isPlain ? plain : { ...plain, result: { ...plain.result, whole: result } };
}

/** A tool's name is the upstream's to choose, so it must not be able to name a path or our `_meta`. */
export function folderOf(tool: string): string {
  const escaped = (text: string): string => `%${Buffer.from(text).toString("hex")}`;
  return tool.replace(/^\.|^_(?=meta$)|[^\w.-]/giu, escaped).slice(0, 200) || "%";
}

export function scenarioOf(args: JsonObject): string {
  const canonical = canonicalJson(args);
  const words = Object.values(args).filter((value) => typeof value !== "object");
  const hint = words
    .join(" ")
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("_")
    .slice(0, 40);
  return ["auto", hint, createHash("sha1").update(canonical).digest("hex").slice(0, 8)]
    .filter(Boolean)
    .join("_");
}
