import type { MoneyValue, NumberValue, Value } from "../../values/types.js";
import type { Range } from "../cue.js";
import { cue } from "../vocabulary.js";
import type { Wording } from "./wording.js";

export type Basis = "night" | "person" | "all" | "total";

export type Price = Range & {
  amounts: number[];
  currencies: readonly string[] | undefined;
  bound: "max" | "min";
  /** What the user said that it covers. */
  bases: Basis[];
};

const AT_MOST = cue("atMost");
const AT_MOST_AFTER = cue("atMostAfter");
const AT_LEAST = cue("atLeast");
const AT_LEAST_AFTER = cue("atLeastAfter");
const BUDGET = cue("budget");
const OTHER_MONEY = cue("otherMoney");
const NUMBERING = cue("numbering");
const RATING = cue("rating");
const REFUSAL = cue("refusal", "refusalAfter");
const BASES = [
  ["night", cue("perNight")],
  ["person", cue("perPerson")],
  ["all", cue("forAll")],
  ["total", cue("inTotal")],
] as const;

/** A bare number below this is a count or a score, unless the clause speaks of money. */
const SMALLEST_BARE_PRICE = 20;
const HEDGE = /(?:about|around|roughly|примерно|около|где то|~) ?$/;

function isAmount(value: Value): value is MoneyValue | NumberValue {
  return value.kind === "money" || (value.kind === "number" && !value.unit && !value.ordinal && !value.label);
}

function boundOf(
  wording: Wording,
  value: Range,
  before: string,
  next: Value | undefined,
): Price["bound"] | undefined {
  const after = wording.after(value);
  if (AT_MOST.closes(before) && !/(?:no|not|nothing) (?:below|under) $/.test(before)) return "max";
  if (AT_MOST_AFTER.opens(after)) return "max";
  // "Don't show me anything over 5000" is a cap.
  if (AT_LEAST.closes(before) || AT_LEAST_AFTER.opens(after)) {
    return REFUSAL.in(wording.clause(value)) ||
      /(?:^| )(?:не|not|can't|no) /.test(before.replace(/не (?:ниже|меньше|менее|дешевле)|no less/, "")) ||
      /^ (?:не |is too|уже дорого|слишком)/.test(after)
      ? "max"
      : "min";
  }
  const opensRange =
    next && isAmount(next) && /^ ?(?:[-–~]|to|and|и|до|から) ?$/.test(wording.between(value, next));
  return opensRange ? "min" : undefined;
}

function basesOf(
  wording: Wording,
  value: Value,
  previous: Value | undefined,
  next: Value | undefined,
): Basis[] {
  const near = `${wording.before(value, previous?.end)}|${wording.after(value, next?.start)}`;
  const bases: Basis[] = BASES.filter(([, words]) => words.in(near)).map(([basis]) => basis);
  const coversNights =
    /(?:за|на|for)(?: все| эти| the| all)? [^ ]+ (?:ноч|сут|дн|недел|night|day|week)|[2-9]泊で/.test(near);
  if (coversNights && !bases.includes("night")) bases.push("total");
  if (bases.length > 0) return bases;
  const aside = wording.sentenceAfter(value, next?.start).slice(0, 40);
  return BASES.filter(([, words]) => words.in(aside)).map(([basis]) => basis);
}

/** The limits that the user set on a price. */
export function readPrices(wording: Wording): Price[] {
  const amounts = wording.values
    .filter(isAmount)
    .filter((value) => value.kind === "money" || wording.countsNothing(value));
  const isLarge = (value: MoneyValue | NumberValue): boolean =>
    value.kind === "money" || value.value >= SMALLEST_BARE_PRICE;
  const large = amounts.filter(isLarge);
  return large.flatMap((value, index): Price[] => {
    const [previous, next] = [large[index - 1], large[index + 1]];
    const before = wording.before(value).replace(HEDGE, "");
    const bound = boundOf(wording, value, before, next);
    const clause = wording.before(value, previous?.end) + wording.after(value, next?.start);
    const bases = basesOf(wording, value, previous, next);
    if (!bound && OTHER_MONEY.in(clause)) return [];
    if (value.kind === "number") {
      const isNamed = !bound && value.precision < 100 && NUMBERING.closes(before);
      const endsRange = previous && /^ ?(?:[-–~]|to|and|и) ?$/.test(wording.between(previous, value));
      const isMoney =
        bound ||
        endsRange ||
        BUDGET.in(clause) ||
        bases.length > 0 ||
        value.precision >= 100 ||
        wording.isReply(value);
      if (isNamed || !isMoney || RATING.closes(before)) return [];
    }
    return [
      {
        start: value.start,
        end: value.end,
        amounts: [
          value.value,
          ...(value.alternative && value.alternative.precision >= 1 ? [value.alternative.value] : []),
        ],
        currencies: value.kind === "money" ? value.currencies : undefined,
        bound: bound ?? "max",
        bases,
      },
    ];
  });
}
