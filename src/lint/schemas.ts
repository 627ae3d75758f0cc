import { isObject, type JsonObject } from "../base/json.js";

export const COMBINATORS = ["anyOf", "oneOf", "allOf"];

const NAMED_SCHEMAS = ["properties", "patternProperties", "$defs", "definitions", "dependentSchemas"];
const ITEM_SCHEMAS = ["items", "prefixItems", "contains"];
const OTHER_SCHEMAS = [...COMBINATORS, "additionalProperties", "not", "if", "then", "else"];

export type Subschema = { schema: JsonObject; path: string };

function childrenOf({ schema, path }: Subschema): { schema: unknown; path: string }[] {
  const under = (keywords: string[], childPath: string) =>
    keywords
      .flatMap((keyword) => [schema[keyword]].flat())
      .map((child) => ({ schema: child, path: childPath }));
  const named = NAMED_SCHEMAS.map((keyword) => schema[keyword])
    .filter(isObject)
    .flatMap((children) => Object.entries(children))
    .map(([key, child]) => ({ schema: child, path: path ? `${path}.${key}` : key }));
  return [...named, ...under(ITEM_SCHEMAS, `${path}[]`), ...under(OTHER_SCHEMAS, path)];
}

/** Every schema within a schema, with a path such as `filter.tags[]`. Data under `default` or `enum` is left alone. */
export function subschemas(root: unknown): Subschema[] {
  const found: Subschema[] = isObject(root) ? [{ schema: root, path: "" }] : [];
  for (const parent of found) {
    for (const { schema, path } of childrenOf(parent)) if (isObject(schema)) found.push({ schema, path });
  }
  return found;
}

export function propertiesOf(schema: unknown): JsonObject {
  return isObject(schema) && isObject(schema.properties) ? schema.properties : {};
}

/** The target of a `#/...` reference, or undefined when there is none. */
export function resolvePointer(root: unknown, reference: string): unknown {
  let target = root;
  for (const step of reference.split("/").slice(1)) {
    if (typeof target !== "object" || target === null) return undefined;
    const key = unescapeUri(step).replaceAll("~1", "/").replaceAll("~0", "~");
    target = Object.hasOwn(target, key) ? (target as JsonObject)[key] : undefined;
  }
  return target;
}

function unescapeUri(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The top-level arguments, including those behind a root `$ref` or combinator. */
export function parametersOf(root: unknown): JsonObject {
  const branches = isObject(root) ? [root, ...COMBINATORS.flatMap((keyword) => root[keyword])] : [];
  const resolved = branches
    .filter(isObject)
    .flatMap((branch) => [branch, typeof branch.$ref === "string" && resolvePointer(root, branch.$ref)]);
  return Object.fromEntries(resolved.flatMap((branch) => Object.entries(propertiesOf(branch))));
}

export function hasType(schema: unknown, type: string): boolean {
  return isObject(schema) && [schema.type].flat().includes(type);
}

/** Every property name and allowed string value, at any depth. */
export function vocabularyOf(root: unknown): string[] {
  return subschemas(root)
    .flatMap(({ schema }) => [Object.keys(propertiesOf(schema)), schema.enum, schema.const].flat())
    .filter((word) => typeof word === "string");
}
