import type { Day } from "../../values/calendar.js";
import type { DateValue } from "../../values/types.js";
import type { Range } from "../cue.js";
import { isSecondLeg, type Leg } from "./legs.js";

export type DateMention = Range & {
  value: DateValue;
  leg: Leg | undefined;
  /** Every day that it can mean, likeliest first. */
  days: Day[];
  /** Not itself the day, as in "after the 5th" or "not the 5th", though another may be counted from it. */
  isBound: boolean;
};

/** "Leaving" ends a stay, or a trip whose arrival was given; otherwise it starts one. */
export function endsTrip(mention: DateMention, all: readonly DateMention[], isStay: boolean): boolean {
  if (mention.leg !== "leave") return isSecondLeg(mention.leg);
  const others = all.filter((other) => other !== mention);
  if (others.some((other) => other.leg === "back")) return false;
  return isStay && (others.length === 0 || others.some((other) => other.leg !== "finish"));
}
