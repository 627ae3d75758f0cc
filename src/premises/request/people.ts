import type { NumberValue } from "../../values/types.js";
import { type Cue, outside, type Range } from "../cue.js";
import { cue, wishOf } from "../vocabulary.js";
import type { Age } from "./ages.js";
import { isUnitOfPrice } from "./prices.js";
import { isCount, isPostposed, MOST_MENTIONS, type Wording, wordCount } from "./wording.js";

/** "Total" counts everyone, "adult" the adults, and "companion" adults besides the speaker. */
export type Kind = "total" | "adult" | "companion" | "child" | "infant";

/** `count` is undefined for "with friends". `isStated` is true for a number and false for a listed person. */
export type People = Range & { kind: Kind; count: number | undefined; isStated: boolean };

type Noun = Range & { kind: Kind };

const NOUNS: [Kind, Cue][] = [
  ["infant", cue("infant")],
  ["adult", cue("adult")],
  ["child", cue("child")],
  ["companion", cue("companion", "companions", "twoCompanions")],
  ["total", cue("person", "ticket")],
];
const LISTED: [Cue, Kind, number | undefined][] = [
  [cue("twoCompanions"), "companion", 2],
  [cue("companion"), "companion", 1],
  [cue("companions"), "companion", undefined],
  [cue("infant"), "infant", 1],
  [cue("children"), "child", undefined],
  [cue("child"), "child", 1],
];
const ADJECTIVE = cue("adjective", "determiner");
const JOINT = cue("and", "or");
const COUPLES = cue("couples");
const HEADCOUNT = cue("headcount");
const COLLECTIVE = cue("collective");
const FOR_WHOM = cue("forWhom");
const GROUP = cue("group");
const TRADE = cue("trade");
const ANY_COMPANION = cue("anyCompanion");
const THINGS = cue("things");
const ALONE = cue("alone");
const ANOTHER = cue("another");
const VISITED = cue("visited");
const STAYS_HOME = cue("staysHome");
const WITHOUT = cue("without");
const NUMBERING = cue("numbering");
const COPULA = cue("copula");

const LARGEST_PARTY = 60;

/** The noun that a number counts, with nothing but adjectives between. */
function nounAfter(wording: Wording, number: Range): Noun | undefined {
  const after = wording.after(number);
  const nouns = NOUNS.flatMap(([kind, words]) => words.all(after).map((range) => ({ kind, ...range })));
  const [noun, next] = nouns.sort((a, b) => a.start - b.start);
  const gap = after.slice(0, noun?.start);
  // In "three of us: two adults" the noun has a number of its own.
  if (!noun || wordCount(ADJECTIVE.strip(gap)) > 0 || COLLECTIVE.in(gap)) return undefined;
  // "2人の子供" is counted by the second noun.
  const isNarrowed =
    noun.kind === "total" &&
    next &&
    next.start - noun.end < 2 &&
    !JOINT.in(after.slice(noun.end, next.start));
  const counted = isNarrowed ? next : noun;
  return { kind: counted.kind, start: number.start, end: number.end + counted.end };
}

/** "Adults: 2" and "大人2名". */
function nounBefore(wording: Wording, number: Range): Noun | undefined {
  const before = wording.before(number);
  const found = NOUNS.find(([kind, words]) => kind !== "companion" && words.closes(COPULA.strip(before)));
  const noun = found?.[1].all(before).at(-1);
  if (!found || !noun || NUMBERING.closes(before)) return undefined;
  return { kind: found[0], start: number.start - before.length + noun.start, end: number.end };
}

/** Whether a number counts people though the noun after it is unknown: "three engineers", "for two Italians". */
function countsUnknownPeople(wording: Wording, number: Range): boolean {
  const after = wording.after(number);
  if (THINGS.opens(ADJECTIVE.strip(after))) return false;
  return (
    COLLECTIVE.closes(wording.slice(number)) ||
    TRADE.opens(after) ||
    GROUP.closes(wording.sentenceBefore(number).replace(/[ ,]+$/, "")) ||
    wording.follows(number, FOR_WHOM)
  );
}

