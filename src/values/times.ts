import type { DayPart } from "./language.js";
import { type Found, isDigit, isLetter } from "./lexicon.js";
import { readNumeral } from "./numerals.js";
import type { Source } from "./source.js";
import { countsNothing } from "./spelled-dates.js";
import type { TimeValue } from "./types.js";
import { tableOf, wordsOf } from "./vocabulary.js";

const DAY_PARTS = tableOf("dayParts");
const NAMED_TIMES = tableOf("namedTimes");
const HOUR_OFFSETS = tableOf("hourOffsets");
const DURATION_UNITS = tableOf("durationUnits");
const UNITS = tableOf("units", "currencies", "percents", "multipliers", "shortMultipliers");
const AT = wordsOf("atTime");
const TIME_ZONES = wordsOf("timeZones");
const MINUTES_SHORT = wordsOf("minutesShort");
const MINUTES_PAST = wordsOf("minutesPast");
const O_CLOCK = wordsOf("oClock");

const CLOCK = /([01]?\d|2[0-4]):([0-5]\d)(?::([0-5]\d)(?:\.\d{1,9})?)?(?!\d)/y;
const DOTTED_CLOCK = /([01]?\d|2[0-3])\.([0-5]\d)(?!\d|\.\d)/y;
const DASHED_CLOCK = /([01]\d|2[0-3])-([0-5]\d)(?![\d-])/y;
const OFFSET = /z(?![a-z])|([+-])([01]\d)(?::?([0-5]\d))?(?![\d:])/y;
const ZONE_OFFSET = / ?[+-] ?\d\d?(?::?\d\d)?/y;
const LONE_OFFSET = /\+[01]\d:[0-5]\d/y;

type Clock = { hour: number; minute: number; second?: number; end: number; certain: boolean };

/** "в 17-30" is a time, but "в 10-15 минутах" is a range. */
function matchDashedClock(source: Source, at: number): RegExpExecArray | null {
  const match = source.script === "cyrillic" ? source.match(DASHED_CLOCK, at) : null;
  return match && countsNothing(source, at + match[0].length) ? match : null;
}

function readClock(source: Source, at: number): Clock | undefined {
  const colon = source.match(CLOCK, at);
  const match = colon ?? source.match(DOTTED_CLOCK, at) ?? matchDashedClock(source, at);
  if (!match) return undefined;
  const [all, hour, minute, second] = match;
  const end = at + all.length;
  // "в 22.30" is a time, but the English "rated at 8.26" is not.
  const afterAt = !colon && source.script === "cyrillic" && AT.before(source.text, at) !== undefined;
  const certain = colon !== null || (afterAt && !UNITS.at(source.text, source.afterSpace(end)));
  return {
    hour: Number(hour),
    minute: Number(minute),
    ...(second && { second: Number(second) }),
    end,
    certain,
  };
}

function readJapaneseClock(source: Source, hour: number, at: number): Clock | undefined {
  const { text } = source;
  if (text[at] !== "時" || text[at + 1] === "間") return undefined;
  if (text[at + 1] === "半") return { hour, minute: 30, end: at + 2, certain: true };
  const minutes = readNumeral(source, at + 1);
  return minutes && minutes.value < 60 && text[minutes.end] === "分"
    ? { hour, minute: minutes.value, end: minutes.end + 1, certain: true }
    : { hour, minute: 0, end: at + 1, certain: true };
}

/** A whole hour, which is a time only with a sign of one: "5 pm", "5 o'clock", "в 5 часов". */
function readHour(source: Source, start: number): Clock | undefined {
  const { text } = source;
  const numeral = readNumeral(source, start);
  if (!numeral || numeral.ordinal || numeral.value > 24 || !Number.isInteger(numeral.value)) return undefined;
  const { value: hour, end } = numeral;
  const japanese = readJapaneseClock(source, hour, end);
  if (japanese) return japanese;
  const next = source.afterSpace(end);
  const oClock = O_CLOCK.at(text, next);
  if (oClock) return { hour, minute: 0, end: oClock.end, certain: true };
  const unit = DURATION_UNITS.at(text, next);
  if (!unit) return { hour, minute: 0, end, certain: false };
  const afterAt = source.script === "cyrillic" && AT.before(text, start) !== undefined;
  // "3 ночи" is three nights, and "в 3 ночи" is three at night.
  if (unit.meaning !== "hour") return afterAt ? { hour, minute: 0, end, certain: false } : undefined;
  const minutesFollow = isDigit(text, source.afterSpace(unit.end));
  return { hour, minute: 0, end: unit.end, certain: afterAt && !minutesFollow && unit.end > next + 1 };
}

