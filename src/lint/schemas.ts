import { isObject, type JsonObject } from "../base/json.js";
import { pointerSteps, subschemas } from "../catalog/schema.js";

export const COMBINATORS = ["anyOf", "oneOf", "allOf"];

export function propertiesOf(schema: unknown): JsonObject {
  return isObject(schema) && isObject(schema.properties) ? schema.properties : {};
}

/** The target of a `#/...` reference, or undefined when there is none. */
export function resolvePointer(root: unknown, reference: string): unknown {
  let target = root;
  for (const key of pointerSteps(reference)) {
    if (typeof target !== "object" || target === null) return undefined;
    target = Object.hasOwn(target, key) ? (target as JsonObject)[key] : undefined;
  }
  return target;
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
    .flatMap(({ node }) => [Object.keys(propertiesOf(node)), node.enum, node.const].flat())
    .filter((word) => typeof word === "string");
}
