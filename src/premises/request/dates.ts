import { type Day, dayOf, mondayOf, nextWeekday, weekdayOf } from "../../values/calendar.js";
import type { DateValue, DurationValue } from "../../values/types.js";
import type { Cue, Range } from "../cue.js";
import { cue } from "../vocabulary.js";
import type { Wording } from "./wording.js";

/** What the words around a date say of it. To leave is to start a journey but to end a stay. */
export type Leg = "begin" | "finish" | "arrive" | "leave" | "back";

export type DateMention = Range & {
  value: DateValue;
  leg: Leg | undefined;
  /** Every day that it can mean, likeliest first. */
  days: Day[];
  /** A bound of a period, as in "after the 5th", rather than a day. */
  isBound: boolean;
};

// A word with a meaning of its own outweighs a preposition.
const STRONG_LEGS = (["back", "arrive", "leave"] as const).map((leg): [Leg, Cue] => [leg, cue(leg)]);
const WEAK_LEGS = (["begin", "finish"] as const).map((leg): [Leg, Cue] => [leg, cue(leg)]);
const OPEN_ENDED = cue("openEnded");
const ANY_DAY = cue("anyDay");
const OTHER_DATE = cue("otherDate");
const WITHOUT = cue("without");
const FILLER = cue("filler");
const THAT_IS = cue("thatIs");

/** Only the latest dates of a long conversation are weighed. */
const MOST_DATES = 60;
const LONGEST_PREPOSITION = 5;

function legIn(text: string, isBefore: boolean): Leg | undefined {
  const found = [...STRONG_LEGS, ...WEAK_LEGS].flatMap(([leg, words]) =>
    words.all(text).map((range) => ({ leg, ...range })),
  );
  const isPreposition = ({ start, end }: Range): boolean =>
    end - start <= LONGEST_PREPOSITION && /^(?:[a-z]+|[а-я]{1,2}|[ぁ-ん]+)$/.test(text.slice(start, end));
  const isWeak = (range: Range & { leg: Leg }): boolean =>
    (range.leg === "begin" || range.leg === "finish") && isPreposition(range);
  const touches = ({ start, end }: Range): boolean =>
    isBefore ? /^ ?(?:the )?$/.test(text.slice(end)) && !/[ぁ-ん]/.test(text.charAt(start)) : start === 0;
  const usable = found.filter((range) => !isWeak(range) || touches(range)).sort((a, b) => a.end - b.end);
  // "Fly back, leaving on the 5th" is still the way back.
  return usable.find(({ leg }) => leg === "back")?.leg ?? (isBefore ? usable.at(-1) : usable[0])?.leg;
}

function legOf(
  wording: Wording,
  value: DateValue,
  previous: Range | undefined,
  next: Range | undefined,
): Leg | undefined {
  if (value.range) return value.range === "start" ? "begin" : "finish";
  const before = wording.before(value, previous?.end);
  const after = wording.after(value, next?.start);
  const isJapanese = /^[\u3040-\u9fff]/.test(after);
  // Words between two dates of one clause belong to the second, unless the language puts them last.
  const sharesClause = next !== undefined && value.end + after.length === next.start;
  const trailing = sharesClause && !isJapanese ? undefined : legIn(after, false);
  const followsDate = previous !== undefined && value.start - before.length === previous.end;
  if (isJapanese && followsDate && trailing) return trailing;
  // "Туда и обратно" names both ways and says nothing of this date.
  const leading =
    /(?:туда|there|out)(?: и| and)? (?:обратно|back)|return (?:ticket|flight|trip|fare)/.test(before) &&
    !previous
      ? undefined
      : legIn(before, true);
  return leading ?? (previous || trailing !== "back" ? trailing : undefined);
}

function weekdayReadings(
  wording: Wording,
  value: DateValue,
  leg: Leg | undefined,
  previous: DateMention | undefined,
): Day[] {
  const weekday = value.weekday ?? 1;
  const fromToday = [value.iso, ...(value.alternatives ?? [])].map(dayOf);
  const anchor = previous?.days[0];
  const isSecondLeg = leg === "back" || leg === "finish" || (leg === "leave" && previous?.leg !== "leave");
  if (anchor !== undefined && isSecondLeg)
    return [nextWeekday(anchor + 1, weekday), nextWeekday(anchor, weekday)];
  const periods = wording.values.filter((other) => other.kind === "period").slice(-5);
  const period = periods.findLast(
    (other) => wording.messageAt(other.start) <= wording.messageAt(value.start),
  );
  if (period) {
    const first = nextWeekday(dayOf(period.from), weekday);
    // A weekday and a whole month leave several days to choose from.
    if (first + 7 <= dayOf(period.to)) return [];
    return [first <= dayOf(period.to) ? first : mondayOf(dayOf(period.to)) + weekday - 1];
  }
  if (anchor === undefined) return fromToday;
  return [...fromToday, nextWeekday(anchor, weekday), nextWeekday(anchor - 6, weekday)];
}

