import {
  type Day,
  dayFrom,
  dayOf,
  daysInMonth,
  isoOf,
  nextWeekday,
  parseIso,
  weekdayOf,
} from "../../values/calendar.js";
import type { Conflict } from "../types.js";
import { type DateMention, endsTrip } from "./date-mention.js";
import type { Wording } from "./wording.js";

/** A conflict, with the end of the trip that it concerns in place of an argument's name. */
export type DateConflict = Omit<Conflict, "field"> & { side: "start" | "end"; mention: DateMention };

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** An end further back than this, with no year written, is taken to lie in the next year. */
const LONGEST_SLIP = 90;
/** Where no trip is planned, a date with no year may lie this many days back. */
const RECENT_PAST = 183;

const withWeekday = (day: Day): string => `${isoOf(day)} (${WEEKDAYS[weekdayOf(day) - 1]})`;

function impossible({ value }: DateMention): Omit<Conflict, "field"> {
  const { year, month } = parseIso(value.iso);
  const length = month >= 1 && month <= 12 ? `: that month has ${daysInMonth(year, month)} days` : "";
  return {
    said: value.text,
    actual: `${value.iso} does not exist${length}`,
    ask: `There is no such date as "${value.text}". Which day do you mean?`,
  };
}

function wrongWeekday({ value }: DateMention): Omit<Conflict, "field"> {
  const day = dayOf(value.iso);
  const nearest = nextWeekday(day - 3, value.weekday ?? 1);
  return {
    said: value.text,
    actual: withWeekday(day),
    ask: `The weekday and the date disagree. Do you mean ${withWeekday(day)} or ${withWeekday(nearest)}?`,
  };
}

function reversed(start: DateMention, end: DateMention): Omit<Conflict, "field"> {
  return {
    said: `${start.value.text} – ${end.value.text}`,
    actual: `the end, ${end.value.iso}, comes before the start, ${start.value.iso}`,
    ask: `The end ("${end.value.text}") comes before the start ("${start.value.text}"). Which dates do you mean?`,
  };
}

function hasWrongWeekday({ value }: DateMention): boolean {
  const readings = [value.iso, ...(value.alternatives ?? [])];
  return value.weekday !== undefined && readings.every((iso) => weekdayOf(dayOf(iso)) !== value.weekday);
}

function isReversed(start: DateMention, end: DateMention): boolean {
  const [from] = start.days;
  const [to] = end.days;
  if (from === undefined || to === undefined) return false;
  if (end.value.relative || end.value.written.year)
    return end.days.every((day) => start.days.every((other) => day < other));
  // With no year, "12 September" after "15 September" was read as next year's. Measure it within one year.
  const slip = (((from - to) % 365) + 365) % 365;
  const isFarOff = start.days.some((day) => day <= to && to - day < 365 - LONGEST_SLIP);
  return slip > 0 && slip <= LONGEST_SLIP && !isFarOff;
}

function startFor(end: DateMention, all: readonly DateMention[], isStay: boolean): DateMention | undefined {
  const starts = all.filter(
    (other) => other !== end && (!other.isBound || other.value.range) && !endsTrip(other, all, isStay),
  );
  const earlier = starts.filter((other) => other.start < end.start);
  if (end.value.range) return earlier.at(-1);
  return earlier.findLast(({ leg }) => leg) ?? earlier.at(-1) ?? starts.find(({ leg }) => leg);
}

/** Two dates with nothing to tell their roles are reversed when a call sends the earlier one as its end. */
export function findReversedCall(mentions: readonly DateMention[], from: string, to: string): DateConflict[] {
  const [start, end] = [from, to].map((iso) => mentions.find(({ value }) => value.iso === iso));
  return start && end && to < from && start.start < end.start
    ? [{ ...reversed(start, end), side: "end", mention: end }]
    : [];
}

/**
 * Whether a conflict stands where no trip is planned. There a date may lie in the recent past,
 * a range may run backwards, and "31.11" may be a version.
 */
export function standsWithoutTrip({ mention }: DateConflict, today: string): boolean {
  const { value } = mention;
  if (!value.exists) return /\p{L}/u.test(value.text);
  if (!hasWrongWeekday(mention)) return false;
  if (value.relative || value.written.year) return true;
  const parts = parseIso(value.iso);
  const past = dayFrom({ ...parts, year: parts.year - 1 });
  return weekdayOf(past) !== value.weekday || dayOf(today) - past > RECENT_PAST;
}

/** What the request says against itself or the calendar, unless a later message has given that date anew. */
export function findConflicts(
  wording: Wording,
  mentions: readonly DateMention[],
  isStay: boolean,
): DateConflict[] {
  const isAnswered = (...about: DateMention[]): boolean => {
    const message = Math.max(...about.map((mention) => wording.messageOf(mention)));
    return mentions.some(
      (later) =>
        wording.messageOf(later) > message &&
        (!later.leg ||
          about.some((old) => endsTrip(old, mentions, isStay) === endsTrip(later, mentions, isStay))),
    );
  };
  return mentions.flatMap((mention, index): DateConflict[] => {
    const isEnd = endsTrip(mention, mentions, isStay);
    const isSecondOfTwo =
      !mention.leg &&
      index === 1 &&
      mentions.length === 2 &&
      !mentions.some((other) => endsTrip(other, mentions, isStay));
    const side = isEnd || isSecondOfTwo ? "end" : "start";
    if (!mention.value.exists) return isAnswered(mention) ? [] : [{ ...impossible(mention), side, mention }];
    if (hasWrongWeekday(mention))
      return isAnswered(mention) ? [] : [{ ...wrongWeekday(mention), side, mention }];
    const start = isEnd ? startFor(mention, mentions, isStay) : undefined;
    return start && isReversed(start, mention) && !isAnswered(start, mention)
      ? [{ ...reversed(start, mention), side, mention }]
      : [];
  });
}
