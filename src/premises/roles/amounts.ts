import type { Price } from "../request/prices.js";
import { cue, wishOf } from "../vocabulary.js";
import { dayIn, itemsOf, placeOf, pointsBack, type Question, type RoleCheck } from "./role.js";

const COMPARED_PRICE = cue("comparedPrice");
const BY_AMOUNT = cue("byAmount");
const RATING = cue("rating", "asGood");
const PURPOSE = cue("purpose");
const STARS = cue("stars", "category");
const SAMENESS = cue("sameness");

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
  const trailing = PURPOSE.opens(after) ? nearest(after.slice(0, 24), false) : undefined;
  const isOurs = trailing ?? nearest(wording.before(price), true);
  return isOurs === false && ours.in(wording.text);
}

function limits(question: Question, bound: "max" | "min"): Price[] {
  const prices = question.request
    .prices()
    .filter((price) => price.bound === bound || price.bound === "either")
    .slice(-20);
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

/** "Under 3000" may be sent as 2999, and a share of a budget is rounded either way. */
function isNear(value: number, limit: number, isDerived: boolean): boolean {
  const gap = Math.abs(value - limit);
  return gap <= (limit >= 20 ? 1 : 0.011) || (isDerived && gap <= limit * 0.02);
}

function priceRole(bound: "max" | "min", why: string, ask: string): RoleCheck {
  return {
    isSourced(question) {
      const value = Number(question.value);
      const { currency } = question.rule;
      const isSaid = limits(question, bound).some(
        ({ amounts, currencies, bases }) =>
          (!currency || !currencies || currencies.includes(currency)) &&
          factors(question, bases).some((factor) =>
            amounts.some((amount) => isNear(value, amount * factor, factor < 1)),
          ),
      );
      if (isSaid || movedLimits(question).includes(value) || (bound === "min" && value === 0)) return true;
      const wording = question.request.wording();
      // "Cheaper than the Hilton" points to a result by its name.
      const isCompared =
        pointsBack(question) || !question.request.prices().some((price) => wording.isInLastMessage(price));
      if (!isCompared || !COMPARED_PRICE.in(wording.lastMessage)) return false;
      const place = placeOf(question, ["price", "amount", "price_from", "min_price", "total"]);
      const scales = factors(question, []);
      return question.results.holds(
        place,
        (held) => typeof held === "number" && scales.some((factor) => isNear(value, held * factor, false)),
      );
    },
    isSpokenOf: (question) => limits(question, bound).length > 0,
    resolution: "drop_filter",
    why,
    ask,
  };
}

const stars: RoleCheck = {
  isSourced(question) {
    const said = question.request.stars();
    const given = itemsOf(question.value).map(Number);
    if (
      given.every((count) => said.includes(count)) ||
      [1, 2, 3, 4, 5].every((count) => given.includes(count))
    )
      return true;
    const { lastMessage } = question.request.wording();
    const isCompared = pointsBack(question) && (STARS.in(lastMessage) || SAMENESS.in(lastMessage));
    // "At least as many stars" starts from the number in the result.
    return (
      isCompared &&
      said.length === 0 &&
      question.results.holds(placeOf(question), (held) => held === Math.min(...given))
    );
  },
  isSpokenOf: ({ request }) => request.stars().length > 0,
  resolution: "drop_filter",
  why: "A star filter hides every other hotel, cheaper ones included.",
  ask: "How many stars should it have?",
};

const rating: RoleCheck = {
  isSourced(question) {
    const value = Number(question.value);
    // "Above 8" may be sent as 8.1, and "4.5 out of 5" as 9.
    const fits = (score: number): boolean => value >= score - 1e-9 && value <= score + 0.101;
    const said = question.request.ratings();
    if (
      value === 0 ||
      said.some(({ score, outOf }) => fits(score) || (outOf !== undefined && fits((score * 10) / outOf)))
    )
      return true;
    const { lastMessage } = question.request.wording();
    if (!pointsBack(question) || !RATING.in(lastMessage)) return false;
    const place = { ...placeOf(question, ["rating"]), from: question.rule.from ?? [question.tool] };
    return question.results.holds(place, (held) => typeof held === "number" && Math.abs(held - value) < 0.1);
  },
  isSpokenOf: ({ request }) => request.ratings().length > 0,
  resolution: "drop_filter",
  why: "A rating floor hides everything below it, and everything not yet rated.",
  ask: "What is the lowest rating that you would accept?",
};

function numbersSaid({ request, rule }: Question): number[] {
  const wording = request.wording();
  return wording.values.flatMap((value) => {
    if (!("precision" in value) || (rule.words && !wishOf(rule.words).words.in(wording.clause(value))))
      return [];
    if (value.kind === "percent") return [value.value, value.value / 100];
    if (value.kind === "duration")
      return [value.value, ...[1, 60, 3600, 86_400].map((unit) => value.seconds / unit)];
    return value.kind === "number" && value.unit
      ? [value.value, value.value * 1000, value.value / 1000]
      : [value.value];
  });
}

const number: RoleCheck = {
  isSourced: (question) =>
    itemsOf(question.value).every(
      (item) =>
        numbersSaid(question).some((said) => isNear(Number(item), said, false)) ||
        question.results.holds(placeOf(question), (held) => held === Number(item)),
    ),
  isSpokenOf: (question) => numbersSaid(question).length > 0,
  resolution: "drop_filter",
  why: "This limit hides every result beyond it.",
  ask: "Do you want a limit on {field}?",
};

export const amountRoles = {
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
  stars,
  min_rating: rating,
  number,
};
