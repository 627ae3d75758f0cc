import { CONCEPT_NAMES, cue, wishOf } from "../vocabulary.js";
import { isFiller, stanceOn } from "./stance.js";
import type { Wording } from "./wording.js";

const REQUIRING = cue("requiring");
const UNFILTERED = cue("unfiltered", "things", "ticket", "budget", "rating", "stars");

const MOST_CLAUSES = 10;

/**
 * Whether the user requires something in words that name no value and no concept,
 * as in "it has to have somewhere to dry our skis".
 */
export function hasUnreadWish(wording: Wording): boolean {
  return REQUIRING.all(wording.text)
    .slice(-MOST_CLAUSES)
    .some((range) => {
      // The opening clause says what is sought, not what it must be like.
      if (wording.before(range).length === range.start) return false;
      const wish = wording.after(range);
      const end = range.end + wish.length;
      if (isFiller(wish) || UNFILTERED.in(wish) || stanceOn(wording, range) !== "wanted") return false;
      if (wording.values.some(({ start }) => start >= range.end && start < end)) return false;
      const { words, against } = wishOf(CONCEPT_NAMES);
      return !words.in(wording.clause(range)) && !against.in(wish);
    });
}
