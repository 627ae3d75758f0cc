import { z } from "zod";
import { validate } from "../base/documents.js";
import { InputError } from "../base/errors.js";
import { isObject } from "../base/json.js";

/** Every stored run, and every line of a proxy trace, opens with these two fields. */
export type Stamp = { readonly format: string; readonly version: number };

export const count = z.number().int().nonnegative();
export const seconds = z.number().nonnegative();
export const rate = z.number().min(0).max(1);

/** The version is checked first: a newer file may be wrong in any field, and that is not the cause. */
export function parseStored<T>(schema: z.ZodType<T>, stamp: Stamp, value: unknown, name: string): T {
  const version = isObject(value) ? value.version : undefined;
  if (typeof version === "number" && version > stamp.version) {
    throw new InputError(
      `${name}: version ${version} of the ${stamp.format} format is newer than this Plumbline reads ` +
        `(${stamp.version}). Upgrade Plumbline.`,
    );
  }
  return validate(schema, value, name);
}
