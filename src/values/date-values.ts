import {
  type Day,
  type DayParts,
  dayFrom,
  daysInMonth,
  exists,
  formatParts,
  isoOf,
  partsOf,
  shiftMonths,
} from "./calendar.js";
import type { Source } from "./source.js";
import type { DateValue, PeriodValue } from "./types.js";

export type WrittenDate = { year?: number; month?: number; day: number };

/** Fills in what was not written with the next occurrence, today included. */
export function nextOccurrence({ year, month, day }: WrittenDate, today: Day): DayParts {
  const now = partsOf(today);
  if (month === undefined) return shiftMonths({ ...now, day }, day < now.day ? 1 : 0);
  const isPast = month < now.month || (month === now.month && day < now.day);
  return { year: year ?? now.year + (isPast ? 1 : 0), month, day };
}

export function writtenDate(
  source: Source,
  start: number,
  end: number,
  written: WrittenDate,
  parts: DayParts = nextOccurrence(written, source.today),
): DateValue {
  const date: DateValue = {
    kind: "date",
    ...source.span(start, end),
    iso: formatParts(parts),
    written,
    exists: exists(parts),
    relative: false,
  };
  if (!date.exists && written.year === undefined && parts.month === 2 && parts.day === 29) {
    date.alternatives = [formatParts({ ...parts, year: parts.year + 4 - (parts.year % 4) })];
  }
  return date;
}

export function relativeDate(source: Source, start: number, end: number, day: Day): DateValue {
  return {
    kind: "date",
    ...source.span(start, end),
    iso: isoOf(day),
    written: {},
    exists: true,
    relative: true,
  };
}

export function period(source: Source, start: number, end: number, from: Day, to: Day): PeriodValue {
  return { kind: "period", ...source.span(start, end), from: isoOf(from), to: isoOf(to), written: {} };
}

/** A month, or the days of it from `first` to `last`. */
export function monthPeriod(
  source: Source,
  start: number,
  end: number,
  written: { year?: number; month: number },
  [first, last]: readonly [number, number] = [1, 31],
): PeriodValue {
  const { year, month } = nextOccurrence({ ...written, day: last }, source.today);
  const to = dayFrom({ year, month, day: Math.min(last, daysInMonth(year, month)) });
  return { ...period(source, start, end, dayFrom({ year, month, day: first }), to), written };
}
