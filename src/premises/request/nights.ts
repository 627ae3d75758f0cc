import type { DurationValue } from "../../values/types.js";
import { cue } from "../vocabulary.js";
import type { Wording } from "./wording.js";

const YOUNG = cue("child", "infant", "age");
const UNIT_PRICE = cue("unitPrice");
const UNIT_PRICE_AFTER = cue("unitPriceAfter");
const OFFSET_AFTER = cue("offsetAfter");

function nightsOf({ unit, value }: DurationValue): number[] {
  if (unit === "night") return [value];
  // Three days are three nights to some and two to others.
  if (unit === "day") return [value, value - 1];
  if (unit === "week") return [value * 7];
  return unit === "month" ? [value * 30, value * 31] : [];
}

function isLength(wording: Wording, value: DurationValue): boolean {
  if (value.unit === "month") return !YOUNG.in(wording.clause(value));
  // "5000 for one night" gives the basis of a price.
  return (
    value.value !== 1 || !(wording.follows(value, UNIT_PRICE) || wording.precedes(value, UNIT_PRICE_AFTER))
  );
}

/** Every number of nights that the user gave as the length of a stay or trip. */
export function readNights(wording: Wording): number[] {
  const durations = wording.values.filter((value) => value.kind === "duration");
  const lengths = wording.current(
    durations.filter((value) => isLength(wording, value) && !wording.precedes(value, OFFSET_AFTER)),
  );
  const nights = lengths.filter(({ unit }) => unit === "night");
  return (nights.length > 0 ? nights : lengths)
    .flatMap(nightsOf)
    .filter((count) => count > 0)
    .slice(-20);
}
