import { isObject } from "../../base/json.js";
import { eachTool, type Rule } from "../rule.js";
import { server } from "./examples.js";

const returning = (outputSchema: object) => server({ name: "list_tags", outputSchema });
const TAGS = { type: "array", items: { type: "string" } };

export const outputSchemaType: Rule = {
  id: "output-schema-type",
  summary: "An output schema lacks `type: object`.",
  why: "Clients built on the 1.x MCP SDK reject the whole tool list (reported 2026-09).",
  levels: { recommended: "error", strict: "error" },
  bad: [returning(TAGS), returning({ properties: {} })],
  good: [returning({ type: "object", properties: { tags: TAGS } }), server({ name: "list_tags" })],
  check: eachTool(({ definition: { outputSchema } }) =>
    outputSchema == null || (isObject(outputSchema) && outputSchema.type === "object")
      ? undefined
      : 'The 1.x MCP SDK rejects the whole tool list when an outputSchema lacks "type": "object". Wrap the result in an object.',
  ),
};
