import { readValues } from "../../values/read-values.js";
import type { Cue } from "../cue.js";
import type { Wording } from "../request/wording.js";
import { cue } from "../vocabulary.js";
import { placeOf, pointsBack, type RoleCheck } from "./role.js";

const EARLIEST = cue("earliest");
const LATEST = cue("latest");
const HALF_A_DAY = 720;
/** Enough for a timestamp with its offset. */
const LONGEST_TIME = 40;

function minutesIn(value: unknown): number | undefined {
  const time =
    typeof value === "string"
      ? readValues(value.slice(0, LONGEST_TIME)).find((one) => one.kind === "time")
      : undefined;
  return time && time.hour * 60 + time.minute;
}

/** The times that the user gave, but for those that bound the other side. */
function timesSaid(wording: Wording, own: Cue, opposite: Cue): number[] {
  return wording.values.flatMap((value) => {
    const isCued = (words: Cue): boolean => wording.isMarkedBy(value, words);
    if (value.kind === "time") {
      const minutes = value.hour * 60 + value.minute;
      return isCued(opposite) && !isCued(own)
        ? []
        : [minutes, ...(value.twelveHour ? [minutes + HALF_A_DAY] : [])];
    }
    const isHour =
      (value.kind === "number" && wording.countsNothing(value)) ||
      (value.kind === "duration" && value.unit === "hour");
    return isHour && value.value <= 24 && isCued(own)
      ? [value.value * 60, value.value * 60 + HALF_A_DAY]
      : [];
  });
}

function timeRole(own: Cue, opposite: Cue, ask: string): RoleCheck {
  return {
    isSourced(question) {
      const minutes = minutesIn(question.value);
      if (minutes === undefined) return false;
      // "Before 18:00" may be sent as 17:59.
      if (timesSaid(question.request.wording(), own, opposite).some((said) => Math.abs(said - minutes) <= 1))
        return true;
      const place = placeOf(question, ["departure_at", "arrival_at"]);
      return pointsBack(question) && question.results.holds(place, (value) => minutesIn(value) === minutes);
    },
    isSpokenOf: ({ request }) => timesSaid(request.wording(), own, opposite).length > 0,
    resolution: "drop_filter",
    why: "A time limit hides every result outside it.",
    ask,
  };
}

export const timeRoles = {
  earliest_time: timeRole(EARLIEST, LATEST, "What is the earliest time that suits you?"),
  latest_time: timeRole(LATEST, EARLIEST, "What is the latest time that suits you?"),
};
