import { type Day, dayOf, partsOf, weekdayOf } from "../../values/calendar.js";
import type { Value } from "../../values/types.js";
import type { DateMention } from "../request/date-mention.js";
import { dayIn, type RoleCheck } from "./role.js";

/** A date with no year was read as its next occurrence, but away from travel it is as often a past one. */
function isSameDayOfYear(a: Day, b: Day): boolean {
  const [left, right] = [partsOf(a), partsOf(b)];
  return left.month === right.month && left.day === right.day;
}

function means({ days, value }: DateMention, day: Day): boolean {
  if (days.includes(day)) return true;
  if (value.anyWeek) return value.weekday === weekdayOf(day);
  return !value.relative && !value.written.year && days.some((said) => isSameDayOfYear(said, day));
}

/** "For May" gives its first and last day, and the day after. "The last 30 days" may give any. */
function bounds(value: Value, day: Day): boolean {
  if (value.kind !== "period") return value.kind === "duration";
  const [from, to] = [dayOf(value.from), dayOf(value.to)];
  return [from, to, to + 1].some((edge) => isSameDayOfYear(edge, day));
}

/** A date of no particular role. A value in another notation is not judged. */
export const date: RoleCheck = {
  isSourced({ value, rule, request, results }) {
    const day = dayIn(value);
    return (
      day === undefined ||
      request.dates().some((mention) => means(mention, day)) ||
      request.wording().values.some((said) => bounds(said, day)) ||
      results.holds({ keys: rule.keys ?? "anywhere", from: rule.from }, (held) => dayIn(held) === day)
    );
  },
  isSpokenOf: ({ request }) => request.dates().length > 0,
  resolution: "ask_user",
  why: "The date decides which results come back.",
  ask: "Which date do you mean?",
};