/** Whether a number with no noun after it counts people: "for two", or the reply "2". */
function isBareHeadcount(wording: Wording, number: Range): boolean {
  return (
    COLLECTIVE.closes(wording.slice(number)) || wording.follows(number, HEADCOUNT) || wording.isReply(number)
  );
}

/** `taken` is where the previous count ended, so that one noun is not counted twice. */
function nounOf(wording: Wording, number: NumberValue, taken: number): Noun | undefined {
  const preceding = nounBefore(wording, number);
  const own = preceding && preceding.start >= taken ? preceding : undefined;
  const following = nounAfter(wording, number);
  // In "大人2名" the word after the number is only a counter.
  if (following) return own && isPostposed(wording.after(number)) ? own : following;
  const total: Noun = { kind: "total", start: number.start, end: number.end };
  if (!wording.countsNothing(number)) return countsUnknownPeople(wording, number) ? total : undefined;
  return own ?? (isBareHeadcount(wording, number) ? total : undefined);
}

function readCounted(wording: Wording, number: NumberValue, taken: number): People | undefined {
  const { start, end, value } = number;
  if (!Number.isInteger(value) || value < 0 || value > LARGEST_PARTY || wording.follows(number, WITHOUT))
    return undefined;
  if (wording.precedes(number, COUPLES))
    return { start, end, kind: "adult", count: value * 2, isStated: true };
  if (isUnitOfPrice(wording, number)) return undefined;
  const noun = nounOf(wording, number, taken);
  return noun && { ...noun, count: value, isStated: true };
}

function travels(wording: Wording, range: Range): boolean {
  return (
    !wording.follows(range, VISITED) &&
    !wording.follows(range, WITHOUT) &&
    !wording.precedes(range, STAYS_HOME)
  );
}

/** People who are named and not counted: "my wife", "with our son". */
function readListed(wording: Wording, counted: readonly People[]): People[] {
  const found: People[] = [];
  const seen = new Set<string>();
  for (const [words, kind, count] of LISTED) {
    for (const range of outside(words.all(wording.text).slice(-MOST_MENTIONS), [...counted, ...found])) {
      // One person is often named twice, with two case endings.
      const stem = wording.slice(range).replace(/(?<=^[а-я]{3}).+/, "");
      if ((seen.has(stem) && !ANOTHER.closes(wording.before(range))) || !travels(wording, range)) continue;
      seen.add(stem);
      found.push({ ...range, kind, count, isStated: false });
    }
  }
  return found;
}

/** "Anna and me" lists a person whom no vocabulary holds. */
function readUnknown(wording: Wording, known: readonly People[]): People[] {
  const pet = wishOf(["pet_friendly"]).words;
  const ranges = ANY_COMPANION.all(wording.text).slice(-MOST_MENTIONS);
  return outside(ranges, [...known, ...wording.values])
    .filter(
      (range) => ![THINGS, pet].some((words) => words.in(wording.slice(range))) && travels(wording, range),
    )
    .map((range) => ({ ...range, kind: "companion", count: 1, isStated: false }));
}

/** Everything in the request that says who travels, in its order. */
export function readPeople(wording: Wording, ages: readonly Age[]): People[] {
  const ageStarts = new Set(ages.map(({ start }) => start));
  const counted: People[] = [];
  for (const value of wording.values) {
    if (!isCount(value) || ageStarts.has(value.start)) continue;
    const people = readCounted(wording, value, counted.at(-1)?.end ?? 0);
    if (people) counted.push(people);
  }
  const alone = ALONE.all(wording.text)
    .filter((range) => !wording.follows(range, WITHOUT))
    .map((range): People => ({ ...range, kind: "adult", count: 1, isStated: true }));
  const inOrder = (people: People[]): People[] => people.sort((a, b) => a.start - b.start);
  const recent = inOrder([...counted, ...alone]).slice(-MOST_MENTIONS);
  const known = [...recent, ...readListed(wording, recent)];
  return inOrder([...known, ...readUnknown(wording, known)]);
}
