import { amountMatches } from "../../values/compare.js";
import type { DateValue, TimeValue } from "../../values/types.js";
import type { Statement, Written } from "../answer/statement.js";
import { type Day, dayOfIso, type Fact, linkKey, looseCodeKey, quantityIn } from "../evidence/fact.js";
import type { FactIndex } from "../evidence/fact-index.js";
import type { Field } from "../evidence/field.js";
import type { Concept } from "../languages/language.js";
import { cues } from "../languages/lexicon.js";
import { type Dimension, inBaseUnit, MINUTES_A_DAY, type Quantity, sameCurrency } from "../quantity.js";

/** "About half an hour" may be this far off. */
const ROUGH_TIME = 0.08;
const TIDY_PRICE = 0.005;
/** A bare number in such a field is no sum of money, share or length of time. */
const COUNTS: Concept[] = ["rating", "reviews", "stars", "comments", "population", "results"];
const NOT_MONEY: Concept[] = [
  ...COUNTS,
  "party",
  "quantity",
  "stock",
  "stops",
  "distance",
  "area",
  "weight",
  "age",
  "floor",
];
/** Words that leave no doubt which field is meant. */
const EXCLUSIVE: Concept[] = ["rating", "reviews", "stars", "comments"];

export function isMoment(concept: Concept): boolean {
  return concept === "departure" || concept === "arrival" || concept === "checkIn" || concept === "checkOut";
}

function isCount(field: Field | undefined): boolean {
  return (
    field !== undefined &&
    !field.loose &&
    (field.isId ||
      field.isCount ||
      (field.concepts.length > 0 && field.concepts.every((concept) => COUNTS.includes(concept))))
  );
}

function unitlessReadings(written: Written, value: number, field: Field | undefined): number[] {
  // `pop: 0.55` is a probability, whatever else the key may stand for.
  const isFraction = value > 0 && value < 1;
  if ((isCount(field) && !isFraction) || (field && /^(?:page|limit|offset|per page)\b/.test(field.label)))
    return [];
  if (written.dimension === "percent") {
    const isShare = Math.abs(value) <= 1 || (!Number.isInteger(value) && Math.abs(value) < 5);
    return isShare ? [value * 100, value] : [value];
  }
  if (
    written.dimension === "seconds" &&
    (field?.concepts.includes("duration") || field?.label.endsWith(" min"))
  ) {
    return [value, ...[60, 1, 3600, 0.001].map((seconds) => (value * seconds) / written.factor)];
  }
  return written.factor === 1 ? [value] : [value, value / written.factor];
}

/** What a true quantity comes to in the unit that the answer uses; more than one when its own unit is not known. */
export function readingsOf(written: Written, actual: Quantity, field?: Field): number[] {
  if (written.dimension === actual.dimension) return [inBaseUnit(actual) / written.factor];
  if (written.dimension === "plain") {
    if (actual.dimension === "percent") return [actual.value, actual.value / 100];
    return actual.dimension === "money" ? [actual.value, inBaseUnit(actual)] : [actual.value];
  }
  const isNoMoney =
    field !== undefined &&
    !field.loose &&
    actual.dimension === "plain" &&
    field.concepts.some((concept) => NOT_MONEY.includes(concept));
  if (written.dimension === "money" && isNoMoney) return [];
  if (written.dimension === "star") return actual.dimension === "plain" ? [actual.value] : [];
  const isUnitless = actual.dimension === "plain" || (actual.dimension === "money" && !actual.currencies);
  return isUnitless ? unitlessReadings(written, actual.value, field) : [];
}

/** A price of 1,301.88 may be given as 1,300 even without an "about". */
function roundsTo({ dimension, value }: Written, actual: number): boolean {
  const isHundreds = dimension === "money" && value >= 1000 && value % 100 === 0;
  return isHundreds && Math.abs(actual - value) <= Math.min(50, value * TIDY_PRICE);
}

