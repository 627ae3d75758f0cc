import type { NumberValue, Value } from "../../values/types.js";
import type { Range } from "../cue.js";
import { cue } from "../vocabulary.js";
import { stanceOn } from "./stance.js";
import type { Wording } from "./wording.js";

const AT_LEAST = cue("atLeast");
const AT_LEAST_AFTER = cue("atLeastAfter");
const AT_MOST = cue("atMost");
const AT_MOST_AFTER = cue("atMostAfter");
const RATING = cue("rating");
const RATING_AFTER = cue("ratingAfter");
const STARS = cue("stars");
const JOINT = cue("and", "or");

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
    const gap = next ? wording.between(value, next) : "";
    const isListed = next && next.value === value.value + 1 && /^[ ,/–-]*$/.test(JOINT.strip(gap));
    const isNamed =
      /(?:звезд|star)/.test(wording.before(value).slice(-24)) &&
      STARS.closes(AT_LEAST.strip(wording.before(value)).trimEnd());
    if (value.unit === "star" || (!value.unit && (isListed || (isNamed && wording.countsNothing(value)))))
      found.push(value);
  }
  return found.reverse();
}

function starsMeant(wording: Wording, value: NumberValue, previous: NumberValue | undefined): number[] {
  const before = wording.before(value).replace(/(?:an?|the) $/, "");
  const after = wording.sentenceAfter(value).replace(/^ (?:hotels?|отел[а-я]*|гостиниц[а-я]*)|^,/, "");
  const between = (low: number, high: number): number[] =>
    ALL_STARS.filter((stars) => stars >= low && stars <= high);
  if (previous && /^ ?(?:[-–~]|to|до|から) ?$/.test(wording.between(previous, value)))
    return between(previous.value, value.value);
  if (AT_LEAST.closes(before) || AT_LEAST_AFTER.opens(after)) {
    const isStrict = /(?<!не |no |not )(?:выше|больше|более|above|over|more than) $/.test(before);
    const opensRange = /^ ?(?:to|до) /.test(after);
    return opensRange ? [value.value] : between(value.value + (isStrict ? 1 : 0), 5);
  }
  if (!AT_MOST.closes(before) && !AT_MOST_AFTER.opens(after)) return [value.value];
  const isStrict = /(?:ниже|меньше|менее|below|under|less than) $/.test(before);
  return between(0, value.value - (isStrict ? 1 : 0));
}

/** The numbers of stars that the user would take. Empty when they set no such limit. */
export function readStars(wording: Wording): number[] {
  const values = wording.current(starValues(wording).slice(-20));
  const wanted = new Set<number>();
  const refused = new Set<number>();
  values.forEach((value, index) => {
    const stance = stanceOn(wording, value);
    if (stance === "waived") return;
    for (const stars of starsMeant(wording, value, values[index - 1]))
      (stance === "refused" ? refused : wanted).add(stars);
  });
  const pool = wanted.size === 0 && refused.size > 1 ? ALL_STARS : [...wanted];
  return pool.filter((stars) => !refused.has(stars));
}

export type Rating = Range & { score: number; outOf: number | undefined };

/** The review scores that the user asked for. */
export function readRatings(wording: Wording): Rating[] {
  const ratings = wording.values.flatMap((value, index): Rating[] => {
    if (!isNumber(value) || value.value > 10 || (value.unit && value.unit !== "star")) return [];
    const previous = wording.values[index - 1];
    if (previous?.kind === "number" && previous.outOf === value.value) return [];
    const before = wording.before(value, previous?.end);
    const after = wording.after(value);
    const isBare = !value.unit && (wording.countsNothing(value) || AT_LEAST_AFTER.opens(after));
    const isFloor = AT_LEAST.closes(before) || AT_LEAST_AFTER.opens(after);
    const lead = isFloor ? wording.sentenceBefore(value, previous?.end) : before;
    const isNamed =
      RATING.in(lead) && !/(?:^| )(?:на|для|for) $/.test(before.replace(/(?:оцен|отзыв)\S* на $/, ""));
    const isScore =
      (isNamed && (isBare || !Number.isInteger(value.value))) ||
      (!value.unit && (RATING_AFTER.opens(after) || value.outOf === 10)) ||
      (isBare && isFloor && value.value > 5);
    if (!isScore || stanceOn(wording, value) === "waived") return [];
    return [{ start: value.start, end: value.end, score: value.value, outOf: value.outOf }];
  });
  return wording.current(ratings);
}
