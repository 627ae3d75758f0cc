import type { DurationValue } from "../../values/types.js";
import { cue } from "../vocabulary.js";
import { isUnitOfPrice } from "./prices.js";
import { MOST_MENTIONS, type Wording } from "./wording.js";

const YOUNG = cue("child", "infant", "age");
const OFFSET_AFTER = cue("offsetAfter");

function nightsOf({ unit, value }: DurationValue): number[] {
  if (unit === "night") return [value];
  // Three days are three nights to some and two to others.
  if (unit === "day") return [value, value - 1];
  if (unit === "week") return [value * 7];
  return unit === "month" ? [value * 30, value * 31] : [];
}

function isLength(wording: Wording, value: DurationValue): boolean {
  return value.unit === "month" ? !YOUNG.in(wording.clause(value)) : !isUnitOfPrice(wording, value);
}

/** Every number of nights that the user gave as the length of a stay or trip. */
export function readNights(wording: Wording): number[] {
  const durations = wording.values.filter((value) => value.kind === "duration");
  const lengths = wording.current(
    durations.filter((value) => isLength(wording, value) && !wording.precedes(value, OFFSET_AFTER)),
  );
  // Of "four days, three nights" only the nights are exact.
  const hasNights = lengths.some(({ unit }) => unit === "night");
  return lengths
    .filter(({ unit }) => unit !== "day" || !hasNights)
    .flatMap(nightsOf)
    .filter((count) => count > 0)
    .slice(-MOST_MENTIONS);
}
