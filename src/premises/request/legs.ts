import type { DateValue } from "../../values/types.js";
import type { Cue, Range } from "../cue.js";
import { cue } from "../vocabulary.js";
import { isPostposed, type Wording } from "./wording.js";

/** What the words around a date say of it. To leave is to start a journey but to end a stay. */
export type Leg = "begin" | "finish" | "arrive" | "leave" | "back";

const LEGS = (["back", "arrive", "leave", "begin", "finish"] as const).map((leg): [Leg, Cue] => [
  leg,
  cue(leg),
]);
const SINCE = cue("since");
const UNTIL = cue("until");
const BOTH_WAYS = cue("bothWays");

function legsIn(text: string): Leg[] {
  const rest = BOTH_WAYS.strip(text);
  const found = LEGS.flatMap(([leg, words]) => words.all(rest).map(({ end }) => ({ leg, end })));
  const legs = found.sort((a, b) => a.end - b.end).map(({ leg }) => leg);
  // "Fly back, leaving on the 5th" is still the way back.
  return legs.includes("back") ? ["back"] : legs;
}

function legOfPreposition(wording: Wording, date: Range): Leg | undefined {
  if (wording.isMarkedBy(date, SINCE)) return "begin";
  return wording.isMarkedBy(date, UNTIL) ? "finish" : undefined;
}

export function legOf(wording: Wording, date: DateValue, previous?: Range, next?: Range): Leg | undefined {
  if (date.range) return date.range === "start" ? "begin" : "finish";
  const before = wording.before(date, previous?.end);
  const after = wording.after(date, next?.start);
  // Words between two dates of one clause belong to the second, unless the language puts them last.
  const sharesClause = next !== undefined && date.end + after.length === next.start;
  const trailing = sharesClause && !isPostposed(after) ? undefined : legsIn(after)[0];
  const leading = legsIn(before).at(-1);
  const followsDate = previous !== undefined && date.start - before.length === previous.end;
  // In "the 5th there, the 9th back" the word before the second date belongs to the first.
  const trailsBoth = leading === "begin" && trailing === "back";
  if (trailing && followsDate && (isPostposed(after) || trailsBoth)) return trailing;
  if (leading === "back") return leading;
  return (
    legOfPreposition(wording, date) ?? leading ?? (previous || trailing !== "back" ? trailing : undefined)
  );
}

export function isSecondLeg(leg: Leg | undefined): boolean {
  return leg === "back" || leg === "finish";
}