function hourOfDay(hour: number, part: DayPart | undefined): number {
  if (part === undefined || hour > 12) return hour % 24;
  const isLate = part === "pm" || (part === "night" && hour > 5 && hour < 12);
  return (hour % 12) + (isLate ? 12 : 0);
}

function readOffset(
  source: Source,
  start: number,
  clock: Clock,
): { minutes: number; end: number } | undefined {
  const match = source.match(OFFSET, clock.end);
  if (!match) return undefined;
  const [all, sign, hours = "0", minutes = "0"] = match;
  // "07:00-16:00" is a range, unless it is part of a timestamp.
  const isStamp = source.text[start - 1] === "t" || (clock.second !== undefined && Number(hours) <= 12);
  if (sign === "-" && !isStamp) return undefined;
  const size = Number(hours) * 60 + Number(minutes);
  return { minutes: sign === "-" ? -size : size, end: clock.end + all.length };
}

/** The minutes of "twenty past" and "без десяти минут", counted from the hour that follows. */
function readMinutesFromHour(source: Source, start: number): Found<number> | undefined {
  const { text } = source;
  const short = MINUTES_SHORT.at(text, start);
  const minutes = readNumeral(source, short ? source.afterSpace(short.end) : start);
  if (!minutes?.spelled || minutes.ordinal || minutes.value >= 30) return undefined;
  const unit = DURATION_UNITS.at(text, source.afterSpace(minutes.end));
  const end = unit?.meaning === "minute" ? unit.end : minutes.end;
  if (short) return { meaning: -minutes.value, end };
  const past = MINUTES_PAST.at(text, source.afterSpace(end));
  return past && { meaning: minutes.value, end: past.end };
}

/** A time as people say it: "half past five", "без восьми минут полночь". */
function readSpokenClock(source: Source, start: number): Clock | undefined {
  const offset = HOUR_OFFSETS.at(source.text, start) ?? readMinutesFromHour(source, start);
  if (!offset) return undefined;
  const at = source.afterSpace(offset.end);
  const named = NAMED_TIMES.at(source.text, at);
  const hour = named ? { value: named.meaning / 60 || 24, end: named.end } : readNumeral(source, at);
  if (!hour || hour.value < 1 || (hour.value > 12 && !named)) return undefined;
  const minutes = hour.value * 60 + offset.meaning;
  return { hour: Math.floor(minutes / 60) || 12, minute: minutes % 60, end: hour.end, certain: true };
}

export function readTime(source: Source, start: number): TimeValue | undefined {
  const { text } = source;
  const named = NAMED_TIMES.at(text, start);
  if (named) {
    return {
      kind: "time",
      ...source.span(start, named.end),
      hour: named.meaning / 60,
      minute: 0,
      twelveHour: false,
    };
  }
  const before = source.isJapanese(start) ? DAY_PARTS.at(text, start) : undefined;
  const at = before ? before.end + (text[before.end] === "の" ? 1 : 0) : start;
  const clock = readClock(source, at) ?? readSpokenClock(source, at) ?? readHour(source, at);
  if (!clock) return undefined;
  const partAt = source.afterSpace(clock.end);
  const after = isLetter(text, partAt) ? DAY_PARTS.at(text, partAt) : undefined;
  if (!clock.certain && (!after || clock.hour > 12)) return undefined;

  const part = (before ?? after)?.meaning;
  const offset = readOffset(source, start, clock);
  return {
    kind: "time",
    ...source.span(start, offset?.end ?? after?.end ?? clock.end),
    hour: hourOfDay(clock.hour, part),
    minute: clock.minute,
    ...(clock.second !== undefined && { second: clock.second }),
    twelveHour: !part && !offset && clock.hour <= 12 && text[at] !== "0" && text[start - 1] !== "t",
    ...(offset && { offsetMinutes: offset.minutes }),
  };
}

/** The end of a UTC offset that stands alone, such as "UTC+3". It is neither a time nor a number. */
export function skipOffset(source: Source, start: number): number | undefined {
  const zone = TIME_ZONES.at(source.text, start);
  if (!zone && source.text[start] !== "+") return undefined;
  const at = zone?.end ?? start;
  const match = source.match(zone ? ZONE_OFFSET : LONE_OFFSET, at);
  return match ? at + match[0].length : undefined;
}
