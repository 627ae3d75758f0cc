import type { JsonObject } from "../../../base/json.js";
import { isOpen, isPlain, merge, type StaticObject, UNKNOWN } from "../static-values.js";

/** A zod type, as far as its source shows it. */
export class ZodType {
  constructor(
    readonly schema: JsonObject,
    readonly optional = false,
    /** The members of an object type. */
    readonly shape?: StaticObject,
  ) {}
}

const BOUNDS: Record<string, Record<string, string>> = {
  string: { min: "minLength", max: "maxLength" },
  number: { min: "minimum", max: "maximum" },
  integer: { min: "minimum", max: "maximum" },
  array: { min: "minItems", max: "maxItems" },
};

const schemaOf = (value: unknown): JsonObject => (value instanceof ZodType ? value.schema : {});

export function objectType(shape: unknown): ZodType {
  if (!isPlain(shape) || isOpen(shape)) return new ZodType(merge([UNKNOWN]));
  const members = Object.entries(shape);
  const schema = {
    type: "object",
    properties: Object.fromEntries(members.map(([key, member]) => [key, schemaOf(member)])),
    required: members
      .filter(([, member]) => member instanceof ZodType && !member.optional)
      .map(([key]) => key),
  };
  return new ZodType(schema, false, shape);
}

/** The result of `z.name(first)`. */
export function zodFactory(name: string, first: unknown): ZodType {
  if (["string", "number", "boolean", "null"].includes(name)) return new ZodType({ type: name });
  if (["object", "strictObject", "looseObject"].includes(name)) return objectType(first);
  if (name === "int") return new ZodType({ type: "integer" });
  if (name === "array") return new ZodType({ type: "array", items: schemaOf(first) });
  if (name === "enum" && Array.isArray(first)) return new ZodType({ type: "string", enum: first });
  if (name === "literal" && !Array.isArray(first)) return new ZodType({ const: first });
  if (name === "optional") return new ZodType(schemaOf(first), true);
  // Whether a type that is not modelled here may be left out is not known, so it is not required.
  return new ZodType(merge([UNKNOWN]), true);
}

/** The result of `type.name(first)`. A method that is not modelled here leaves the type as it is. */
export function zodMethod(type: ZodType, name: string, first: unknown): ZodType {
  const { schema, optional, shape } = type;
  const withKeywords = (keywords: JsonObject): ZodType =>
    new ZodType({ ...schema, ...keywords }, optional, shape);
  const bound = BOUNDS[String(schema.type)]?.[name];
  if (typeof bound === "string") return withKeywords({ [bound]: first });
  switch (name) {
    case "describe":
      return withKeywords({ description: first });
    case "int":
      return withKeywords({ type: "integer" });
    case "optional":
    case "default":
    case "catch":
      return new ZodType(schema, true, shape);
    case "nullable":
    case "nullish":
      return new ZodType({ anyOf: [schema, { type: "null" }] }, optional || name === "nullish");
    case "array":
      return zodFactory("array", type);
    case "extend":
    case "merge":
      return objectType(merge([shape, first instanceof ZodType ? first.shape : first]));
    case "partial":
      return new ZodType({ ...schema, required: [] }, optional);
    case "pick":
    case "omit": {
      if (!shape || !isPlain(first)) return objectType(UNKNOWN);
      return objectType(
        Object.fromEntries(Object.entries(shape).filter(([key]) => key in first === (name === "pick"))),
      );
    }
    case "or":
    case "and":
      return zodFactory(name, first);
    default:
      return type;
  }
}

/** The JSON Schema for what SDKs accept as one: a zod type, an object of zod types, or a JSON Schema. */
export function toJsonSchema(value: unknown): unknown {
  if (value instanceof ZodType) return value.schema;
  if (!isPlain(value)) return value;
  const isShape = Object.values(value).every((member) => member instanceof ZodType || member === UNKNOWN);
  return isShape ? objectType(value).schema : value;
}
