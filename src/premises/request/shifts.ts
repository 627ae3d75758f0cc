import { type Cue, outside } from "../cue.js";
import { cue } from "../vocabulary.js";
import { MOST_MENTIONS, type Wording } from "./wording.js";

const DAY_BEFORE = cue("dayBefore", "nearbyDays");
const DAY_AFTER = cue("dayAfter", "nearbyDays");
const OFFSET_AFTER = cue("offsetAfter");
const EARLIER = cue("earlier");

const SECONDS_A_DAY = 86_400;

/** "The day before", "the next day" and "two days later", as days to add to another date. */
export function readShifts(wording: Wording): number[] {
  const counted = wording.values.flatMap((value) => {
    if (value.kind !== "duration" || !wording.precedes(value, OFFSET_AFTER)) return [];
    const days = Math.round(value.seconds / SECONDS_A_DAY);
    return days === 0 ? [] : [wording.precedes(value, EARLIER) ? -days : days];
  });
  if (counted.length > 0) return counted.slice(-MOST_MENTIONS);
  // "The day after tomorrow" is a date, and moves nothing.
  const dates = wording.values.filter(({ kind }) => kind === "date").slice(-MOST_MENTIONS);
  const isSaid = (words: Cue): boolean => outside(words.all(wording.text), dates).length > 0;
  return [...(isSaid(DAY_BEFORE) ? [-1] : []), ...(isSaid(DAY_AFTER) ? [1] : [])];
}
