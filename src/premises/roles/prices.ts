import type { Price } from "../request/prices.js";
import { MOST_MENTIONS } from "../request/wording.js";
import { cue, wishOf } from "../vocabulary.js";
import { dayIn, isNear, placeOf, pointsBack, type Question, type RoleCheck } from "./role.js";

const COMPARED_PRICE = cue("comparedPrice");
const BY_AMOUNT = cue("byAmount");
const PURPOSE = cue("purpose");

const PRICE_KEYS = ["price", "amount", "price_from", "min_price", "total"];
/** How far a budget that was divided may be rounded, as a share of it. */
const ROUNDING = 0.02;
/** How many characters after a price may say what it is for, as in "6000 for the hotel". */
const PURPOSE_REACH = 24;

function nightsOf(question: Question): number[] {
  const [from, to] = [
    dayIn(question.sibling("check_in")?.value),
    dayIn(question.sibling("check_out")?.value),
  ];
  return from !== undefined && to !== undefined ? [to - from] : question.request.nights();
}

/** What a limit on the user's basis is multiplied by to give one on the tool's. */
function factors(question: Question, bases: Price["bases"]): number[] {
  const { per } = question.rule;
  const people = (): number[] => question.request.party().everyone;
  const isShared = bases.includes("all") || bases.includes("total");
  if (per === "person") return [1, ...(isShared ? people().map((count) => 1 / count) : [])];
  const perTrip = bases.includes("way") && question.sibling("return_date") ? [1, 2] : [1];
  const forParty = perTrip.flatMap((ways) =>
    [1, ...(bases.includes("person") ? people() : [])].map((count) => count * ways),
  );
  if (per !== "night" || bases.includes("night")) return forParty;
  const nightly = nightsOf(question).flatMap((nights) => forParty.map((factor) => factor / nights));
  return bases.includes("total") && nightly.length > 0 ? nightly : [...forParty, ...nightly];
}

/** "The train under 3000, the hotel under 6000" gives each tool its own limit. */
function isForAnother(question: Question, price: Price): boolean {
  const wording = question.request.wording();
  const { own, others } = question.subjects();
  if (own.length === 0) return false;
  const [ours, theirs] = [wishOf(own).words, wishOf(others).words];
  const nearest = (text: string, last: boolean): boolean | undefined => {
    const found = [
      ...ours.all(text).map((range) => ({ ...range, isOurs: true })),
      ...theirs.all(text).map((range) => ({ ...range, isOurs: false })),
    ];
    return found.sort((a, b) => a.start - b.start).at(last ? -1 : 0)?.isOurs;
  };
  const after = wording.after(price);
  const trailing = PURPOSE.opens(after) ? nearest(after.slice(0, PURPOSE_REACH), false) : undefined;
  const isOurs = trailing ?? nearest(wording.before(price), true);
  return isOurs === false && ours.in(wording.text);
}

function limits(question: Question, bound: "max" | "min"): Price[] {
  const prices = question.request
    .prices()
    .filter((price) => price.bound === bound || price.bound === "either")
    .slice(-MOST_MENTIONS);
  return question.request.wording().current(prices.filter((price) => !isForAnother(question, price)));
}

/** "Raise it by 1000" moves the limit that was set before. */
function movedLimits({ request }: Question): number[] {
  const wording = request.wording();
  const [earlier, change] = request.prices().slice(-2);
  if (!earlier || !change || wording.messageOf(earlier) === wording.messageOf(change)) return [];
  const [[limit = 0], [step = 0]] = [earlier.amounts, change.amounts];
  return BY_AMOUNT.in(wording.clause(change)) ? [limit + step, limit - step] : [];
}

/** The call's limit is one that the user gave, on the tool's basis. */
function isSaid(question: Question, bound: "max" | "min", value: number): boolean {
  const { currency } = question.rule;
  const fits = (amount: number, factor: number): boolean =>
    isNear(value, amount * factor) ||
    (factor < 1 && Math.abs(value - amount * factor) <= amount * factor * ROUNDING);
  return limits(question, bound)
    .filter(({ currencies }) => !currency || !currencies || currencies.includes(currency))
    .some(({ amounts, bases }) =>
      factors(question, bases).some((factor) => amounts.some((amount) => fits(amount, factor))),
    );
}

/** "No dearer than that one" and "cheaper than the Hilton" take the limit from a result. */
function isComparedWithResults(question: Question, value: number): boolean {
  const { request, results } = question;
  const wording = request.wording();
  const hasOwnLimit = request.prices().some((price) => wording.isInLastMessage(price));
  if (!COMPARED_PRICE.in(wording.lastMessage) || (hasOwnLimit && !pointsBack(question))) return false;
  const scales = factors(question, []);
  return results.holds(
    placeOf(question, PRICE_KEYS),
    (held) => typeof held === "number" && scales.some((factor) => isNear(value, held * factor)),
  );
}

function priceRole(bound: "max" | "min", why: string, ask: string): RoleCheck {
  return {
    isSourced(question) {
      const value = Number(question.value);
      return (
        (bound === "min" && value === 0) ||
        isSaid(question, bound, value) ||
        movedLimits(question).includes(value) ||
        isComparedWithResults(question, value)
      );
    },
    isSpokenOf: (question) => limits(question, bound).length > 0,
    resolution: "drop_filter",
    why,
    ask,
  };
}

export const priceRoles = {
  price_max: priceRole(
    "max",
    "A price cap hides every dearer offer, and may leave none.",
    "What is the most that you would pay?",
  ),
  price_min: priceRole(
    "min",
    "A price floor hides every cheaper offer.",
    "Is there a lowest price that you would consider?",
  ),
};
