import { isObject } from "../../base/json.js";
import { eachTool, type Rule } from "../rule.js";
import { COMBINATORS } from "../schemas.js";
import { withSchema } from "./examples.js";

export const rootCombinator: Rule = {
  id: "root-combinator",
  summary: "`anyOf`, `oneOf` or `allOf` stands at the root of an input schema.",
  why: "Anthropic rejects the whole request (reported 2026-08). Nested ones are fine.",
  levels: { recommended: "error", strict: "error" },
  bad: [withSchema({ oneOf: [{ required: ["id"] }, { required: ["title"] }] }), withSchema({ allOf: [] })],
  good: [
    withSchema({ properties: { id: { anyOf: [{ type: "string" }, { type: "integer" }] } } }),
    withSchema({ properties: { anyOf: { type: "string" } } }),
  ],
  check: eachTool(({ definition: { inputSchema } }) => {
    const keyword = COMBINATORS.find((each) => isObject(inputSchema) && each in inputSchema);
    return (
      keyword &&
      `Anthropic rejects a request with ${keyword} at the root of inputSchema. List all arguments in one object, and say in the description which go together.`
    );
  }),
};
