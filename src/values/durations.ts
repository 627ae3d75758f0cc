import { type Found, isDigit } from "./lexicon.js";
import { isPreposition, readNumeral, tidy } from "./numerals.js";
import type { Numeral, Source } from "./source.js";
import type { Amount, DurationUnit, DurationValue } from "./types.js";
import { tableOf, wordsOf } from "./vocabulary.js";

const DURATION_UNITS = tableOf("durationUnits");
const DURATIONS = tableOf("durations");
const MINUTE_MARKS = wordsOf("minuteMarks");
const AND = wordsOf("and");
const FRACTIONS = tableOf("fractions");

export const SECONDS: Record<DurationUnit, number> = {
  ms: 0.001,
  second: 1,
  minute: 60,
  hour: 3600,
  day: 86_400,
  night: 86_400,
  week: 604_800,
  month: 2_592_000,
  year: 31_536_000,
};

const SMALLER: Partial<Record<DurationUnit, DurationUnit>> = {
  week: "day",
  day: "hour",
  hour: "minute",
  minute: "second",
};

/** `expected` is the unit that would continue a duration: after hours, "m" is minutes and not metres. */
function unitAfter(
  source: Source,
  numeralEnd: number,
  expected?: DurationUnit,
): Found<DurationUnit> | undefined {
  const { text } = source;
  const at = source.afterJoint(numeralEnd);
  const mark = expected === "minute" ? MINUTE_MARKS.at(text, at) : undefined;
  if (mark) return { meaning: "minute", end: mark.end };
  return at > numeralEnd && isPreposition(source, at) ? undefined : DURATION_UNITS.at(text, at);
}

function duration(
  source: Source,
  start: number,
  end: number,
  amount: Amount,
  unit: DurationUnit,
): DurationValue {
  const seconds = tidy(amount.value * SECONDS[unit]);
  return { kind: "duration", ...source.span(start, end), ...amount, unit, seconds };
}

export function readDuration(
  source: Source,
  start: number,
  numeral: Numeral,
  amount: Amount,
): DurationValue | undefined {
  const first = unitAfter(source, numeral.end);
  if (!first) return undefined;
  let { meaning: unit, end } = first;
  let total = amount;
  for (let smaller = SMALLER[unit]; smaller; smaller = SMALLER[unit]) {
    const abbreviated = source.text[end] === "." && isDigit(source.text, source.afterSpace(end + 1));
    const at = source.afterSpace(abbreviated ? end + 1 : end);
    const fraction = FRACTIONS.at(source.text, at);
    if (fraction) {
      const value = total.value + fraction.meaning;
      return duration(source, start, fraction.end, { ...total, value, precision: 0.1 }, unit);
    }
    const part = readNumeral(source, source.afterSpace(AND.at(source.text, at)?.end ?? at));
    const next = part && unitAfter(source, part.end, smaller);
    const ratio = SECONDS[unit] / SECONDS[smaller];
    if (!part || next?.meaning !== smaller || part.value >= ratio) break;
    const value = tidy(total.value * ratio + part.value);
    total = { value, precision: part.precision, approximate: total.approximate, spelled: total.spelled };
    unit = smaller;
    end = next.end;
  }
  return duration(source, start, end, total, unit);
}

/** A duration with no numeral, such as "half an hour". */
export function readNamedDuration(source: Source, start: number): DurationValue | undefined {
  const found = DURATIONS.at(source.text, start);
  if (!found) return undefined;
  const [value, unit] = found.meaning;
  return duration(source, start, found.end, { value, precision: 1, approximate: false, spelled: true }, unit);
}
