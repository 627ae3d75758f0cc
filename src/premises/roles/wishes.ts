import { isObject } from "../../base/json.js";
import { type Stance, stanceOn, stanceOnWish } from "../request/stance.js";
import { hasUnreadWish } from "../request/unread-wish.js";
import { conceptNamed, cue, type Wish, wishOf } from "../vocabulary.js";
import { asksForSame, itemsOf, placeOf, pointsBack, type Question, type RoleCheck } from "./role.js";

const AT_LEAST = cue("atLeast");
const AT_LEAST_AFTER = cue("atLeastAfter");
const VAGUE = cue("anyKind", "unfiltered");
const TERMS = cue("terms");
const CATEGORY = cue("category");

/** Ruling one value out asks for the others, if the call keeps at least this share of them. */
const SHARE_OF_THE_REST = 0.6;
const LONGEST_OPTION = 80;

const same = (a: unknown, b: unknown): boolean => String(a).toLowerCase() === String(b).toLowerCase();

/** A name such as "sea_view" or "breakfast_included" as a phrase, when the profile gives none. */
export function phrasesOfName(name: string): string[] {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ").toLowerCase();
  const core = words.replace(/^(?:is|has|with|only) | (?:only|included|allowed)$/g, "");
  const literal = core.replace(/[(|)*]/g, " ").trim();
  return [conceptNamed(core) ?? (literal.length > 2 ? `${literal.replace(/s$/, "")}*` : literal)];
}

function wishFor({ rule }: Question, value: unknown): Wish {
  const listed = Object.entries(rule.values ?? {}).find(([name]) => same(name, value))?.[1];
  return wishOf(listed?.length ? listed : phrasesOfName(String(value).slice(0, LONGEST_OPTION)), rule.unless);
}

function stanceOnValue(question: Question, value: unknown): Stance | undefined {
  return stanceOnWish(question.request.wording(), wishFor(question, value));
}

/** "A compartment or better" asks for values that it does not name. Which are better is not known here. */
function isFloor(question: Question, value: unknown): boolean {
  const wording = question.request.wording();
  const last = wishFor(question, value).words.all(wording.text).at(-1);
  return last !== undefined && (wording.follows(last, AT_LEAST) || wording.precedes(last, AT_LEAST_AFTER));
}

function optionsOf({ parameter, rule }: Question): readonly string[] {
  const { options } = parameter();
  return options.length > 0 ? options : Object.keys(rule.values ?? {});
}

/** Results hold every class and amenity, so one is a source only when the user picks by it. */
function isPickedFromResults(question: Question, value: unknown): boolean {
  const { lastMessage } = question.request.wording();
  const picks = asksForSame(question) || (CATEGORY.in(lastMessage) && pointsBack(question));
  const isIt = (held: unknown): boolean =>
    isObject(held) ? Object.keys(held).some((key) => same(key, value)) : same(held, value);
  return picks && question.results.holds(placeOf(question), isIt);
}

/** "In a closed cabin" speaks of the kind of car, in words that name none of the known kinds. */
function isTopicUnresolved(question: Question): boolean {
  const { request, rule } = question;
  const wording = request.wording();
  const topic = rule.words && wishOf(rule.words).words.all(wording.text).at(-1);
  if (
    !topic ||
    stanceOn(wording, topic) !== "wanted" ||
    wording.follows(topic, VAGUE) ||
    wording.precedes(topic, VAGUE)
  )
    return false;
  return optionsOf(question).every((option) => stanceOnValue(question, option) === undefined);
}

/** A value that is a number is an identifier, which only a result can give. */
function isHeld(question: Question, value: unknown): boolean {
  return /^\d+$/.test(String(value))
    ? question.results.holds({ keys: ["id"], from: question.rule.from }, (held) => same(held, value))
    : isPickedFromResults(question, value);
}

/** "Anything but flying" asks for the other modes. */
function keepsTheRest(question: Question, given: unknown[]): boolean {
  const options = optionsOf(question);
  const rest = options.filter((option) => stanceOnValue(question, option) !== "refused");
  return (
    Array.isArray(question.value) &&
    rest.length < options.length &&
    given.length >= rest.length * SHARE_OF_THE_REST
  );
}

function isChoiceSourced(question: Question): boolean {
  const given = itemsOf(question.value).filter(
    (item) => !question.rule.free?.some((free) => same(free, item)),
  );
  const options = optionsOf(question);
  // A list of every option narrows nothing.
  if (options.length > 1 && options.every((option) => given.some((item) => same(item, option)))) return true;

  const stances = given.map((item) => stanceOnValue(question, item));
  if (stances.includes("refused")) return false;
  // "Either will do" asks for both together, though for neither alone.
  if (given.length > 1 && stances.every((stance) => stance === "waived")) return true;
  if (given.some((item, index) => stances[index] === "wanted" && isFloor(question, item))) return true;

  const isAsked = (stance: Stance | undefined): boolean =>
    stance === "wanted" || (stance === "tolerated" && given.length > 1);
  const unasked = given.filter((item, index) => !isAsked(stances[index]) && !isHeld(question, item));
  if (unasked.length === 0 || isTopicUnresolved(question) || keepsTheRest(question, given)) return true;
  // One wish that cannot be read accounts for one value that was never spoken of.
  const isLone = unasked.length === 1 && stanceOnValue(question, unasked[0]) === undefined;
  return isLone && hasUnreadWish(question.request.wording());
}

const choice: RoleCheck = {
  isSourced: isChoiceSourced,
  isSpokenOf: (question) =>
    [...optionsOf(question), ...itemsOf(question.value)].some((option) => stanceOnValue(question, option)),
  resolution: "drop_filter",
  why: "This filter hides every other kind, cheaper ones included.",
  ask: "Do you want only {value}?",
};

function stanceOnFlag({ request, rule, field }: Question): Stance | undefined {
  return stanceOnWish(request.wording(), wishOf(rule.words ?? phrasesOfName(field), rule.unless));
}

const flag: RoleCheck = {
  isSourced(question) {
    const stance = stanceOnFlag(question);
    if (stance !== undefined) return stance === "wanted";
    const wording = question.request.wording();
    return hasUnreadWish(wording) || (TERMS.in(wording.lastMessage) && isPickedFromResults(question, true));
  },
  isSpokenOf: (question) => stanceOnFlag(question) !== undefined,
  resolution: "drop_filter",
  why: "This filter hides every result without it, cheaper ones included.",
  ask: "Is {field} a must for you?",
};

export const wishRoles = { choice, flag };
