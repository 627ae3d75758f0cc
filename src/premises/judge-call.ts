import type { Assumption } from "../base/evidence.js";
import { isObject, type JsonObject } from "../base/json.js";
import { argumentsOf, questionsOf, rulesFor, type Sources } from "./questions.js";
import { findConflicts, findReversedCall, standsWithoutTrip } from "./request/conflicts.js";
import { readRequest } from "./request/request.js";
import { Results } from "./results.js";
import { ROLE_CHECKS } from "./roles/index.js";
import { itemsOf, type Question } from "./roles/role.js";
import type { ArgumentRule, Role } from "./rules.js";
import { slotFor, written } from "./slots.js";
import type { Conflict, GateContext, Judgement, PlannedCall, ToolDefinition } from "./types.js";

export type CallInput = GateContext & {
  /** The user's messages joined by newlines, or undefined when they are not known. */
  userRequest: string | undefined;
  call: PlannedCall;
  tool: ToolDefinition | undefined;
};

const START_ROLES: Role[] = ["departure_date", "check_in", "date"];
const END_ROLES: Role[] = ["return_date", "check_out"];

export function isTripDate({ role }: ArgumentRule): boolean {
  return role !== "date" && (START_ROLES.includes(role) || END_ROLES.includes(role));
}

export function sourcesOf(
  userRequest: string | undefined,
  { evidence, profile, today }: GateContext,
): Sources {
  return {
    request: readRequest(userRequest ?? "", today),
    results: new Results(evidence),
    rules: profile?.premises,
  };
}

function isOpen(question: Question): boolean {
  const { value, rule } = question;
  if (value === undefined) return rule.needed === true;
  if (!rule.needed && written(value) === written(question.parameter().default)) return false;
  return !ROLE_CHECKS[rule.role].isSourced(question);
}

/** The profile's words for an argument, and the names that the call gives it. */
function phrasesOf({ rule, value }: Question): string[] {
  const names = rule.role === "name" ? itemsOf(value).map((item) => written(item) ?? "") : [];
  return [
    ...(rule.words ?? []),
    ...(rule.unless ?? []),
    ...Object.values(rule.values ?? {}).flat(),
    ...names,
  ];
}

/** A wrong block costs more than a miss, so a second, looser reading may release an argument, but never stops one. */
function openInBothReadings(
  questions: Question[],
  sources: Sources,
  ask: (sources: Sources) => Question[],
): Question[] {
  const open = questions.filter(isOpen);
  const given = open.filter(({ value }) => value !== undefined);
  const request = given.length > 0 ? sources.request.secondReading(given.flatMap(phrasesOf)) : undefined;
  if (!request) return open;
  const again = ask({ ...sources, request });
  return open.filter(({ field }) => again.some((question) => question.field === field && isOpen(question)));
}

function isDate({ rule, value }: Question): boolean {
  return [...START_ROLES, ...END_ROLES].includes(rule.role) && (rule.needed || value !== undefined);
}

function conflictsOf(questions: Question[], { request }: Sources): Conflict[] {
  const dated = questions.filter(isDate);
  const [first] = dated;
  if (!first) return [];
  const isStay = dated.some(({ rule }) => rule.role === "check_in" || rule.role === "check_out");
  const isTrip = dated.some(({ rule }) => isTripDate(rule));
  const fieldOf = (roles: Role[]): string | undefined =>
    questions.find(({ rule }) => roles.includes(rule.role))?.field;
  const dateOf = (roles: Role[]): string =>
    String(dated.find(({ rule }) => roles.includes(rule.role))?.value);
  const stated = findConflicts(request.wording(), request.dates(), isStay);
  const found =
    stated.length > 0 ? stated : findReversedCall(request.dates(), dateOf(START_ROLES), dateOf(END_ROLES));
  // A call that takes the words' other reading, such as 29 February of a leap year, has no conflict.
  return found
    .filter((conflict) => isTrip || standsWithoutTrip(conflict, request.today))
    .filter(({ mention }) => !dated.some(({ value }) => mention.value.alternatives?.includes(String(value))))
    .map(({ side, said, actual, ask }) => {
      const field = (side === "end" ? fieldOf(END_ROLES) : undefined) ?? fieldOf(START_ROLES) ?? first.field;
      return { field, said, actual, ask };
    });
}

function declared(given: JsonObject, key: "_assume" | "_sources"): Map<string, string> {
  const entries = Object.entries(isObject(given[key]) ? given[key] : {});
  return new Map(
    entries.flatMap(([field, text]) =>
      typeof text === "string" && text.trim() ? [[field, text.trim()]] : [],
    ),
  );
}

/** `isDated` tells whether the call takes a date, and so could name the argument of a conflict. */
export function judge(
  call: PlannedCall,
  tool: ToolDefinition | undefined,
  sources: Sources,
  isRequestKnown: boolean,
): Judgement & { isDated: boolean } {
  const given = argumentsOf(call);
  const questions = questionsOf(call, tool, sources);
  const assumed = declared(given, "_assume");
  const claimed = declared(given, "_sources");
  const namesOf = ({ field, rule }: Question): string[] => [field, ...(rule.aliases ?? [])];
  const assumptions = [...assumed].map(([field, rationale]): Assumption => {
    const value = given[field] ?? questions.find((question) => namesOf(question).includes(field))?.value;
    return { field, value: written(value), rationale, tool: call.tool };
  });

  const unassumed = questions.filter((question) => !namesOf(question).some((name) => assumed.has(name)));
  const open = openInBothReadings(unassumed, sources, (other) => questionsOf(call, tool, other));
  const isClaimed = (question: Question): boolean =>
    question.value !== undefined &&
    namesOf(question).some((name) => claimed.get(name)?.toLowerCase() === "user");
  for (const { field, value } of isRequestKnown ? open.filter(isClaimed) : []) {
    const rationale = "The agent says that the user gave it, but the request does not bear that out.";
    assumptions.push({ field, value: written(value), rationale, tool: call.tool });
  }
  const conflicts = conflictsOf(questions, sources);
  const slots = open.filter(
    (question) => !isClaimed(question) && !conflicts.some(({ field }) => field === question.field),
  );
  const ruled = rulesFor(call.tool, sources.rules) !== undefined;
  return { conflicts, slots: slots.map(slotFor), assumptions, ruled, isDated: questions.some(isDate) };
}

/** Judges one call. The request and the evidence are read only as far as its arguments need. */
export function judgeCall({ userRequest, call, tool, ...context }: CallInput): Judgement {
  const sources = sourcesOf(userRequest, context);
  const { conflicts, slots, assumptions, ruled } = judge(call, tool, sources, userRequest !== undefined);
  return { conflicts, slots, assumptions, ruled };
}
