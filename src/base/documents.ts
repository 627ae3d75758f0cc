import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { InputError, messageOf } from "./errors.js";
import { readText } from "./files.js";

/** JSON as people save it: comments and trailing commas are accepted, and an error names its line. */
export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.trim() === "") throw new InputError(`${name} is empty; it should hold JSON.`);
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (!first) return value;
    const line = text.slice(0, first.offset).split("\n").length;
    const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
    throw new InputError(`${name}, line ${line}: not valid JSON (${cause.toLowerCase()}).`);
  }
}

export async function readJson(path: string): Promise<unknown> {
  return parseJson(await readText(path), path);
}

function firstProblem(error: z.ZodError): { path: PropertyKey[]; text: string } {
  const [issue] = error.issues;
  if (!issue) return { path: [], text: error.message };
  const unknownKeys = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const field = issue.path.map(String).join(".");
  return {
    path: [...issue.path, ...unknownKeys],
    text: field ? `${field}: ${issue.message}` : issue.message,
  };
}

/** The value as the schema reads it, or an error that names the first wrong field. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, name: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new InputError(`${name}: ${firstProblem(result.error).text}`);
}

/** Reads YAML, or JSON, against a schema. An error names the line and the field. */
export function parseYaml<T>(text: string, name: string, schema: z.ZodType<T>): T {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/\r(?!\n)/g, "\n"), {
    lineCounter,
    prettyErrors: false,
    merge: true,
  });
  const failAt = (offset: number, cause: string): InputError =>
    new InputError(`${name}, line ${lineCounter.linePos(offset).line}: ${cause}`);

  const [syntaxError] = document.errors;
  if (syntaxError) throw failAt(syntaxError.pos[0], syntaxError.message);

  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: 1000 });
  } catch (error) {
    throw new InputError(`${name}: ${messageOf(error)}`);
  }
  const result = schema.safeParse(value ?? {});
  if (result.success) return result.data;

  // A missing field has no place of its own, so point at the nearest parent.
  const { path, text: cause } = firstProblem(result.error);
  for (let depth = path.length; depth > 0; depth--) {
    const node: unknown = document.getIn(path.slice(0, depth), true);
    if (isNode(node) && node.range) throw failAt(node.range[0], cause);
  }
  throw failAt(0, cause);
}

export async function readYaml<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  return parseYaml(await readText(path), path, schema);
}
