import { sum } from "../../base/numbers.js";
import type { Range } from "../cue.js";
import { cue } from "../vocabulary.js";
import { ADULT_AGE, readAges } from "./ages.js";
import { type Kind, type People, readPeople } from "./people.js";
import { MOST_MENTIONS, type Wording } from "./wording.js";

/** Each list holds every count that the user's words can mean; it is empty when they gave none. */
export type Party = {
  adults: number[];
  children: number[];
  infants: number[];
  everyone: number[];
  /** The ages of the children and infants. */
  ages: number[];
};

const SPEAKER = cue("speaker");
const ON_BEHALF = cue("onBehalf");
const FAMILY = cue("family");
const ONE_PARENT = cue("oneParent");
const ONE_PARENT_AFTER = cue("oneParentAfter");
const AMONG_THEM = cue("amongThem");
const JOINS = cue("joins");
const BESIDES = cue("and", "having");

/** How near to a list of people, in characters, an "I" or a "with" must stand to belong to it. */
const BESIDE_LIST = 16;

const unique = (counts: number[]): number[] => [...new Set(counts.filter((count) => count > 0))];
const orNone = (counts: number[]): number[] => (counts.length > 0 ? counts : [0]);
const countsOf = (people: People[]): number[] => people.flatMap(({ count }) => count ?? []);
const isYoung = ({ kind }: People): boolean => kind === "child" || kind === "infant";
const ofKind = (people: People[], kind: Kind): People[] => people.filter((one) => one.kind === kind);
const sums = (left: number[], right: number[]): number[] =>
  left.flatMap((count) => right.map((more) => count + more));

function countYoung(people: People[], ages: number[]): number[] {
  const stated = countsOf(people.filter(({ isStated }) => isStated));
  // "Two children: a son and a daughter" are the same two.
  if (stated.length > 0) return unique([...stated, sum(stated)]);
  const listed = sum(countsOf(people));
  const isOpen = people.some(({ count }) => count === undefined);
  return unique(
    isOpen ? [Math.max(listed, ages.length)] : [listed, listed > 0 ? Math.min(listed, ages.length) : 0],
  );
}

/** "Me and my son" is one adult. */
function isAloneWithChild(wording: Wording, child: Range | undefined): boolean {
  return (
    child !== undefined &&
    (ONE_PARENT.closes(wording.sentenceBefore(child)) || ONE_PARENT_AFTER.opens(wording.sentenceAfter(child)))
  );
}

/** The speaker with the people whom they list. */
function countListed(wording: Wording, companions: People[]): number[] {
  const known = companions.filter(({ count }) => count !== undefined);
  const [first] = known;
  // "Friends" cannot be counted, but "my family: my wife and I" can.
  const isOpen = companions.some((one) => one.count === undefined && !FAMILY.in(wording.slice(one)));
  if (!first || isOpen) return [];
  const others = sum(countsOf(known));
  const before = wording.before(first).slice(-BESIDE_LIST);
  const after = wording.after(known.at(-1) ?? first).slice(0, BESIDE_LIST);
  const isWithSpeaker = SPEAKER.in(before) || SPEAKER.in(after);
  if (wording.follows(first, ON_BEHALF)) return isWithSpeaker ? [others, others + 1] : [others];
  // "My parents are going" and "three colleagues" may or may not count the speaker in.
  return isWithSpeaker || BESIDES.in(before) ? [others + 1] : [others, others + 1];
}

function adultsOfTotal(wording: Wording, total: People, young: People[], youngCounts: number[]): number[] {
  const count = total.count ?? 0;
  if (youngCounts.length === 0) return [count];
  // "For two, plus a child" leaves the child out of the two.
  const next = young.find(({ start }) => start >= total.end);
  const gap = next ? wording.between(total, next) : "";
  const isBesides = (BESIDES.in(gap) || JOINS.in(gap)) && !/[:–]/.test(gap) && !AMONG_THEM.in(gap);
  const isLater = next && wording.messageOf(next) > wording.messageOf(total);
  return [...youngCounts.map((children) => count - children), ...(isBesides || isLater ? [count] : [])];
}

/** "A friend is joining us", in a later message, adds to the number given before. */
function withJoiners(wording: Wording, people: People[]): number[] {
  const grown = people.filter((one) => !isYoung(one));
  const [first] = grown;
  const isJoiner = (one: People): boolean =>
    first !== undefined && wording.messageOf(one) > wording.messageOf(first) && JOINS.in(wording.clause(one));
  const joining = sum(countsOf(grown.filter(isJoiner)));
  const earlier = countsOf(grown.filter((one) => one.kind !== "companion" && !isJoiner(one)));
  return joining > 0 ? earlier.map((count) => count + joining) : [];
}

function countChildren(children: People[], ages: number[], infants: number, grownUp: number): number[] {
  const named = countYoung(children, ages).map((count) => count - (ages.length === 0 ? grownUp : 0));
  // "A 5-year-old" is a child with no noun.
  const aged = ages.length - infants;
  return unique([...named, aged > Math.max(0, ...named) ? aged : 0]);
}

export function readParty(wording: Wording): Party {
  const allAges = wording.current(readAges(wording).slice(-MOST_MENTIONS));
  const people = wording.current(
    readPeople(wording, allAges),
    (old, next) => next.isStated && isYoung(old) === isYoung(next),
  );
  const [totals, companions, young] = [
    ofKind(people, "total"),
    ofKind(people, "companion"),
    people.filter(isYoung),
  ];
  const minors = allAges.filter(({ years }) => years < ADULT_AGE);
  const ages = minors.map(({ years }) => years);
  // "My son, who is 25" is named as a child and counted as an adult.
  const grownUp = Math.min(allAges.length - minors.length, ofKind(people, "child").length);

  const infants = countYoung(ofKind(people, "infant"), []);
  const children = countChildren(ofKind(people, "child"), ages, infants[0] ?? 0, grownUp);
  const youngCounts = unique(sums(orNone(children), orNone(infants)));

  const stated = [
    ...countsOf(ofKind(people, "adult")),
    ...totals.flatMap((total) => adultsOfTotal(wording, total, young, youngCounts)),
  ];
  const isLoneParent =
    stated.length === 0 &&
    companions.length === 0 &&
    [young[0], minors[0]].some((child) => isAloneWithChild(wording, child));
  const listed = isLoneParent ? [1] : countListed(wording, companions);
  const adults = unique([...stated, ...sums(listed, [grownUp]), ...withJoiners(wording, people)]);
  const everyone = unique([...countsOf(totals), ...adults, ...sums(adults, youngCounts)]);
  return { adults, children, infants, everyone, ages };
}
