import { partsOf, shiftMonths } from "./calendar.js";
import { monthPeriod, writtenDate } from "./date-values.js";
import { readNumeral } from "./numerals.js";
import type { Source } from "./source.js";
import type { DateValue, PeriodValue } from "./types.js";
import { tableOf, wordsOf } from "./vocabulary.js";

const ERAS = tableOf("eras");
const STRETCHES = tableOf("stretches");
const MONTH_PARTS = tableOf("monthParts");
const FUNCTION_WORDS = wordsOf("functionWords");

type Part = { value: number; end: number };

function readMarked(source: Source, at: number, mark: string): Part | undefined {
  const numeral = readNumeral(source, at);
  const markAt = numeral && source.afterSpace(numeral.end);
  if (!markAt || source.text[markAt] !== mark || !Number.isInteger(numeral.value)) return undefined;
  return { value: numeral.value, end: markAt + 1 };
}

function afterPart(source: Source, part: Part | undefined, start: number): number {
  if (!part) return start;
  return source.text[part.end] === "の" ? part.end + 1 : source.afterSpace(part.end);
}

function readYear(source: Source, start: number): Part | undefined {
  const stretch = STRETCHES.at(source.text, start);
  if (stretch?.meaning.of === "year") {
    return { value: partsOf(source.today).year + stretch.meaning.ahead, end: stretch.end };
  }
  const era = ERAS.at(source.text, start);
  const year = readMarked(source, era?.end ?? start, "年");
  return year && (era || year.value > 1000)
    ? { ...year, value: year.value + (era?.meaning ?? 0) }
    : undefined;
}

/** With no month, "3日" is a day of the month before a particle or weekday, and otherwise three days. */
function isDayOfMonth(source: Source, start: number, { end }: Part): boolean {
  const { text } = source;
  if (/[間後前目分以]/.test(text.charAt(end)) || text[start - 1] === "泊") return false;
  if (
    /(?:から|~|–|-)$/.test(text.slice(Math.max(0, start - 2), start)) &&
    text.slice(Math.max(0, start - 8), start).includes("日")
  ) {
    return true;
  }
  return text[end] === "(" || (text[end] !== "で" && FUNCTION_WORDS.at(text, end) !== undefined);
}

/** A date whose parts carry their marks, as in 2026年8月25日. */
export function readMarkedDate(source: Source, start: number): DateValue | PeriodValue | undefined {
  if (source.script !== "japanese") return undefined;
  const year = readYear(source, start);
  const monthAt = afterPart(source, year, start);
  const stretch = source.isJapanese(monthAt) ? STRETCHES.at(source.text, monthAt) : undefined;
  const counted =
    stretch?.meaning.of === "month" && shiftMonths(partsOf(source.today), stretch.meaning.ahead);
  const month = counted ? { value: counted.month, end: stretch.end } : readMarked(source, monthAt, "月");
  if ((year && !month) || (month && (month.value < 1 || month.value > 12))) return undefined;

  const day = readMarked(source, afterPart(source, month, start), "日");
  const knownYear = counted ? counted.year : year?.value;
  const written = knownYear === undefined ? {} : { year: knownYear };
  if (month && day && day.value <= 39) {
    return writtenDate(source, start, day.end, { ...written, month: month.value, day: day.value });
  }
  if (month) {
    const part = MONTH_PARTS.at(source.text, month.end);
    return monthPeriod(
      source,
      start,
      part?.end ?? month.end,
      { ...written, month: month.value },
      part?.meaning,
    );
  }
  const isDate = day && day.value >= 1 && day.value <= 31 && isDayOfMonth(source, start, day);
  return isDate ? writtenDate(source, start, day.end, { day: day.value }) : undefined;
}
