const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** The local date and time that lies `minutes` after the start of `date`. */
export function timeOn(date: string, minutes: number): string {
  return new Date(Date.parse(date) + minutes * MINUTE_MS).toISOString().replace(/\.000Z$/, "");
}

export function minutesOf(clock: string): number {
  return Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));
}

export function daysBetween(first: string, last: string): number {
  return (Date.parse(last) - Date.parse(first)) / DAY_MS;
}