/** No rounding takes an amount further than this from the true value. */
function marginOf({ approximate, spelled }: Written, size: number, precision: number): number {
  return Math.max(precision, approximate || spelled ? size * ROUGH_TIME : Math.min(50, size * TIDY_PRICE));
}

/** A quick refusal, which spares most of thousands of formulas the full comparison. */
export function isFarFrom(written: Written, actual: Quantity): boolean {
  if (written.dimension !== actual.dimension || written.alternative) return false;
  const size = Math.abs(written.value);
  const gap = Math.abs(Math.abs(inBaseUnit(actual) / written.factor) - size);
  return gap > 2 * marginOf(written, size, written.precision);
}

/** Whether the amounts agree. The currency is not looked at. */
export function quantityFits(
  { quantity: written, value }: Statement,
  actual: Quantity,
  field?: Field,
): boolean {
  if (!written) return false;
  return readingsOf(written, actual, field).some((reading) => {
    // A fall of 5 is a change of -5.
    const keepsSign =
      value.text.startsWith("+") ||
      (written.value < 0 && written.dimension === "°") ||
      (written.value < 0 && field?.concepts.includes("temperature"));
    const signed = keepsSign ? reading : Math.abs(reading) * (written.value < 0 ? -1 : 1);
    const dropsCents =
      written.dimension === "money" && written.precision === 1 && Math.trunc(signed) === written.value;
    const isRoughTime =
      written.dimension === "seconds" &&
      (written.approximate || written.spelled) &&
      Math.abs(signed - written.value) <= written.value * ROUGH_TIME;
    return dropsCents || roundsTo(written, signed) || isRoughTime || amountMatches(written, signed);
  });
}

function quantityMatches(statement: Statement, written: Written, index: FactIndex): Fact[] {
  const { factor } = written;
  const scales = new Set([1, factor, 0.01, 100, factor / 60, factor / 3600, factor * 1000]);
  const near = [written, written.alternative ?? []].flat().flatMap(({ value, precision }) => {
    const size = Math.abs(value);
    const margin = marginOf(written, size, precision);
    return [...scales].flatMap((scale) => index.between((size - margin) * scale, (size + margin) * scale));
  });
  const gap = (fact: Fact): number => Math.abs((quantityIn(fact)?.value ?? 0) - written.value);
  return [...new Set(near)]
    .filter(
      (fact) =>
        fact.content.type === "quantity" && quantityFits(statement, fact.content.quantity, fact.field),
    )
    .sort((a, b) => gap(a) - gap(b));
}

export function minutesOf({ hour, minute }: TimeValue): number {
  return hour * 60 + minute;
}

/** "5:30" may be in the afternoon, but not in Russian, and "12:00" is never midnight. */
function mayBeLater({ twelveHour, hour, text }: TimeValue, words: string): boolean {
  return twelveHour && !(text.includes(":") && (hour === 12 || /[а-я]/.test(words)));
}

function timeMatches({ lead, trail, heading, role }: Statement, time: TimeValue, index: FactIndex): Fact[] {
  const mayBeLength = !cues.clock.ends(lead) && !role.some(isMoment);
  const readings = mayBeLater(time, lead + trail + heading)
    ? [minutesOf(time), (minutesOf(time) + 720) % MINUTES_A_DAY]
    : [minutesOf(time)];
  const roundsUp = ({ content }: Fact): boolean => content.type === "time" && content.seconds >= 30;
  const times = readings.flatMap((minutes) => [
    ...index.withKey("time", minutes),
    ...index.withKey("time", minutes - 1).filter(roundsUp),
  ]);
  // "7:11" is also a length of time, in hours or in minutes.
  const lengths = [minutesOf(time) * 60 + (time.second ?? 0), minutesOf(time)].flatMap((seconds) =>
    index.between(seconds, seconds),
  );
  return [
    ...times,
    ...(/^\d+:[\d:]+$/.test(time.text) && mayBeLength
      ? lengths.filter((fact) => quantityIn(fact)?.dimension === "seconds")
      : []),
  ];
}

