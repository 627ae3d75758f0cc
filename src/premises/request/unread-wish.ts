import type { Range } from "../cue.js";
import { CONCEPT_NAMES, cue, wishOf } from "../vocabulary.js";
import { isFiller, MOST_MENTIONS, type Wording } from "./wording.js";

const REQUIRING = cue("requiring");
const UNFILTERED = cue("unfiltered", "budget", "rating", "stars");
const SOUGHT = cue("things", "ticket");
const DISMISSING = cue("refusal", "waiver", "tolerance");

function isRequirement(wording: Wording, words: Range): boolean {
  const before = wording.before(words);
  // The opening clause says what is sought, not what it must be like.
  const opensRequest = before.length === words.start;
  return !opensRequest && !wording.precedes(words, SOUGHT) && !DISMISSING.in(before + wording.slice(words));
}

function isUnread(wording: Wording, words: Range): boolean {
  const wish = wording.after(words);
  const holdsValue = wording.values.some(
    ({ start }) => start >= words.end && start < words.end + wish.length,
  );
  if (holdsValue || isFiller(wish) || UNFILTERED.in(wish)) return false;
  const known = wishOf(CONCEPT_NAMES);
  return !known.words.in(wording.clause(words)) && !known.against.in(wish);
}

/** Whether the user requires something in unknown words, as in "it has to have somewhere to dry our skis". */
export function hasUnreadWish(wording: Wording): boolean {
  return REQUIRING.all(wording.text)
    .slice(-MOST_MENTIONS)
    .some((words) => isRequirement(wording, words) && isUnread(wording, words));
}
