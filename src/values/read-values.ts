import { readCode, readLink, readNumericCode, startsCode } from "./codes.js";
import { completeDates, markDateRanges } from "./date-context.js";
import { readNamedDuration } from "./durations.js";
import { isDigit, isLetter } from "./lexicon.js";
import { readMarkedDate } from "./marked-dates.js";
import { readNumericDate } from "./numeric-dates.js";
import { readQuantity } from "./quantities.js";
import { completeRanges } from "./ranges.js";
import { readRelativeDate } from "./relative-dates.js";
import { Source } from "./source.js";
import { readSpelledDate } from "./spelled-dates.js";
import { readTime, skipOffset } from "./times.js";
import type { ReadOptions, Value } from "./types.js";
import { anyOf, wordsOf } from "./vocabulary.js";
import { joinWeekdays } from "./weekdays.js";

const IDIOMS = wordsOf("idioms");
/** All that can begin a value. */
const OPENERS = anyOf(
  [
    ...([
      "cardinals",
      "loneNumbers",
      "ordinals",
      "multipliers",
      "shares",
      "currencies",
      "durations",
    ] as const),
    ...([
      "dayParts",
      "namedTimes",
      "hourOffsets",
      "months",
      "monthParts",
      "weekdays",
      "doubtfulWeekdays",
    ] as const),
    ...(["weekdayShifts", "namedDays", "holidays", "stretches", "eras"] as const),
  ],
  ["minus", "labels", "last", "ahead", "indefiniteArticle", "minutesShort"],
);
const BARE_NUMBER = /[1-9]\d{0,14}(?=[,;]?(?:\n|$)| ?\||[,;] ?["'])/y;

function readWords(source: Source, at: number): Value | undefined {
  return (
    readMarkedDate(source, at) ??
    readSpelledDate(source, at) ??
    readRelativeDate(source, at) ??
    readTime(source, at) ??
    readNamedDuration(source, at) ??
    readQuantity(source, at)
  );
}

function readFromDigit(source: Source, at: number): Value | undefined {
  if (source.match(BARE_NUMBER, at)) return readQuantity(source, at);
  const exact = readNumericDate(source, at) ?? readNumericCode(source, at) ?? readLink(source, at);
  if (exact) return exact;
  const value = readWords(source, at);
  const mayBeCode = value && value.kind !== "time" && startsCode(source, at, value.end);
  return (mayBeCode && readCode(source, at)) || value;
}

function endOfWord(text: string, start: number): number {
  let end = start;
  while (isLetter(text, end)) end++;
  return end;
}

function readFromLetter(source: Source, at: number, wordEnd: number): Value | undefined {
  const { text } = source;
  const mayGoOn = wordEnd < text.length && text[wordEnd] !== " " && source.isWordPart(wordEnd + 1);
  const link = mayGoOn || text[wordEnd] === ":" || isDigit(text, wordEnd) ? readLink(source, at) : undefined;
  if (link) return link;
  const isShortCapitals = wordEnd - at <= 3 && source.isCapital(wordEnd - 1);
  const value = isShortCapitals || OPENERS.at(text, at) ? readWords(source, at) : undefined;
  if (value && !source.isWordPart(value.end)) return value;
  if (!mayGoOn && !isShortCapitals && !isDigit(text, wordEnd)) return value;
  return readNumericCode(source, at) ?? readCode(source, at) ?? value;
}

function readFromSign(source: Source, at: number): Value | undefined {
  if (source.text[at] === "+") return readNumericCode(source, at) ?? readQuantity(source, at);
  if (source.text[at] === "-")
    return readNumericDate(source, at + 1) || readTime(source, at + 1) ? undefined : readQuantity(source, at);
  return OPENERS.at(source.text, at) ? readWords(source, at) : undefined;
}

function scan(source: Source): Value[] {
  const { text } = source;
  const values: Value[] = [];
  for (let at = 0; at < text.length; ) {
    // The "T" of a timestamp only separates its date from its time.
    if (text[at] === " " || (text[at] === "t" && isDigit(text, at - 1) && isDigit(text, at + 1))) {
      at++;
      continue;
    }
    const skipped = isDigit(text, at) ? undefined : (IDIOMS.at(text, at)?.end ?? skipOffset(source, at));
    const wordEnd = endOfWord(text, at);
    let value: Value | undefined;
    if (skipped === undefined) {
      if (wordEnd > at) value = readFromLetter(source, at, wordEnd);
      else value = isDigit(text, at) ? readFromDigit(source, at) : readFromSign(source, at);
    }
    if (value) values.push(value);
    at = value?.end ?? skipped ?? Math.max(wordEnd, at + 1);
  }
  return values;
}

/**
 * Every value in a Russian, English or Japanese text, in order and without overlaps.
 * No reader looks further than a fixed distance, so time grows with the text's length.
 */
export function readValues(text: string, options: ReadOptions = {}): Value[] {
  const source = new Source(text, options);
  const found = scan(source);
  if (found.length < 2 && !source.preferDates) return found;
  const values = joinWeekdays(source, completeDates(source, found));
  markDateRanges(source, values);
  completeRanges(source, values);
  return values;
}
