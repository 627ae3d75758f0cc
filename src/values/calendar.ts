import { InputError } from "../base/errors.js";

/** Days since 1970-01-01. No time zone is involved. */
export type Day = number;

export type DayParts = { year: number; month: number; day: number };

const MS_PER_DAY = 86_400_000;

/** A month or day beyond its end runs on into the next. */
export function dayFrom({ year, month, day }: DayParts): Day {
  return Date.UTC(year, month - 1, day) / MS_PER_DAY;
}

export function partsOf(day: Day): DayParts {
  const date = new Date(day * MS_PER_DAY);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

export function daysInMonth(year: number, month: number): number {
  return partsOf(dayFrom({ year, month: month + 1, day: 0 })).day;
}

export function exists({ year, month, day }: DayParts): boolean {
  return month >= 1 && month <= 12 && day >= 1 && (day <= 28 || day <= daysInMonth(year, month));
}

export function formatParts({ year, month, day }: DayParts): string {
  return `${String(year).padStart(4, "0")}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
}

export function isoOf(day: Day): string {
  return formatParts(partsOf(day));
}

/** The parts of a YYYY-MM-DD text, whether or not that day exists. */
export function parseIso(iso: string): DayParts {
  return { year: Number(iso.slice(0, 4)), month: Number(iso.slice(5, 7)), day: Number(iso.slice(8, 10)) };
}

/** The day of a YYYY-MM-DD text, or the local date without one. */
export function dayOf(iso?: string): Day {
  if (iso === undefined) {
    const now = new Date();
    return dayFrom({ year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() });
  }
  if (!/^\d{4}-\d\d-\d\d/.test(iso)) throw new InputError(`A date must be YYYY-MM-DD, not "${iso}".`);
  return dayFrom(parseIso(iso));
}

/** 1 is Monday and 7 is Sunday. */
export function weekdayOf(day: Day): number {
  return ((((day + 3) % 7) + 7) % 7) + 1;
}

/** The first such weekday from `day` on, that day included. */
export function nextWeekday(day: Day, weekday: number): Day {
  return day + ((weekday - weekdayOf(day) + 7) % 7);
}

export function mondayOf(day: Day): Day {
  return day - weekdayOf(day) + 1;
}

/** The same day number some months on, even where that month is too short for it. */
export function shiftMonths({ year, month, day }: DayParts, months: number): DayParts {
  return { ...partsOf(dayFrom({ year, month: month + months, day: 1 })), day };
}
