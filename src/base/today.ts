import { InputError } from "./errors.js";

/** This machine's date, as YYYY-MM-DD. */
export function localToday(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A real calendar date from a flag or setting called `name`. */
export function parseDay(text: string, name: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  if (!Number.isNaN(time) && new Date(time).toISOString().startsWith(text)) return text;
  throw new InputError(`${name} must be a real date written YYYY-MM-DD, not "${text}".`);
}
