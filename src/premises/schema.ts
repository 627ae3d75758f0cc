import { isObject, type JsonObject } from "../base/json.js";
import type { ToolDefinition } from "./types.js";

export type Parameter = {
  types: string[];
  format: unknown;
  options: string[];
  default: unknown;
  isRequired: boolean;
};

const DEEPEST_NESTING = 4;

/** The schema with those that it is made of: its alternatives, its items and what it refers to. */
function partsOf(schema: unknown, root: JsonObject, depth = 0): JsonObject[] {
  if (!isObject(schema) || depth > DEEPEST_NESTING) return [];
  const path = typeof schema.$ref === "string" ? schema.$ref.split("/").slice(1) : undefined;
  const target = path?.reduce<unknown>((node, key) => (isObject(node) ? node[key] : undefined), root);
  const inner = [schema.anyOf, schema.oneOf, schema.allOf, schema.items, target].flat();
  return [schema, ...inner.flatMap((part) => partsOf(part, root, depth + 1))];
}

export function parameterNames(tool: ToolDefinition | undefined): string[] {
  const root = tool?.inputSchema;
  return isObject(root) && isObject(root.properties) ? Object.keys(root.properties) : [];
}

export function parameterOf(tool: ToolDefinition | undefined, name: string): Parameter {
  const root = isObject(tool?.inputSchema) ? tool.inputSchema : {};
  const parts = partsOf(isObject(root.properties) ? root.properties[name] : undefined, root);
  return {
    types: parts.flatMap(({ type }) => [type].flat().filter((one) => typeof one === "string")),
    format: parts.find(({ format }) => format)?.format,
    options: parts.flatMap((part) =>
      Array.isArray(part.enum) ? part.enum.filter((one) => one !== null).map(String) : [],
    ),
    default: parts[0]?.default,
    isRequired: Array.isArray(root.required) && root.required.includes(name),
  };
}
