import type { NumberValue, Value } from "../../values/types.js";
import type { Cue, Range } from "../cue.js";
import { cue } from "../vocabulary.js";
import { stanceOn, unlifted } from "./stance.js";
import { isFiller, MOST_MENTIONS, type Wording } from "./wording.js";

const AT_LEAST = cue("atLeast", "above");
const AT_LEAST_AFTER = cue("atLeastAfter");
const AT_MOST = cue("atMost");
const AT_MOST_AFTER = cue("atMostAfter");
const ABOVE = cue("above");
const BELOW = cue("below");
const RATING = cue("rating");
const RATING_AFTER = cue("ratingAfter");
const STARS = cue("stars");

const ALL_STARS = [0, 1, 2, 3, 4, 5];

function isNumber(value: Value | undefined): value is NumberValue {
  return value?.kind === "number" && !value.ordinal && !value.label;
}

/** Numbers of stars, with the bare ones of "3, 4 or 5 stars" and "stars: 4". */
function starValues(wording: Wording): NumberValue[] {
  const found: NumberValue[] = [];
  for (const value of wording.values.toReversed()) {
    if (!isNumber(value) || !ALL_STARS.includes(value.value)) continue;
    const next = found.at(-1);
    const isListed = next && next.value === value.value + 1 && wording.areListed(value, next);
    const isNamed = wording.countsNothing(value) && STARS.closes(AT_LEAST.strip(wording.before(value)));
    if (value.unit === "star" || (!value.unit && (isListed || isNamed))) found.push(value);
  }
  return found.reverse();
}

function starsMeant(
  wording: Wording,
  value: NumberValue,
  previous?: NumberValue,
  next?: NumberValue,
): number[] {
  const from = (low: number, high: number): number[] =>
    ALL_STARS.filter((stars) => stars >= low && stars <= high);
  if (previous && wording.formRange(previous, value)) return from(previous.value, value.value);
  if (next && wording.formRange(value, next)) return [value.value];
  // "A 4-star hotel or better".
  const after = wording.sentenceAfter(value);
  const endsWith = (words: Cue): boolean =>
    words.all(after).some(({ start }) => isFiller(after.slice(0, start)));
  if (wording.follows(value, ABOVE)) return from(value.value + 1, 5);
  if (wording.follows(value, AT_LEAST) || endsWith(AT_LEAST_AFTER)) return from(value.value, 5);
  if (wording.follows(value, BELOW)) return from(0, value.value - 1);
  return wording.follows(value, AT_MOST) || endsWith(AT_MOST_AFTER) ? from(0, value.value) : [value.value];
}

/** The numbers of stars that the user would take. Empty when they set no such limit. */
export function readStars(wording: Wording): number[] {
  const values = wording.current(unlifted(wording, starValues(wording).slice(-MOST_MENTIONS), STARS));
  const wanted = new Set<number>();
  const refused = new Set<number>();
  values.forEach((value, index) => {
    const stance = stanceOn(wording, value);
    if (stance === "waived") return;
    const meant = starsMeant(wording, value, values[index - 1], values[index + 1]);
    for (const stars of meant) (stance === "refused" ? refused : wanted).add(stars);
  });
  // "Nothing below 4 stars" asks for the rest; "not 5 stars" asks for nothing.
  const pool = wanted.size === 0 && refused.size > 1 ? ALL_STARS : [...wanted];
  return pool.filter((stars) => !refused.has(stars));
}

export type Rating = Range & { score: number; outOf: number | undefined };

function isScore(wording: Wording, value: NumberValue, previous?: Value): boolean {
  if (previous?.kind === "number" && previous.outOf === value.value) return false;
  if (!value.unit && (value.outOf === 10 || wording.precedes(value, RATING_AFTER))) return true;
  const isFloor = wording.follows(value, AT_LEAST) || wording.precedes(value, AT_LEAST_AFTER);
  const isBare = !value.unit && (wording.countsNothing(value) || wording.precedes(value, AT_LEAST_AFTER));
  // "Nine or more" is too many for stars.
  if (isBare && isFloor && value.value > 5) return true;
  const lead = isFloor ? wording.sentenceBefore(value, previous?.end) : wording.before(value, previous?.end);
  return RATING.in(lead) && (isBare || !Number.isInteger(value.value));
}

/** The review scores that the user asked for. */
export function readRatings(wording: Wording): Rating[] {
  const ratings = wording.values.flatMap((value, index): Rating[] => {
    if (!isNumber(value) || value.value > 10 || (value.unit && value.unit !== "star")) return [];
    if (!isScore(wording, value, wording.values[index - 1]) || stanceOn(wording, value) === "waived")
      return [];
    return [{ start: value.start, end: value.end, score: value.value, outOf: value.outOf }];
  });
  return wording.current(unlifted(wording, ratings, RATING));
}