function readings(
  wording: Wording,
  value: DateValue,
  leg: Leg | undefined,
  previous: DateMention | undefined,
): Day[] {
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

function isRuledOut(wording: Wording, value: DateValue, previous: Range | undefined): boolean {
  const before = wording.before(value, previous?.end);
  const negation = WITHOUT.all(before).at(-1);
  if (negation && FILLER.strip(before.slice(negation.end)).trim() === "") return true;
  return (
    OTHER_DATE.in(before) ||
    OTHER_DATE.opens(wording.after(value)) ||
    /^(?:ではなく|じゃなく)/.test(wording.after(value))
  );
}

function isBound(wording: Wording, value: DateValue, previous: DateMention | undefined): boolean {
  if (value.range === "end" && previous) return previous.isBound;
  const before = wording.before(value).replace(/the $/, "");
  const around = wording.sentenceBefore(value) + wording.sentenceAfter(value);
  if (OPEN_ENDED.closes(before)) return !/(?:on or|day|night) (?:after|before) $/.test(before);
  return value.range ? ANY_DAY.in(around) : wording.after(value).startsWith("以降");
}

/** "Friday to Sunday next week": the week named with the second day holds for the first. */
function alignWithNext(mention: DateMention, next: DateMention): void {
  const [day] = next.days;
  const isPair = mention.value.range === "start" && mention.value.anyWeek && !next.value.anyWeek;
  if (isPair && day !== undefined) mention.days = [nextWeekday(day - 7, mention.value.weekday ?? 1)];
}

/** A weekday said apart from its date, as in "11 October. That's a Saturday." */
function describes(wording: Wording, weekday: DateMention, date: DateMention): boolean {
  if (!weekday.value.anyWeek || date.value.relative || date.value.weekday || weekday.value.range)
    return false;
  if (wording.messageAt(weekday.start) !== wording.messageAt(date.start)) return false;
  if (weekday.start > date.start && THAT_IS.closes(wording.before(weekday))) return true;
  const [first, second] = weekday.start < date.start ? [weekday, date] : [date, weekday];
  const gap = wording.between(first, second);
  const standsAlone = (mention: DateMention): boolean =>
    FILLER.strip(wording.before(mention) + wording.after(mention)).trim() === "";
  const isOneThought = !/[,(]/.test(gap) || standsAlone(first) || standsAlone(second);
  return (
    gap.length < 60 &&
    !/[.!?;]| (?:or|или|and|и|а) /.test(gap) &&
    isOneThought &&
    (!second.leg || second.leg === first.leg)
  );
}

function attachWeekdays(wording: Wording, mentions: DateMention[]): DateMention[] {
  return mentions.filter((weekday, index) => {
    const date = [mentions[index - 1], mentions[index + 1]].find(
      (other) => other && describes(wording, weekday, other),
    );
    if (!date) return true;
    const text = `${weekday.value.text}, ${date.value.text}`;
    date.value = { ...date.value, weekday: weekday.value.weekday, text };
    date.leg ??= weekday.leg;
    return false;
  });
}

export function isSecondLeg({ leg }: DateMention): boolean {
  return leg === "back" || leg === "finish";
}

/** The dates that the user gave and has not since corrected. */
export function readDates(wording: Wording): DateMention[] {
  const values = wording.values.filter((value) => value.kind === "date").slice(-MOST_DATES);
  const mentions: DateMention[] = [];
  values.forEach((value, index) => {
    if (isRuledOut(wording, value, values[index - 1])) return;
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
  const isLate = (mention: DateMention): boolean => isSecondLeg(mention) || mention.leg === "leave";
  return wording.current(
    attachWeekdays(wording, mentions),
    (old, next) =>
      isLate(old) === isLate(next) || (old.leg === "leave" && !next.leg && mentions.length === 2),
  );
}

export function hasWrongWeekday({ value }: DateMention): boolean {
  const readings = [value.iso, ...(value.alternatives ?? [])];
  return (
    value.exists &&
    value.weekday !== undefined &&
    readings.every((iso) => weekdayOf(dayOf(iso)) !== value.weekday)
  );
}

function nightsOf({ unit, value }: DurationValue): number[] {
  if (unit === "night") return [value];
  // Three days are three nights to some and two to others.
  if (unit === "day") return [value, value - 1];
  if (unit === "week") return [value * 7];
  return unit === "month" ? [value * 30, value * 31] : [];
}

const AGE_OR_PRICE = cue("child", "infant", "age");

/** Every number of nights that the user gave as the length of a stay or trip. */
export function readNights(wording: Wording): number[] {
  const durations = wording.values
    .filter((value) => value.kind === "duration")
    .filter((value) => {
      if (value.unit === "month") return !AGE_OR_PRICE.in(wording.clause(value));
      // "5000 for one night" and "1泊5000円" give the basis of a price.
      const isBasis =
        /(?:\d|₽|руб\S*|тысяч\S*) за $/.test(wording.before(value)) ||
        /^(?:あたり|当たり|\d)/.test(wording.after(value));
      return !(value.value === 1 && isBasis && !/^\d+日/.test(wording.after(value)));
    });
  const current = wording.current(durations);
  const nights = current.filter(({ unit }) => unit !== "day");
  return (nights.some(({ unit }) => unit === "night") ? nights : current)
    .flatMap(nightsOf)
    .filter((count) => count > 0);
}
