import { exists, formatParts } from "./calendar.js";
import { monthPeriod, nextOccurrence, type WrittenDate, writtenDate } from "./date-values.js";
import { isPreposition } from "./numerals.js";
import type { Source } from "./source.js";
import type { DateValue, PeriodValue } from "./types.js";
import { tableOf, wordsOf } from "./vocabulary.js";

const MEASURES = tableOf("units", "currencies", "percents", "multipliers", "shortMultipliers", "dayParts");
const WEEKDAYS = tableOf("weekdays", "doubtfulWeekdays");
const ON_DATE = wordsOf("onDate");
const SCORE_LEADS = wordsOf("amountLeads");
const AT_TIME = wordsOf("atTime");

const YEAR_FIRST = /([12]\d{3})([-/.])(\d\d?)\2(\d\d?)(?!\d)/y;
const YEAR_AND_MONTH = /((?:19|20)\d\d)-(0[1-9]|1[0-2])(?![\d-])/y;
const YEAR_LAST = /(\d\d?)([-/.])(\d\d?)\2((?:19|20)\d\d|\d\d)(?!\d|[./]\d)/y;
const NO_YEAR = /(\d\d?)([./])(\d\d?)(?![\da-zа-я]|[./,:]\d)/y;

function isPlausible({ month = 0, day }: WrittenDate): boolean {
  return month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

/** Dots put the day first. With slashes the text's language decides, and the other order stays possible. */
function inLikelyOrder(source: Source, start: number, match: RegExpExecArray): DateValue | undefined {
  const [all, first, separator, second, yearText] = match;
  const year = yearText === undefined ? {} : { year: Number(yearText) + (yearText.length === 2 ? 2000 : 0) };
  const dayFirst = { ...year, month: Number(second), day: Number(first) };
  const monthFirst = { ...year, month: Number(first), day: Number(second) };
  const orders =
    source.script === "cyrillic" || separator === "-" ? [dayFirst, monthFirst] : [monthFirst, dayFirst];
  const [likely, other] = (separator === "." ? [dayFirst] : orders).filter(isPlausible);
  // Written out in full, a day or month that does not exist is a slip and still a date.
  if (!likely) return all.length === 10 ? writtenDate(source, start, start + 10, dayFirst) : undefined;
  const date = writtenDate(source, start, start + all.length, likely);
  const alternative = other && other.day !== likely.day && nextOccurrence(other, source.today);
  if (alternative && exists(alternative) && source.script === "latin")
    date.alternatives = [formatParts(alternative)];
  return date;
}

/** "25.08" and "9/10" are also a price and a rating, so something must speak for a date. */
function isShortDate(
  source: Source,
  start: number,
  [all, first = "", separator, second = ""]: RegExpExecArray,
): boolean {
  const { text } = source;
  // "8.5" is a score even in a request, though "12.9" may be a date there.
  if (separator === "." && second.length === 1 && !(source.preferDates && Number(first) > 10)) return false;
  if (separator === "/" && second === "10" && SCORE_LEADS.before(text, start)) return false;
  const next = source.afterSpace(start + all.length);
  if (MEASURES.at(text, next) && !isPreposition(source, next)) return false;
  if (WEEKDAYS.at(text, text[next] === "(" ? next + 1 : next)) return true;
  if (WEEKDAYS.before(text, text[start - 2] === "," ? start - 2 : start)) return true;
  if (separator === "." && source.script === "cyrillic" && AT_TIME.before(text, start)) return false;
  if (source.preferDates || /^0\d/.test(first)) return true;
  if (separator === ".")
    return source.script === "cyrillic" && (Number(first) > 12 || !!ON_DATE.before(text, start));
  if (second.startsWith("0")) return true;
  const isScore = (second === "5" || second === "10") && Number(first) <= Number(second);
  return !isScore && (source.script === "japanese" || ON_DATE.before(text, start) !== undefined);
}

/** A date in digits alone. */
export function readNumericDate(source: Source, start: number): DateValue | PeriodValue | undefined {
  const iso = source.match(YEAR_FIRST, start);
  if (iso) {
    const written = { year: Number(iso[1]), month: Number(iso[3]), day: Number(iso[4]) };
    const isDate = isPlausible(written) || (iso[2] === "-" && iso[0].length === 10);
    return isDate ? writtenDate(source, start, start + iso[0].length, written, written) : undefined;
  }
  const month = source.match(YEAR_AND_MONTH, start);
  if (month)
    return monthPeriod(source, start, start + 7, { year: Number(month[1]), month: Number(month[2]) });
  const full = source.match(YEAR_LAST, start);
  if (full) {
    // "1.2.30" is a version and "12-10-15" a serial number.
    const isDate = full[4]?.length === 4 || full[2] === "/" || /^(?:\d\d\.\d|\d\.0)\d\./.test(full[0]);
    return isDate ? inLikelyOrder(source, start, full) : undefined;
  }
  const short = source.match(NO_YEAR, start);
  return short && isShortDate(source, start, short) ? inLikelyOrder(source, start, short) : undefined;
}
