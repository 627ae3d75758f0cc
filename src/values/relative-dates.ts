import {
  type Day,
  dayFrom,
  dayOf,
  daysInMonth,
  isoOf,
  mondayOf,
  nextWeekday,
  partsOf,
  shiftMonths,
} from "./calendar.js";
import { period, relativeDate, writtenDate } from "./date-values.js";
import { readNamedDuration } from "./durations.js";
import type { Stretch } from "./language.js";
import { isDigit } from "./lexicon.js";
import { readNumeral } from "./numerals.js";
import type { Source } from "./source.js";
import type { DateValue, DurationUnit, PeriodValue } from "./types.js";
import { tableOf, wordsOf } from "./vocabulary.js";

const NAMED_DAYS = tableOf("namedDays");
const HOLIDAYS = tableOf("holidays");
const WEEKDAYS = tableOf("weekdays");
const DOUBTFUL_WEEKDAYS = tableOf("doubtfulWeekdays");
const WEEKDAY_SHIFTS = tableOf("weekdayShifts");
const STRETCHES = tableOf("stretches");
const DIRECTIONS = tableOf("directions");
const DURATION_UNITS = tableOf("durationUnits");
const MONTHS = tableOf("months");
const ARTICLE = wordsOf("indefiniteArticle");
const BARE_UNITS = wordsOf("bareUnits");
const COUNTED_FROM = wordsOf("countedFrom");
const LASTING = wordsOf("lasting");
const AFTER_NEXT = wordsOf("afterNext");
const AHEAD = wordsOf("ahead");
const CUES = wordsOf("onDate", "atTime", "rangeWords", "openedRangeWords", "itIs");

type Count = { value: number; unit: DurationUnit; end: number };

/** "two weeks", "a week", or the bare "неделю". */
function readCount(source: Source, at: number): Count | undefined {
  const { text } = source;
  const named = readNamedDuration(source, at);
  if (named) return named;
  const numeral = readNumeral(source, at);
  const end = numeral?.end ?? ARTICLE.at(text, at)?.end ?? (BARE_UNITS.at(text, at) && at);
  if (end === undefined || numeral?.ordinal) return undefined;
  const unit = DURATION_UNITS.at(text, source.afterSpace(end));
  return unit && { value: numeral?.value ?? 1, unit: unit.meaning, end: unit.end };
}

function dayAfter(from: Day, { value, unit }: Count, direction: number): Day | undefined {
  if (value > 1000) return undefined;
  if (unit === "day" || unit === "week")
    return from + Math.round(value * (unit === "week" ? 7 : 1)) * direction;
  if (unit !== "month" || !Number.isInteger(value)) return undefined;
  const parts = shiftMonths(partsOf(from), value * direction);
  return dayFrom({ ...parts, day: Math.min(parts.day, daysInMonth(parts.year, parts.month)) });
}

/** "A week from Friday". After "for" it is a stay that begins on Friday. */
function readFromNamedDay(source: Source, start: number, count: Count): DateValue | undefined {
  const from = COUNTED_FROM.at(source.text, source.afterSpace(count.end));
  if (!from || count.unit !== "week" || LASTING.before(source.text, start)) return undefined;
  const base = readNamedDay(source, source.afterSpace(from.end));
  const day = base?.relative ? dayAfter(dayOf(base.iso), count, 1) : undefined;
  return base && day !== undefined ? relativeDate(source, start, base.end, day) : undefined;
}

function readCounted(source: Source, start: number): DateValue | undefined {
  const ahead = AHEAD.at(source.text, start);
  const count = readCount(source, ahead ? source.afterSpace(ahead.end) : start);
  if (!count) return undefined;
  const direction = DIRECTIONS.at(source.text, source.afterSpace(count.end));
  if (!direction && !ahead) return readFromNamedDay(source, start, count);
  // "через неделю назад" means back in a week.
  const sign = ahead ? 1 : (direction?.meaning ?? 1);
  const day = dayAfter(source.today, count, sign);
  if (day === undefined) return undefined;
  const end = direction?.meaning === sign ? direction.end : count.end;
  return { ...relativeDate(source, start, end, day), daysAhead: day - source.today };
}