export function sameDay(a: Day, b: Day): boolean {
  return (["year", "month", "day"] as const).every(
    (part) => a[part] === undefined || b[part] === undefined || a[part] === b[part],
  );
}

function dateMatches(date: DateValue, index: FactIndex): Fact[] {
  const others = (date.alternatives ?? []).map((iso) => ({ ...dayOfIso(iso), year: date.written.year }));
  return [date.relative ? dayOfIso(date.iso) : date.written, ...others].flatMap((day) =>
    index
      .withKey("date", day.day)
      .filter(({ content }) => content.type === "date" && sameDay(day, content.day)),
  );
}

function codeMatches(code: string, index: FactIndex): Fact[] {
  const key = looseCodeKey(code);
  const exact = [
    ...index.withKey("code", key),
    ...index.withKey("code", code.toUpperCase().replaceAll("-", "")),
  ];
  if (exact.length > 0) return exact;
  // "742K" may be a number after all.
  const [, digits, fraction = "", scale = ""] = /^(\d{1,3})(?:\.(\d+))?([KMB])$/.exec(code) ?? [];
  if (digits) {
    const step = 1000 ** ("KMB".indexOf(scale) + 1) / 10 ** fraction.length;
    const steps = Number(digits + fraction);
    return index.between((steps - 0.5) * step, (steps + 0.5) * step);
  }
  // So may "410kcal", in a unit that the reader does not know.
  const amount = /^[1-9]\d*(?:\.\d+)?(?=[a-z]{2,}$|[a-z]?[A-Z][a-z]+$)/.exec(code)?.[0];
  if (amount && !/^[\da-f]{7,}$/.test(code)) return index.between(Number(amount), Number(amount));
  // A commit is cited by its first characters, and 749У is spelled 749U abroad.
  if (/^[\da-f]{7,}$/i.test(code))
    return index
      .ofType("code")
      .filter(({ text }) => text.length >= 32 && text.toUpperCase().startsWith(code.toUpperCase()));
  return /^\d+[A-Z]$/.test(key)
    ? index.withKey("code", key.replace(/U$/, "Y").replace(/R$/, "P").replace(/S$/, "C"))
    : [];
}

function linkMatches(url: string, index: FactIndex): Fact[] {
  const key = linkKey(url);
  const exact = index.withKey("link", key);
  if (exact.length > 0 || /[/@]/.test(key)) return exact;
  // A site's bare name stands for any of its pages.
  const page = index.ofType("link").find(({ text }) => `.${linkKey(text).split("/")[0]}`.endsWith(`.${key}`));
  return page ? [page] : [];
}

/** A bare number can be the digits of a code ("train 25" for 025А), a year or a version. */
function numberAsLabel({ value, quantity }: Statement, index: FactIndex): Fact[] {
  if (value.kind !== "number" || quantity?.dimension !== "plain") return [];
  const digits = looseCodeKey(value.text);
  const isYear = /^(?:19|20)\d\d$/.test(value.text);
  return [
    ...index.withKey("code", digits),
    ...index.withKey("digits", digits),
    ...(isYear ? index.withKey("year", digits) : []),
  ];
}

/** "Departs 5.10" and "arrives 0700" are times of day. */
function numberAsClock({ value, role }: Statement, index: FactIndex): Fact[] {
  const [, hour, minute] = (role.some(isMoment) && /^(\d\d|\d(?=\.))\.?([0-5]\d)$/.exec(value.text)) || [];
  return hour ? index.withKey("time", Number(hour) * 60 + Number(minute)) : [];
}

/** A length of time that the result writes like a clock ("3:45"), or a time of day written like a length ("at 22 h 11 min"). */
function durationAsClock({ quantity, lead, value }: Statement, index: FactIndex): Fact[] {
  if (quantity?.dimension !== "seconds") return [];
  const seconds = inBaseUnit(quantity);
  const clocks = [...index.withKey("time", Math.floor(seconds / 60)), ...index.withKey("time", seconds)];
  const mayBeClock = cues.clock.ends(lead) || /^0\d|^\d+h\d\d$/.test(value.text);
  return clocks.filter(
    ({ field }) => field.concepts.includes("duration") || (mayBeClock && quantity.factor >= 60),
  );
}

