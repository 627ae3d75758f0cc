import { canonicalJson, isObject, type JsonObject } from "../../base/json.js";
import type { Declaration } from "../conversations/conversation.js";

export const DECLARATION_KEYS = ["_assume", "_sources"] as const;

const MAX_TEXT = 500;

/** The declarations that `holder` carries. Those made for a planned call cover only that call's values. */
export function declarationsIn(
  holder: JsonObject,
  planned?: { tool: string; arguments: JsonObject },
): Declaration[] {
  return DECLARATION_KEYS.flatMap((key) =>
    Object.entries(isObject(holder[key]) ? holder[key] : {}).flatMap(([field, text]) => {
      if (typeof text !== "string" || text.trim() === "") return [];
      const scope = planned && { tool: planned.tool, value: canonicalJson(planned.arguments[field] ?? null) };
      return [{ key, field, text: text.slice(0, MAX_TEXT), ...scope }];
    }),
  );
}

/** The arguments with the `_assume` and `_sources` keys that the declarations amount to for this call. */
export function withDeclarations(tool: string, args: JsonObject, declarations: Declaration[]): JsonObject {
  const covering = declarations.filter(
    (one) =>
      one.tool === undefined || (one.tool === tool && one.value === canonicalJson(args[one.field] ?? null)),
  );
  const added = DECLARATION_KEYS.flatMap((key) => {
    const texts = covering.filter((one) => one.key === key).map(({ field, text }) => [field, text]);
    return texts.length > 0
      ? [[key, { ...Object.fromEntries(texts), ...(isObject(args[key]) ? args[key] : {}) }]]
      : [];
  });
  return { ...args, ...Object.fromEntries(added) };
}
