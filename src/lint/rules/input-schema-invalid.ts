import { isObject } from "../../base/json.js";
import { subschemas } from "../../catalog/schema.js";
import { eachTool, type Rule } from "../rule.js";
import { resolvePointer } from "../schemas.js";
import { listOf } from "../text/sentences.js";
import { server, withSchema } from "./examples.js";

function danglingReference(root: unknown): string | undefined {
  return subschemas(root)
    .map(({ node }) => node.$ref)
    .filter((reference) => typeof reference === "string")
    .find((reference) => reference.startsWith("#/") && resolvePointer(root, reference) === undefined);
}

export const inputSchemaInvalid: Rule = {
  id: "input-schema-invalid",
  summary: "An input schema is not an object, requires an argument that it lacks, or has a broken `$ref`.",
  why: "Clients refuse the tool, or the model cannot know what to send.",
  levels: { recommended: "error", strict: "error" },
  bad: [
    withSchema({ properties: { query: { type: "string" } }, required: ["q"] }),
    withSchema({ properties: { filter: { $ref: "#/$defs/Filter" } } }),
    server({ name: "find_notes", inputSchema: { query: "string" } }),
  ],
  good: [
    withSchema({ properties: { query: { type: "string" } }, required: ["query"] }),
    withSchema({ properties: { filter: { $ref: "#/$defs/a~1b" } }, $defs: { "a/b": {} } }),
  ],
  check: eachTool(({ definition: { inputSchema }, parameters, required }) => {
    if (inputSchema === undefined || !parameters) return undefined;
    if (!isObject(inputSchema) || inputSchema.type !== "object") {
      return 'MCP requires "type": "object" at the root of inputSchema, and the SDKs reject the tool list without it. Add it, with the arguments under properties.';
    }
    const undeclared = required.filter((key) => !Object.hasOwn(parameters, key));
    if (undeclared.length > 0) {
      return `inputSchema requires ${listOf(undeclared)}, which it does not declare. Add it to properties, or remove it from required.`;
    }
    const reference = danglingReference(inputSchema);
    return (
      reference &&
      `The reference ${reference} in inputSchema points at nothing. Add the definition, or inline it.`
    );
  }),
};