/** A form such as "sat" or "среда" is a weekday with a cue before it, or in brackets, or beside a number. */
function doubtfulWeekday(source: Source, at: number): ReturnType<typeof WEEKDAYS.at> {
  const { text } = source;
  const found = DOUBTFUL_WEEKDAYS.at(text, at);
  if (!found) return undefined;
  if (text[at - 1] === "(" && /[)・]/.test(text.charAt(found.end))) return found;
  if (source.isJapanese(at)) return undefined;
  const next = source.afterSpace(found.end + (source.match(/[.,]{0,2}/y, found.end)?.[0].length ?? 0));
  const previous = /[,–-]/.test(text.charAt(at - 2)) ? at - 2 : at;
  const besideDate =
    isDigit(text, next) ||
    MONTHS.at(text, next) ||
    isDigit(text, previous - 1) ||
    isDigit(text, previous - 2) ||
    MONTHS.before(text, previous);
  return besideDate || CUES.before(text, at) || WEEKDAY_SHIFTS.before(text, at) ? found : undefined;
}

function readWeekday(source: Source, start: number): DateValue | undefined {
  const shift = WEEKDAY_SHIFTS.at(source.text, start);
  const at = shift ? source.afterSpace(shift.end) : start;
  const found = WEEKDAYS.at(source.text, at) ?? doubtfulWeekday(source, at);
  if (!found) return undefined;
  const { today } = source;
  const weekday = found.meaning;
  const coming = nextWeekday(today, weekday);
  const inWeek = mondayOf(today) + weekday - 1;
  const afterNext = AFTER_NEXT.at(source.text, source.afterSpace(found.end));
  const readings = (): Day[] => {
    if (afterNext) return [nextWeekday(today + 1, weekday) + 7, inWeek + 14];
    if (shift?.meaning === 1) return [inWeek + 7, nextWeekday(today + 1, weekday)];
    if (shift?.meaning === -1) return [coming - 7, inWeek - 7];
    return [coming, nextWeekday(today + 1, weekday)];
  };
  const [likely = coming, other = likely] = readings();
  return {
    ...relativeDate(source, start, afterNext?.end ?? found.end, likely),
    weekday,
    ...(!shift && !afterNext && { anyWeek: true }),
    ...(other !== likely && { alternatives: [isoOf(other)] }),
  };
}

function readNamedDay(source: Source, start: number): DateValue | undefined {
  const named = NAMED_DAYS.at(source.text, start);
  if (named) return relativeDate(source, start, named.end, source.today + named.meaning);
  const holiday = HOLIDAYS.at(source.text, start);
  if (!holiday) return readWeekday(source, start);
  const [month, day] = holiday.meaning;
  return writtenDate(source, start, holiday.end, { month, day });
}

function daysOf({ of, ahead }: Stretch, today: Day): [Day, Day] {
  const monday = mondayOf(today) + 7 * ahead;
  if (of === "week") return [monday, monday + 6];
  if (of === "weekend") return [monday + 5, monday + 6];
  const now = partsOf(today);
  const first =
    of === "month" ? shiftMonths({ ...now, day: 1 }, ahead) : { year: now.year + ahead, month: 1, day: 1 };
  return [dayFrom(first), dayFrom(shiftMonths(first, of === "month" ? 1 : 12)) - 1];
}

/** A day or period counted from today. */
export function readRelativeDate(source: Source, start: number): DateValue | PeriodValue | undefined {
  const stretch = STRETCHES.at(source.text, start);
  if (stretch) return period(source, start, stretch.end, ...daysOf(stretch.meaning, source.today));
  return readNamedDay(source, start) ?? readCounted(source, start);
}
