import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { errnoOf, InputError } from "./errors.js";
import { decodeText, fileError } from "./files.js";

export type Settings = Readonly<Record<string, string | undefined>>;

/** The environment over the working folder's `.env`. An empty value counts as unset. */
export function loadSettings(environment: Settings = process.env, path = ".env"): Settings {
  let fromFile: object = {};
  try {
    fromFile = parseEnv(decodeText(readFileSync(path), path));
  } catch (error) {
    if (error instanceof InputError) throw error;
    // A folder named .env is usually a Python virtual environment.
    if (!["ENOENT", "EISDIR"].includes(errnoOf(error) ?? "")) throw fileError("read", path, error);
  }
  const entries = [...Object.entries(fromFile), ...Object.entries(environment)];
  return Object.fromEntries(entries.filter(([, value]) => value?.trim()));
}

export type Bounds = { min: number; max?: number; whole?: boolean };

/** A number from a flag or setting called `name`. */
export function parseNumber(text: string, name: string, { min, max = Infinity, whole }: Bounds): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (Number.isFinite(value) && value >= min && value <= max && (!whole || Number.isInteger(value)))
    return value;
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new InputError(`${name} must be a ${whole ? "whole " : ""}number ${range}, not "${text}".`);
}