/** "20日" is twenty days, or the 20th. */
function daysAsDate({ value }: Statement, index: FactIndex): Fact[] {
  return value.kind === "duration" && /^\d\d?日$/.test(value.text) ? index.withKey("date", value.value) : [];
}

/** The facts that have a statement's value, in any currency and whatever they belong to. */
export function sameValue(statement: Statement, index: FactIndex): Fact[] {
  const { value, quantity } = statement;
  if (quantity)
    return [
      ...quantityMatches(statement, quantity, index),
      ...numberAsLabel(statement, index),
      ...numberAsClock(statement, index),
      ...durationAsClock(statement, index),
      ...daysAsDate(statement, index),
    ];
  if (value.kind === "time") return timeMatches(statement, value, index);
  if (value.kind === "date") return dateMatches(value, index);
  if (value.kind === "period")
    return index
      .withKey("month", value.written.month)
      .filter(({ content }) => content.type === "date" && sameDay(value.written, content.day));
  if (value.kind === "code") return codeMatches(value.text, index);
  return value.kind === "link" ? linkMatches(value.url, index) : [];
}

export function inRightCurrency({ quantity }: Statement, fact: Fact): boolean {
  const actual = quantityIn(fact);
  return !quantity || !actual || sameCurrency(quantity, actual);
}

export function foundIn(statement: Statement, index: FactIndex): Fact | undefined {
  return sameValue(statement, index).find((fact) => inRightCurrency(statement, fact));
}

export function playsRole({ role, roleStems }: Statement, field: Field): boolean {
  return (
    field.concepts.some((concept) => role.includes(concept)) ||
    field.stems.some((stem) => roleStems.includes(stem))
  );
}

function isMeasurement(fact: Fact): boolean {
  const quantity = quantityIn(fact);
  if (!quantity) return false;
  const hasUnit =
    quantity.dimension !== "plain" && (quantity.dimension !== "money" || quantity.currencies !== undefined);
  const isInLabel = fact.field.loose && fact.place.pointer !== undefined && quantity.value <= 10;
  return (
    hasUnit ||
    isInLabel ||
    (!fact.field.loose && fact.field.concepts.some((concept) => EXCLUSIVE.includes(concept)))
  );
}

/** The 25 of a bag's "55 × 40 × 25" is no weight, where the results give weights in fields of their own. */
export function inRightUnit({ quantity }: Statement, facts: Fact[], measured: Set<Dimension>): Fact[] {
  const isPhysical = quantity && !["plain", "money", "percent", "seconds"].includes(quantity.dimension);
  if (!isPhysical || !measured.has(quantity.dimension)) return facts;
  return facts.filter(
    (fact) =>
      !fact.field.loose || fact.place.pointer === undefined || quantityIn(fact)?.dimension !== "plain",
  );
}

/** The 4 of "4 stars" is not confirmed by 4 photos, where the results tell the stars. */
export function inRightRole(statement: Statement, sameValued: Fact[], known: Set<Concept>): Fact[] {
  const { role, kind, counts } = statement;
  const facts = counts
    ? sameValued.filter((fact) => playsRole(statement, fact.field) || !isMeasurement(fact))
    : sameValued;
  const isExclusive =
    kind === "number" &&
    role.length > 0 &&
    role.every((concept) => EXCLUSIVE.includes(concept)) &&
    role.some((concept) => known.has(concept));
  // "4.5 stars" can be a rating.
  const wanted =
    role.includes("stars") && !(known.has("stars") && statement.quantity?.precision === 1)
      ? [...role, "rating"]
      : role;
  if (!isExclusive || statement.quantity?.dimension === "m") return facts;
  return facts.filter(
    (fact) =>
      fact.identifies || fact.field.loose || fact.field.concepts.some((concept) => wanted.includes(concept)),
  );
}
