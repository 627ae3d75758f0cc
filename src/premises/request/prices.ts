import type { MoneyValue, NumberValue, Value } from "../../values/types.js";
import type { Range } from "../cue.js";
import { cue } from "../vocabulary.js";
import { unlifted } from "./stance.js";
import { isCount, type Wording } from "./wording.js";

export type Basis = "night" | "person" | "all" | "total" | "way";

export type Price = Range & {
  amounts: number[];
  currencies: readonly string[] | undefined;
  bound: "max" | "min" | "either";
  /** What the user said that it covers. */
  bases: Basis[];
};

type Amount = MoneyValue | NumberValue;

const AT_MOST = cue("atMost");
const AT_MOST_AFTER = cue("atMostAfter");
const AT_LEAST = cue("atLeast");
const AT_LEAST_AFTER = cue("atLeastAfter");
const ABOVE = cue("above");
const TOO_DEAR = cue("tooDear");
const COMPARED_PRICE = cue("comparedPrice");
const COUNTED = cue("things", "person", "ticket", "adult", "child", "stars");
const LIMIT = cue("atMost", "above", "budget");
const HEADCOUNT = cue("headcount");
const BUDGET = cue("budget");
const OTHER_MONEY = cue("otherMoney");
const NOT_MONEY = cue("notMoney");
const NUMBERING = cue("numbering");
const RATING = cue("rating");
const UNIT_PRICE = cue("unitPrice");
const UNIT_PRICE_AFTER = cue("unitPriceAfter");
const BASES = [
  ["night", cue("perNight")],
  ["person", cue("perPerson")],
  ["all", cue("forAll")],
  ["total", cue("inTotal")],
  ["way", cue("eachWay")],
] as const;

/** A bare number below this is a count or a score. */
const SMALLEST_BARE_PRICE = 20;
/** From here on a number is a price even where nothing speaks of money. */
const SMALLEST_UNCUED_PRICE = 500;
/** A number written to the hundred or more coarsely, as "3k" is, names no flight or room. */
const ROUND_PRECISION = 100;
/** How near to a price, in characters, the words for its basis must stand when they do not directly follow it. */
const BASIS_REACH = 40;

/** The "one" of "5000 for one night" or "per one person", which counts neither nights nor people. */
export function isUnitOfPrice(wording: Wording, count: Range & { value: number }): boolean {
  return (
    count.value === 1 && (wording.follows(count, UNIT_PRICE) || wording.precedes(count, UNIT_PRICE_AFTER))
  );
}

/** "Under three and a half" leaves the thousands unsaid, or says them in slang, unless it speaks of a score. */
function isInThousands(wording: Wording, value: NumberValue): boolean {
  if (value.value >= SMALLEST_BARE_PRICE || RATING.in(wording.clause(value))) return false;
  const isBeside = wording.follows(value, LIMIT) || wording.precedes(value, AT_MOST_AFTER);
  const isLimit =
    isBeside ||
    (wording.countsNothing(value) && BUDGET.in(wording.after(value)) && !wording.follows(value, HEADCOUNT));
  return isLimit && !wording.precedes(value, COUNTED);
}

function isAmount(wording: Wording, value: Value): value is Amount {
  if (value.kind !== "number") return value.kind === "money";
  if (!isCount(value) || wording.precedes(value, NOT_MONEY)) return false;
  if (value.value < SMALLEST_BARE_PRICE) return isInThousands(wording, value);
  return value.value >= SMALLEST_UNCUED_PRICE || wording.countsNothing(value);
}

function boundOf(wording: Wording, value: Amount, next: Amount | undefined): Price["bound"] | undefined {
  if (next && wording.formRange(value, next)) return "min";
  // "Over 5000" is a floor, but more often what the rest of the sentence rules out.
  if (wording.follows(value, ABOVE)) return "either";
  if (wording.follows(value, AT_LEAST) || wording.precedes(value, AT_LEAST_AFTER))
    return TOO_DEAR.in(wording.sentenceAfter(value, next?.start)) ? "max" : "min";
  return wording.follows(value, AT_MOST) || wording.precedes(value, AT_MOST_AFTER) ? "max" : undefined;
}

function basesOf(wording: Wording, value: Amount, previous?: Amount, next?: Amount): Basis[] {
  const basesIn = (text: string): Basis[] =>
    BASES.filter(([, words]) => words.in(text)).map(([basis]) => basis);
  const after = basesIn(wording.after(value, next?.start));
  const near =
    after.includes("total") || after.includes("night")
      ? after
      : [...after, ...basesIn(wording.before(value, previous?.end).slice(-BASIS_REACH))];
  return near.length > 0 ? near : basesIn(wording.sentenceAfter(value, next?.start).slice(0, BASIS_REACH));
}

/** A number with no currency is a price unless something says otherwise. */
function isOtherNumber(wording: Wording, value: NumberValue, clause: string): boolean {
  if (isInThousands(wording, value)) return false;
  if (value.precision < ROUND_PRECISION && wording.follows(value, NUMBERING)) return true;
  return value.value < SMALLEST_UNCUED_PRICE && !BUDGET.in(clause) && !wording.isReply(value);
}

/** Whether an amount with no word such as "under" beside it is a cap all the same. */
function isImpliedCap(wording: Wording, value: Amount, previous?: Amount, next?: Amount): boolean {
  const clause = `${wording.before(value, previous?.end)} ${wording.after(value, next?.start)}`;
  // "I paid 6000 last time, and want nothing dearer" makes a limit of other money.
  if (OTHER_MONEY.in(clause)) return COMPARED_PRICE.in(wording.sentenceAfter(value, next?.start));
  return value.kind === "money" || !isOtherNumber(wording, value, clause);
}

function amountsOf(wording: Wording, value: Amount): number[] {
  const { alternative } = value;
  return [
    value.value,
    ...(alternative && alternative.precision >= 1 ? [alternative.value] : []),
    ...(value.kind === "number" && isInThousands(wording, value) ? [value.value * 1000] : []),
  ];
}

/** The limits that the user set on a price. */
export function readPrices(wording: Wording): Price[] {
  const amounts = wording.values.filter((value) => isAmount(wording, value));
  const prices = amounts.flatMap((value, index): Price | [] => {
    const [previous, next] = [amounts[index - 1], amounts[index + 1]];
    const bound = boundOf(wording, value, next);
    if (!bound && !isImpliedCap(wording, value, previous, next)) return [];
    return {
      start: value.start,
      end: value.end,
      amounts: amountsOf(wording, value),
      currencies: value.kind === "money" ? value.currencies : undefined,
      bound: bound ?? "max",
      bases: basesOf(wording, value, previous, next),
    };
  });
  return unlifted(wording, prices, BUDGET);
}
