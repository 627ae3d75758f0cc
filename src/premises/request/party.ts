import { cue } from "../vocabulary.js";
import { readAges } from "./ages.js";
import { type Kind, type People, readPeople } from "./people.js";
import type { Wording } from "./wording.js";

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
const JOINS = cue("joins");
const BESIDES = cue("and", "having");

const ADULT_AGE = 18;

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
const unique = (counts: number[]): number[] => [...new Set(counts.filter((count) => count > 0))];
const countsOf = (people: People[]): number[] => people.flatMap(({ count }) => count ?? []);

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

/** The speaker with the people whom they list. */
function countListed(wording: Wording, companions: People[], young: People[]): number[] {
  const [first] = companions;
  if (!first) {
    const [child] = young;
    const before = child ? wording.sentenceBefore(child) : "";
    const isWithChild =
      child &&
      BESIDES.in(before.slice(-30)) &&
      !/\b(?:we|our|us)\b|едем|летим|(?:^| )нас /.test(before.replace(/мы с .*/, ""));
    const isWithSpeaker =
      /(?:^| )(?:едем|летим|поедем) с $/.test(before) ||
      /^ and (?:i|me)\b/.test(child ? wording.after(child) : "");
    return (isWithChild && SPEAKER.in(before)) || isWithSpeaker ? [1] : [];
  }
  const known = companions.filter(({ count }) => count !== undefined);
  const isFamilyListed = companions.every(
    ({ count, start }) =>
      count !== undefined || /^(?:сем|fam|家族)/.test(wording.text.slice(start, start + 3)),
  );
  if (known.length === 0 || !isFamilyListed) return [];
  const others = sum(countsOf(known));
  const lead = known[0] ?? first;
  const before = wording.before(lead);
  const isWithSpeaker = SPEAKER.in(before.slice(-14) + wording.after(known.at(-1) ?? lead).slice(0, 12));
  if (ON_BEHALF.closes(before) && !isWithSpeaker) return [others];
  // "My parents are going" and "three colleagues" may or may not count the speaker in.
  const isAccompanied = isWithSpeaker || BESIDES.in(before.slice(-20)) || /^と/.test(wording.after(lead));
  return isAccompanied ? [others + 1] : [others, others + 1];
}

function adultsOfTotal(wording: Wording, total: People, young: People[], youngCounts: number[]): number[] {
  const count = total.count ?? 0;
  if (youngCounts.length === 0) return [count];
  // "For two, plus a child" leaves the child out of the two.
  const next = young.find(({ start }) => start >= total.end);
  const gap = next ? wording.between(total, next) : "";
  const isBesides =
    next &&
    (BESIDES.in(gap) || gap.includes("+") || JOINS.in(gap)) &&
    !/[:–]|из них|включая|including|(?:^| )(?:я|me)[ ,]/.test(gap);
  const isLater = next && wording.messageAt(next.start) > wording.messageAt(total.start);
  return [...youngCounts.map((children) => count - children), ...(isBesides || isLater ? [count] : [])];
}

/** "A friend is joining us", in a later message, adds to the number given before. */
function withJoiners(wording: Wording, people: People[], adults: number[]): number[] {
  const [first] = people;
  const joiners = people.filter(
    (one) =>
      first &&
      one.kind !== "child" &&
      one.kind !== "infant" &&
      wording.messageAt(one.start) > wording.messageAt(first.start) &&
      JOINS.in(wording.clause(one)),
  );
  if (joiners.length === 0) return adults;
  const earlier = countsOf(
    people.filter(
      (one) => one.isStated && !joiners.includes(one) && (one.kind === "total" || one.kind === "adult"),
    ),
  );
  return [...adults, ...earlier.map((count) => count + sum(countsOf(joiners)))];
}

export function readParty(wording: Wording): Party {
  const allAges = readAges(wording);
  const isYoung = ({ kind }: People): boolean => kind === "child" || kind === "infant";
  const people = wording.current(
    readPeople(wording, allAges),
    (old, next) => next.isStated && isYoung(old) === isYoung(next),
  );
  const of = (kind: Kind): People[] => people.filter((one) => one.kind === kind);
  const ages = wording.current(allAges).map(({ years }) => years);
  const youngAges = ages.filter((years) => years < ADULT_AGE);
  const grownUp = of("child").length > 0 ? Math.min(ages.length - youngAges.length, of("child").length) : 0;

  const infants = countYoung(of("infant"), []);
  const named = countYoung(of("child"), youngAges).map(
    (count) => count - (youngAges.length === 0 ? grownUp : 0),
  );
  // "A 5-year-old" is a child with no noun.
  const unnamed = youngAges.length - (infants[0] ?? 0);
  const children = unique(
    of("child").length === 0 ? [unnamed] : [...named, unnamed > Math.max(0, ...named) ? unnamed : 0],
  );
  const youngCounts = unique(
    (children.length ? children : [0]).flatMap((count) =>
      (infants.length ? infants : [0]).map((more) => count + more),
    ),
  );

  const young = people.filter(isYoung);
  const stated = countsOf(of("adult"));
  const fromTotals = of("total").flatMap((total) => adultsOfTotal(wording, total, young, youngCounts));
  const hasNumber = stated.length + fromTotals.length > 0;
  const listed =
    hasNumber && of("companion").length === 0
      ? []
      : countListed(wording, of("companion"), young).map((count) => count + grownUp);
  const totals = countsOf(of("total"));
  const adults = unique(withJoiners(wording, people, [...stated, ...fromTotals, ...listed]));
  const whole = adults.flatMap((count) => youngCounts.map((more) => count + more));
  return { adults, children, infants, everyone: unique([...totals, ...adults, ...whole]), ages: youngAges };
}
