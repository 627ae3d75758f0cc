import { cue } from "../vocabulary.js";
import { asksForSame, itemsOf, placeOf, pointsBack, type RoleCheck } from "./role.js";

const RATING = cue("rating", "asGood");
const STARS = cue("stars", "category");

const EVERY_CLASS = [1, 2, 3, 4, 5];
/** "Above 8" may be sent as 8.1. The rest is room for floating point. */
const RATING_STEP = 0.101;

const stars: RoleCheck = {
  isSourced(question) {
    const said = question.request.stars();
    const given = itemsOf(question.value).map(Number);
    if (given.every((count) => said.includes(count)) || EVERY_CLASS.every((count) => given.includes(count)))
      return true;
    const { lastMessage } = question.request.wording();
    const isCompared = pointsBack(question) && (STARS.in(lastMessage) || asksForSame(question));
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
    // "4.5 out of 5" may be sent as 9.
    const fits = (score: number): boolean => value >= score - 1e-9 && value <= score + RATING_STEP;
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

export const gradeRoles = { stars, min_rating: rating };
