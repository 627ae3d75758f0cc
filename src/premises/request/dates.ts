import { type Day, dayOf, mondayOf, nextWeekday } from "../../values/calendar.js";
import type { DateValue } from "../../values/types.js";
import type { Cue, Range } from "../cue.js";
import { cue } from "../vocabulary.js";
import { isSecondLeg, type Leg, legOf } from "./legs.js";
import { isFiller } from "./stance.js";
import type { Wording } from "./wording.js";

export type DateMention = Range & {
  value: DateValue;
  leg: Leg | undefined;
  /** Every day that it can mean, likeliest first. */
  days: Day[];
  /** Not itself the day, as in "after the 5th" or "not the 5th", though another may be counted from it. */
  isBound: boolean;
};

const OPEN_ENDED = cue("openEnded");
const OPEN_ENDED_AFTER = cue("openEndedAfter");
const LOOSELY = cue("loosely");
const ANY_DAY = cue("anyDay");
const OTHER_DATE = cue("otherDate");
const WITHOUT = cue("without");
const SAME_DAY = cue("sameDay");
const THAT_IS = cue("thatIs");
const JOINT = cue("and", "or", "clauseBreak");

/** Only the latest dates of a long conversation are weighed. */
const MOST_DATES = 60;

function weekdayReadings(
  wording: Wording,
  value: DateValue,
  leg: Leg | undefined,
  previous?: DateMention,
): Day[] {
  const weekday = value.weekday ?? 1;
  const anchor = previous?.days[0];
  if (anchor !== undefined && (isSecondLeg(leg) || (leg === "leave" && previous?.leg !== "leave"))) {
    return [nextWeekday(anchor + 1, weekday), nextWeekday(anchor, weekday)];
  }
  const period = wording.values.findLast(
    (other) => other.kind === "period" && wording.messageOf(other) <= wording.messageOf(value),
  );
  if (period?.kind === "period") {
    const [first, last] = [nextWeekday(dayOf(period.from), weekday), dayOf(period.to)];
    // A weekday and a whole month leave several days to choose from.
    if (first + 7 <= last) return [];
    return [first <= last ? first : mondayOf(last) + weekday - 1];
  }
  const fromToday = [value.iso, ...(value.alternatives ?? [])].map(dayOf);
  return anchor === undefined
    ? fromToday
    : [...fromToday, nextWeekday(anchor, weekday), nextWeekday(anchor - 6, weekday)];
}

function readings(wording: Wording, value: DateValue, leg: Leg | undefined, previous?: DateMention): Day[] {
  if (value.anyWeek) return weekdayReadings(wording, value, leg, previous);
  const own = [...(value.exists ? [value.iso] : []), ...(value.alternatives ?? [])].map(dayOf);
  const anchor = previous?.days[0];
  if (anchor === undefined || !value.daysAhead) return own;
  // "Back in a week" counts from the way there.
  const counted = anchor + value.daysAhead;
  return leg === "back" || leg === "leave"
    ? [counted, ...own.filter((day) => day > anchor)]
    : [...own, counted];
}

/** Whether the cue's words come before the date with nothing of substance between. */
function isLedBy(words: Cue, wording: Wording, value: DateValue): boolean {
  const before = wording.before(value);
  const last = words.all(before).at(-1);
  return last !== undefined && isFiller(before.slice(last.end));
}

/** The day that a ticket was bought, or that the user is busy. */
function isOtherDate(wording: Wording, value: DateValue): boolean {
  return isLedBy(OTHER_DATE, wording, value) || wording.precedes(value, OTHER_DATE);
}

function isBound(wording: Wording, value: DateValue, previous?: DateMention): boolean {
  if (value.range === "end" && previous) return previous.isBound;
  if (isLedBy(WITHOUT, wording, value)) return true;
  if (value.daysAhead && (LOOSELY.in(wording.slice(value)) || wording.precedes(value, LOOSELY))) return true;
  if (wording.follows(value, OPEN_ENDED) || wording.precedes(value, OPEN_ENDED_AFTER)) return true;
  return (
    value.range !== undefined && ANY_DAY.in(wording.sentenceBefore(value) + wording.sentenceAfter(value))
  );
}

