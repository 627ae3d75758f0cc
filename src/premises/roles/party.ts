import type { Party } from "../request/party.js";
import { isCount } from "../request/wording.js";
import { cue } from "../vocabulary.js";
import { itemsOf, placeOf, pointsBack, type Question, type RoleCheck } from "./role.js";

const HEADCOUNT = cue("headcount", "childCount");
const JOINS = cue("joins");

function agedWithin({ rule, request }: Question): number | undefined {
  const { ages } = request.party();
  const [youngest, oldest] = rule.ages ?? [];
  if (youngest === undefined || oldest === undefined || ages.length === 0) return undefined;
  return ages.filter((years) => years >= youngest && years <= oldest).length;
}

function adultCounts(question: Question): number[] {
  const { adults, everyone } = question.request.party();
  // A fare may count a teenager as an adult, and a tool with no argument for children counts everyone.
  const teenagers = agedWithin(question) ?? 0;
  const counts = [...adults, ...adults.map((count) => count + teenagers)];
  return question.takes("children") || question.takes("children_ages") ? counts : [...counts, ...everyone];
}

function childCounts(question: Question): number[] {
  const { children, infants } = question.request.party();
  const aged = agedWithin(question);
  const withInfants = question.takes("infants") ? [] : infants.map((count) => count + (children[0] ?? 0));
  return [...children, ...withInfants, ...(aged === undefined ? [] : [aged])];
}

function infantCounts(question: Question): number[] {
  const aged = agedWithin(question);
  return [...question.request.party().infants, ...(aged === undefined ? [] : [aged])];
}

function isInResults(question: Question, isGiven: boolean, keys: string[]): boolean {
  if (isGiven && !pointsBack(question)) return false;
  const place = placeOf(question, keys);
  // "One more of us" adds to the party of the earlier search.
  const added = JOINS.in(question.request.wording().lastMessage) ? question.request.party().everyone : [];
  return itemsOf(question.value).every((item) =>
    question.results.holds(place, (held) => [0, ...added].some((more) => held === Number(item) - more)),
  );
}

function headcount(counts: (question: Question) => number[], keys: string[], ask: string): RoleCheck {
  return {
    isSourced(question) {
      const said = counts(question);
      const count = Number(question.value);
      return count === 0 || said.includes(count) || isInResults(question, said.length > 0, keys);
    },
    isSpokenOf: (question) => counts(question).length > 0,
    resolution: "drop_filter",
    why: "The size of the party changes both the price and what is available.",
    ask,
  };
}

/** A baby of no stated age is 0 or 1. */
function agesSaid({ ages, infants }: Party): number[] {
  return infants.length > 0 && !ages.some((years) => years < 2) ? [...ages, 0, 1] : ages;
}

/** When children come and no age could be read, any small number that counts nothing may be one. */
function possibleAges({ request }: Question): number[] {
  const { ages, children } = request.party();
  const wording = request.wording();
  if (ages.length > 0 || children.length === 0) return [];
  return wording.values
    .filter(isCount)
    .filter((number) => wording.countsNothing(number) && !wording.follows(number, HEADCOUNT))
    .map(({ value }) => value);
}

const childrenAges: RoleCheck = {
  isSourced(question) {
    const party = question.request.party();
    const said = [...agesSaid(party), ...possibleAges(question)];
    const given = itemsOf(question.value).map(Number);
    const most = Math.max(party.ages.length, Math.max(0, ...party.children) + Math.max(0, ...party.infants));
    return (
      (given.every((years) => said.includes(years)) && given.length <= most) ||
      isInResults(question, said.length > 0, [])
    );
  },
  isSpokenOf: ({ request }) => request.party().ages.length > 0,
  resolution: "ask_user",
  why: "Children's ages change the price and the rooms on offer.",
  ask: "Are children coming, and how old are they?",
};

export const partyRoles = {
  party: headcount(
    ({ request }) => request.party().everyone,
    ["adults", "passengers", "guests"],
    "How many people are travelling?",
  ),
  adults: headcount(adultCounts, ["adults"], "How many adults are there?"),
  children: headcount(childCounts, [], "How many children are there?"),
  infants: headcount(infantCounts, [], "How many infants are there?"),
  children_ages: childrenAges,
};
