import { InputError } from "./errors.js";

/** This machine's date, as YYYY-MM-DD. */
export function localToday(): string {
  const now = new Date();
  const padded = (part: number): string => String(part).padStart(2, "0");
  return `${now.getFullYear()}-${padded(now.getMonth() + 1)}-${padded(now.getDate())}`;
}

/** A real calendar date from a flag or setting called `name`. */
export function parseDay(text: string, name: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  if (!Number.isNaN(time) && new Date(time).toISOString().startsWith(text)) return text;
  throw new InputError(`${name} must be a real date written YYYY-MM-DD, not "${text}".`);
}
