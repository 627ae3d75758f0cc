import { type Day, dayOf, exists, parseIso } from "../../values/calendar.js";
import type { Request } from "../request/request.js";
import type { Place, Results } from "../results.js";
import type { ArgumentRule, Role } from "../rules.js";
import type { Parameter } from "../schema.js";
import type { Resolution } from "../types.js";
import { cue } from "../vocabulary.js";

/** One argument of a call, with all that can be its source. */
export type Question = {
  tool: string;
  field: string;
  value: unknown;
  rule: ArgumentRule;
  parameter(): Parameter;
  request: Request;
  results: Results;
  /** The call's other argument of a role. */
  sibling(role: Role): Question | undefined;
  /** Whether the tool has an argument of a role, given in this call or not. */
  takes(role: Role): boolean;
  /** The words for what this tool finds, and for what the profile's other tools find. */
  subjects(): { own: readonly string[]; others: readonly string[] };
};

export type RoleCheck = {
  isSourced(question: Question): boolean;
  /** Whether the request gives any value in this role, the call's or another. */
  isSpokenOf(question: Question): boolean;
  resolution: Resolution;
  why: string;
  /** `{field}` and `{value}` stand for the argument's. */
  ask: string;
};

const POINTER = cue("pointer", "dayOf", "dayBefore", "dayAfter");
const SAMENESS = cue("sameness");
const SAME_TRIP = cue("sameTrip");

/** Below this a limit is moved by a cent, not by a whole unit. */
const SMALLEST_WHOLE_LIMIT = 20;

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [value];
}

export function dayIn(value: unknown): Day | undefined {
  return typeof value === "string" && /^\d{4}-\d\d-\d\d/.test(value) && exists(parseIso(value))
    ? dayOf(value)
    : undefined;
}

/** "Under 3000" may be sent as 2999, and "under 5" as 4.99. */
export function isNear(value: number, limit: number): boolean {
  return Math.abs(value - limit) <= (limit >= SMALLEST_WHOLE_LIMIT ? 1 : 0.011);
}

/** Where earlier results hold the argument in its role. */
export function placeOf({ field, rule }: Question, usualKeys: readonly string[] = []): Place {
  return { keys: [field, ...(rule.aliases ?? []), ...(rule.keys ?? usualKeys)], from: rule.from };
}

/** Whether the user's last message refers to something shown earlier. */
export function pointsBack({ request }: Question): boolean {
  return POINTER.in(request.wording().lastMessage);
}

/** Whether the user's last message asks for something like an earlier offer, and not just for the same dates or party. */
export function asksForSame({ request }: Question): boolean {
  return SAMENESS.in(SAME_TRIP.strip(request.wording().lastMessage));
}
