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

type Amount = MoneyValue | NumberValue;

const AT_MOST = cue("atMost");
const AT_MOST_AFTER = cue("atMostAfter");
const AT_LEAST = cue("atLeast");
const AT_LEAST_AFTER = cue("atLeastAfter");
const ABOVE = cue("above");
const TOO_MUCH = cue("without", "refusal", "refusalAfter", "tooMuch");
const BUDGET = cue("budget");
const OTHER_MONEY = cue("otherMoney");
const NOT_MONEY = cue("notMoney");
const NUMBERING = cue("numbering");
const RATING = cue("rating");
const BASES = [
  ["night", cue("perNight")],
  ["person", cue("perPerson")],
  ["all", cue("forAll")],
  ["total", cue("inTotal")],
] as const;

/** A bare number below this is a count or a score. */
const SMALLEST_BARE_PRICE = 20;
/** From here on a number is a price even where nothing speaks of money. */
const SMALLEST_UNCUED_PRICE = 500;

/** "Under three and a half" leaves the thousands unsaid, unless it speaks of a score. */
function isInThousands(wording: Wording, value: NumberValue): boolean {
  const isCapped =
    wording.follows(value, AT_MOST) && BUDGET.in(wording.clause(value)) && wording.countsNothing(value);
  return value.value < SMALLEST_BARE_PRICE && isCapped && !RATING.in(wording.clause(value));
}

function isAmount(wording: Wording, value: Value): value is Amount {
  if (value.kind !== "number") return value.kind === "money";
  if (value.unit || value.ordinal || value.label || wording.precedes(value, NOT_MONEY)) return false;
  if (value.value < SMALLEST_BARE_PRICE) return isInThousands(wording, value);
  return value.value >= SMALLEST_UNCUED_PRICE || wording.countsNothing(value);
}

function boundOf(wording: Wording, value: Amount, next: Amount | undefined): Price["bound"] | undefined {
  if (next && wording.formRange(value, next)) return "min";
  // "Don't show me anything over 5000" is a cap.
  if (wording.follows(value, ABOVE)) return TOO_MUCH.in(wording.clause(value)) ? "max" : "min";
  if (wording.follows(value, AT_LEAST) || wording.precedes(value, AT_LEAST_AFTER)) return "min";
  return wording.follows(value, AT_MOST) || wording.precedes(value, AT_MOST_AFTER) ? "max" : undefined;
}

function basesOf(wording: Wording, value: Amount, previous?: Amount, next?: Amount): Basis[] {
  const basesIn = (text: string): Basis[] =>
    BASES.filter(([, words]) => words.in(text)).map(([basis]) => basis);
  const after = basesIn(wording.after(value, next?.start));
  const near =
    after.includes("total") || after.includes("night")
      ? after
      : [...after, ...basesIn(wording.before(value, previous?.end).slice(-40))];
  return near.length > 0 ? near : basesIn(wording.sentenceAfter(value, next?.start).slice(0, 40));
}

/** A number with no currency is a price unless something says otherwise. */
function isOtherNumber(wording: Wording, value: NumberValue, clause: string): boolean {
  if (wording.follows(value, RATING) || (value.precision < 100 && wording.follows(value, NUMBERING)))
    return true;
  return value.value < SMALLEST_UNCUED_PRICE && !BUDGET.in(clause) && !wording.isReply(value);
}

/** The limits that the user set on a price. */
export function readPrices(wording: Wording): Price[] {
  const amounts = wording.values.filter((value) => isAmount(wording, value));
  return amounts.flatMap((value, index): Price[] => {
    const [previous, next] = [amounts[index - 1], amounts[index + 1]];
    const bound = boundOf(wording, value, next);
    const clause = `${wording.before(value, previous?.end)} ${wording.after(value, next?.start)}`;
    if (
      !bound &&
      (OTHER_MONEY.in(clause) || (value.kind === "number" && isOtherNumber(wording, value, clause)))
    )
      return [];
    const { start, end, alternative } = value;
    const isShort = value.kind === "number" && isInThousands(wording, value);
    return [
      {
        start,
        end,
        amounts: [
          value.value,
          ...(alternative && alternative.precision >= 1 ? [alternative.value] : []),
          ...(isShort ? [value.value * 1000] : []),
        ],
        currencies: value.kind === "money" ? value.currencies : undefined,
        bound: bound ?? "max",
        bases: basesOf(wording, value, previous, next),
      },
    ];
  });
}
