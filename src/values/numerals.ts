import { isDigit, isLetter } from "./lexicon.js";
import type { Numeral, Source } from "./source.js";
import { tableOf, wordsOf } from "./vocabulary.js";

const CARDINALS = tableOf("cardinals");
const LONE_NUMBERS = tableOf("loneNumbers");
const ORDINALS = tableOf("ordinals");
const MULTIPLIERS = tableOf("multipliers");
const SHORT_MULTIPLIERS = tableOf("shortMultipliers");
const ENDINGS = tableOf("endings");
const FRACTIONS = tableOf("fractions");
const UNIT_LIKE_WORDS = wordsOf("unitLikeWords");
const NUMBER_AND = wordsOf("andInNumber");
const NUMBER_WORDS = tableOf("cardinals", "loneNumbers", "ordinals", "multipliers");
const CONTINUATIONS = tableOf("multipliers", "shortMultipliers", "fractions");
const DECIMAL_POINT = wordsOf("decimalPoint");

const GROUPED =
  /([1-9]\d{0,2}(?:([ ,.'])\d{3}(?:\2\d{3}){0,5})|[1-9]\d?(?:,\d\d){1,4},\d{3})(?!\d)(?:(?:(?!\2)[.,]|(?<=,\d{3})\.)(\d{1,20}))?/y;
// "1,2,3" is a list, so a comma is a decimal point only where no other follows.
const PLAIN = /(\d{1,40})(?:\.(\d{1,20})|(?<!\d,\d{1,3}),(\d{1,20})(?!\d|,\d))?/y;

/** Removes the binary noise of a product such as 2.3 × 1000. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15));
}

function decimal(whole: string, fraction: string | undefined, end: number): Numeral {
  const value = Number(fraction ? `${whole}.${fraction}` : whole);
  const precision = fraction ? 1 / 10 ** fraction.length : 1;
  return { value, precision, spelled: false, end, scale: 1, ordinal: false, alternative: undefined };
}

function readDigits(source: Source, at: number): Numeral | undefined {
  if (!isDigit(source.text, at)) return undefined;
  const grouped = source.match(GROUPED, at);
  const match = grouped ?? source.match(PLAIN, at);
  if (!match) return undefined;
  const end = at + match[0].length;
  const whole = match[1] ?? "";
  if (!grouped) return decimal(whole, match[2] ?? match[3], end);

  const asWhole = decimal(whole.replace(/\D/g, ""), match[3], end);
  if (match[3] !== undefined || whole.length > 7 || !/^\d+[.,]\d{3}$/.test(whole)) return asWhole;
  const asFraction = decimal(whole.slice(0, -4), whole.slice(-3), end);
  const [likely, other] = match[2] === "," ? [asWhole, asFraction] : [asFraction, asWhole];
  likely.alternative = { value: other.value, precision: other.precision };
  return likely;
}

/** Adds up "two thousand five hundred" or "2万4800" part by part. */
class Sum {
  #parts: number[] = [];
  /** A further part must be smaller than this. */
  room = Number.POSITIVE_INFINITY;
  precision = 1;
  scale = 1;
  isOrdinal = false;

  get value(): number {
    return tidy(this.#parts.reduce((sum, part) => sum + part, 0));
  }

  get isEmpty(): boolean {
    return this.#parts.length === 0;
  }

  add(value: number, precision: number, room: number): void {
    this.#parts.push(value);
    this.precision = precision;
    this.room = room;
    this.scale = 1;
  }

  /** False when the multiplier cannot continue this number, as the second of "thousand thousand". */
  multiply(by: number, mayStandAlone: boolean): boolean {
    const kept = this.#parts.filter((part) => part >= by);
    const factor = this.#parts.slice(kept.length).reduce((sum, part) => sum + part, 0);
    if (by === this.scale) return false;
    if (factor > 0 && kept.every((part) => part > factor * by)) {
      this.#parts = [...kept, factor * by];
      this.precision = tidy(this.precision * by);
    } else if (kept.length === 1 && this.#parts.length === 1 && this.scale === 1) {
      this.#parts = [this.value * by];
      this.precision = tidy(this.precision * by);
    } else if (mayStandAlone && factor === 0 && by < this.room) {
      this.#parts.push(by);
      this.precision = by;
    } else return false;
    this.room = by;
    this.scale = by;
    return true;
  }
}

/** A word spelled like a unit is a preposition when another word follows it. */
export function isPreposition(source: Source, at: number): boolean {
  const word = UNIT_LIKE_WORDS.at(source.text, at);
  return word !== undefined && source.text[word.end] === " " && source.isWordPart(word.end + 1);
}

function roomAfter(word: number): number {
  if (word >= 100) return 100;
  return word >= 20 ? 10 : 0;
}

function takeMultiplier(source: Source, sum: Sum, from: number, at: number): number | undefined {
  const full = MULTIPLIERS.at(source.text, at);
  if (full) return sum.multiply(full.meaning, sum.isEmpty || source.isJapanese(at)) ? full.end : undefined;
  const short = sum.isEmpty ? undefined : SHORT_MULTIPLIERS.at(source.text, at);
  if (!short || isDigit(source.text, short.end)) return undefined;
  if (at > from && isPreposition(source, at)) return undefined;
  return sum.multiply(short.meaning, false) ? short.end : undefined;
}

/** Digits go on after a multiplier in "2万4800" and "1 млн 200 тыс.", but not in "3 тысячи 25 августа". */
function takeDigits(source: Source, sum: Sum, from: number, at: number): number | undefined {
  const digits = sum.scale > 1 ? readDigits(source, at) : undefined;
  if (!digits || digits.value >= sum.room) return undefined;
  const next = source.afterSpace(digits.end);
  const scaled = MULTIPLIERS.at(source.text, next) ?? SHORT_MULTIPLIERS.at(source.text, next);
  const continues = scaled ? scaled.meaning < sum.room : sum.room === 1000 && digits.value >= 100;
  if (at > from && !continues) return undefined;
  sum.add(digits.value, digits.precision, 0);
  return digits.end;
}

function takeWord(source: Source, sum: Sum, at: number): number | undefined {
  const and = sum.scale === 100 || sum.scale === 1000 ? NUMBER_AND.at(source.text, at) : undefined;
  const word = CARDINALS.at(source.text, and ? source.afterSpace(and.end) : at);
  if (!word || word.meaning >= sum.room) return undefined;
  // "under five thousand and two adults" holds two numbers.
  if (and && sum.scale > 100 && word.meaning < 10) return undefined;
  sum.add(word.meaning, Number.isInteger(word.meaning) ? 1 : 0.1, roomAfter(word.meaning));
  return word.end;
}

function takeFraction(source: Source, sum: Sum, at: number, spelled: boolean): number | undefined {
  if (sum.isEmpty || sum.precision !== 1) return undefined;
  const fraction = FRACTIONS.at(source.text, at);
  const point = spelled ? DECIMAL_POINT.at(source.text, at) : undefined;
  const digit = point && CARDINALS.at(source.text, source.afterSpace(point.end));
  if (!fraction && !(digit && digit.meaning < 10)) return undefined;
  sum.add(fraction?.meaning ?? (digit?.meaning ?? 0) / 10, 0.1, 0);
  return (fraction ?? digit)?.end;
}

/** Reads on from what `sum` holds, and tells where the number ends. */
function readParts(source: Source, sum: Sum, from: number, spelled: boolean): number {
  for (let end = from; ; ) {
    const at = sum.isEmpty ? end : source.afterJoint(end);
    const ordinal =
      sum.isEmpty || sum.room === 10 || sum.room === 100 ? ORDINALS.at(source.text, at) : undefined;
    if (ordinal && ordinal.meaning < sum.room) {
      sum.add(ordinal.meaning, 1, 0);
      sum.isOrdinal = true;
      return ordinal.end;
    }
    const next =
      takeMultiplier(source, sum, end, at) ??
      takeFraction(source, sum, at, spelled) ??
      takeDigits(source, sum, end, at) ??
      takeWord(source, sum, at);
    if (next === undefined) return end;
    end = next;
  }
}

function readCompound(source: Source, start: number, digits: Numeral | undefined): Numeral | undefined {
  const lone = digits ? undefined : LONE_NUMBERS.at(source.text, start);
  const sum = new Sum();
  if (digits) sum.add(digits.value, digits.precision, 0);
  if (lone) sum.add(lone.meaning, 1, 0);
  const end = readParts(source, sum, digits?.end ?? lone?.end ?? start, !digits);
  if (sum.isEmpty || digits?.end === end) return digits;
  const { value, precision, scale, isOrdinal } = sum;
  const ratio = digits?.alternative && digits.alternative.value / digits.value;
  const alternative = ratio ? { value: tidy(value * ratio), precision: tidy(precision * ratio) } : undefined;
  return { value, precision, spelled: !digits, end, scale, ordinal: isOrdinal, alternative };
}

function parseNumeral(source: Source, start: number): Numeral | undefined {
  const { text } = source;
  const digits = readDigits(source, start);
  const isCompound = digits
    ? CONTINUATIONS.at(text, source.afterJoint(digits.end))
    : NUMBER_WORDS.at(text, start);
  const numeral = isCompound ? readCompound(source, start, digits) : digits;
  const ending = numeral && (digits || source.isJapanese(start)) ? ENDINGS.at(text, numeral.end) : undefined;
  if (numeral && ending && !(isLetter(text, ending.end - 1) && isDigit(text, ending.end))) {
    numeral.end = ending.end;
    numeral.ordinal = ending.meaning;
  }
  return numeral;
}

/** A number in digits, words or both, with its multipliers and ordinal ending. */
export function readNumeral(source: Source, start: number): Readonly<Numeral> | undefined {
  if (source.latestNumeral?.start !== start)
    source.latestNumeral = { start, numeral: parseNumeral(source, start) };
  return source.latestNumeral.numeral;
}