/** "Friday to Sunday next week": the week named with the second day holds for the first. */
function alignWithNext(mention: DateMention, next: DateMention): void {
  const [day] = next.days;
  const isPair = mention.value.range === "start" && mention.value.anyWeek && !next.value.anyWeek;
  if (isPair && day !== undefined) mention.days = [nextWeekday(day - 7, mention.value.weekday ?? 1)];
}

/** A weekday said apart from its date, as in "11 October. That's a Saturday." */
function describes(wording: Wording, weekday: DateMention, date: DateMention): boolean {
  if (!weekday.value.anyWeek || weekday.value.range || date.value.relative || date.value.weekday)
    return false;
  if (wording.messageOf(weekday) !== wording.messageOf(date)) return false;
  const [first, second] = weekday.start < date.start ? [weekday, date] : [date, weekday];
  if (wording.follows(second, THAT_IS)) return true;
  const gap = wording.between(first, second);
  const standsAlone = (mention: Range): boolean => isFiller(wording.before(mention) + wording.after(mention));
  if (gap.startsWith(". ") && standsAlone(second) && isFiller(gap)) return true;
  const isOneThought = !/[,(]/.test(gap) || standsAlone(first) || standsAlone(second);
  return (
    isOneThought &&
    gap.length < 60 &&
    !/[.!?;]/.test(gap) &&
    !JOINT.in(gap) &&
    (!second.leg || second.leg === first.leg)
  );
}

/** "10 to 12 September, Friday to Sunday" gives each end its weekday. */
function sameEndOfRange(wording: Wording, weekday: DateMention, other: DateMention | undefined): boolean {
  const { range, anyWeek } = weekday.value;
  if (
    !other ||
    !anyWeek ||
    !range ||
    other.value.range !== range ||
    other.value.relative ||
    other.value.weekday
  )
    return false;
  const gap = weekday.start < other.start ? wording.between(weekday, other) : wording.between(other, weekday);
  return gap.length < 40 && !/[.!?;\n]/.test(gap);
}

function attachWeekdays(wording: Wording, mentions: DateMention[]): DateMention[] {
  return mentions.filter((weekday, index) => {
    const date =
      [mentions[index - 1], mentions[index + 1]].find(
        (other) => other && describes(wording, weekday, other),
      ) ??
      [mentions[index - 2], mentions[index + 2]].find((other) => sameEndOfRange(wording, weekday, other));
    if (!date) return true;
    const text = `${weekday.value.text}, ${date.value.text}`;
    date.value = { ...date.value, weekday: weekday.value.weekday, text };
    date.leg ??= weekday.leg;
    return false;
  });
}

/** "Leaving" ends a stay, or a trip whose arrival was given; otherwise it starts one. */
export function endsTrip(mention: DateMention, all: readonly DateMention[], isStay: boolean): boolean {
  if (mention.leg !== "leave") return isSecondLeg(mention.leg);
  const others = all.filter((other) => other !== mention);
  if (others.some((other) => other.leg === "back")) return false;
  return isStay && (others.length === 0 || others.some((other) => other.leg !== "finish"));
}

/** The dates that the user gave and has not since corrected. */
export function readDates(wording: Wording): DateMention[] {
  const values = wording.values.filter((value) => value.kind === "date").slice(-MOST_DATES);
  const isReferredTo = SAME_DAY.in(wording.text);
  const mentions: DateMention[] = [];
  values.forEach((value, index) => {
    if (isOtherDate(wording, value) && !isReferredTo) return;
    const previous = mentions.at(-1);
    const leg = legOf(wording, value, values[index - 1], values[index + 1]);
    const days = readings(wording, value, leg, previous);
    const mention = {
      start: value.start,
      end: value.end,
      value,
      leg,
      days,
      isBound: isBound(wording, value, previous),
    };
    if (previous) alignWithNext(previous, mention);
    mentions.push(mention);
  });
  const all = attachWeekdays(wording, mentions);
  // The first date of all is a start, even when the user "leaves" on it.
  const isLate = (mention: DateMention): boolean =>
    isSecondLeg(mention.leg) || (mention.leg === "leave" && mention !== all[0] && all[0]?.leg !== "leave");
  return wording.current(all, (old, next) => isLate(old) === isLate(next));
}
