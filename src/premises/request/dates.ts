import { type Day, dayOf, mondayOf, nextWeekday } from "../../values/calendar.js";
import type { DateValue } from "../../values/types.js";
import type { Cue } from "../cue.js";
import { cue } from "../vocabulary.js";
import type { DateMention } from "./date-mention.js";
import { isSecondLeg, type Leg, legOf } from "./legs.js";
import { attachWeekdays } from "./weekdays.js";
import { isFiller, type Wording } from "./wording.js";

const OPEN_ENDED = cue("openEnded");
const OPEN_ENDED_AFTER = cue("openEndedAfter");
const LOOSELY = cue("loosely");
const ANY_DAY = cue("anyDay");
const OTHER_DATE = cue("otherDate");
const WITHOUT = cue("without");
const SAME_DAY = cue("sameDay");

/** Only the latest dates of a long conversation are weighed. */
const MOST_DATES = 60;

/** A weekday alone is counted from the way there, or within the period named, or else from today. */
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
  const gap = words.tail(wording.before(value));
  return gap !== undefined && isFiller(gap);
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
  const isLoneStart = (mention: DateMention): boolean => !mention.value.range && !isLate(mention);
  // With a train on the 5th and a hotel from the 6th to the 9th, "make it the 4th" moves the train.
  const isSpared = (old: DateMention, next: DateMention): boolean =>
    old.value.range !== undefined &&
    isLoneStart(next) &&
    all.some((one) => isLoneStart(one) && one.start < next.start);
  return wording.current(all, (old, next) => isLate(old) === isLate(next) && !isSpared(old, next));
}
