import type { NumberValue } from "../../values/types.js";
import type { Cue, Range } from "../cue.js";
import { cue } from "../vocabulary.js";
import type { Age } from "./ages.js";
import type { Wording } from "./wording.js";

/** "Total" counts everyone, "adult" the adults, and "companion" adults besides the speaker. */
export type Kind = "total" | "adult" | "companion" | "child" | "infant";

/** `count` is undefined for "with friends". `isStated` is true for a number and false for a listed person. */
export type People = Range & { kind: Kind; count: number | undefined; isStated: boolean };

const NOUNS: [Kind, Cue][] = [
  ["infant", cue("infant")],
  ["adult", cue("adult")],
  ["child", cue("child")],
  ["companion", cue("companion", "companions", "twoCompanions")],
  ["total", cue("person", "ticket")],
];
const COMPANION = cue("companion");
const TWO_COMPANIONS = cue("twoCompanions");
const COMPANIONS = cue("companions");
const CHILD = cue("child");
const CHILDREN = cue("children");
const INFANT = cue("infant");
const HEADCOUNT = cue("headcount");
const COLLECTIVE = cue("collective");
const ALONE = cue("alone");
const VISITED = cue("visited");
const STAYS_HOME = cue("staysHome");
const WITHOUT = cue("without");
const FUNCTION_WORD = cue("functionWord");
const NUMBERING = cue("numbering");
const PRICE_BASIS = /(?:\d|₽|руб\S*|тысяч\S*) (?:за|с) $/;

const LARGEST_PARTY = 60;

/** The noun that a number counts, with up to two adjectives between. */
function nounAfter(wording: Wording, number: Range): (Range & { kind: Kind }) | undefined {
  const after = wording.after(number);
  const nouns = NOUNS.flatMap(([kind, words]) =>
    words
      .all(after)
      .slice(0, 1)
      .map((range) => ({ kind, ...range })),
  );
  const [noun, next] = nouns.sort((a, b) => a.start - b.start);
  if (!noun) return undefined;
  const gap = after.slice(0, noun.start);
  const isAdjectives =
    /^[ -]?(?:(?:[а-я]+(?:ых|их|ыми|ими|ые|ие|ый|ий|ого|ое)|of (?:my|our)|[a-z]+) ){0,2}$/.test(gap);
  if (!isAdjectives || (FUNCTION_WORD.in(gap) && !gap.includes("of")) || /rooms?|bed|hotel/.test(gap))
    return undefined;
  // "Two passengers, adults" and "2人の子供" are counted by the second noun.
  const narrower =
    noun.kind === "total" && next && /^[ の]$/.test(after.slice(noun.end, next.start)) ? next : noun;
  return { kind: narrower.kind, start: number.start, end: number.end + narrower.end };
}

/** "Adults: 2" and "大人2名". */
function nounBefore(wording: Wording, number: Range): (Range & { kind: Kind }) | undefined {
  const before = wording.before(number).replace(/(?:は|が|будет )$/, "");
  const found = NOUNS.find(([kind, words]) => kind !== "companion" && words.closes(before));
  const noun = found?.[1].all(before).at(-1);
  if (!found || !noun || NUMBERING.closes(before)) return undefined;
  return {
    kind: found[0],
    start: number.start - wording.before(number).length + noun.start,
    end: number.end,
  };
}

function readCounted(wording: Wording, number: NumberValue, taken: number): People | undefined {
  const before = wording.before(number);
  const after = wording.after(number);
  const couples = /^ (?:пары|couples of) (?:взрослых|adults)/.exec(after);
  if (couples)
    return {
      kind: "adult",
      start: number.start,
      end: number.end + couples[0].length,
      count: number.value * 2,
      isStated: true,
    };
  if (number.value === 1 && (PRICE_BASIS.test(before) || /^[人名](?:あたり|当たり)/.test(after)))
    return undefined;
  const preceding = nounBefore(wording, number);
  const own = preceding && preceding.start >= taken ? preceding : undefined;
  const isJapanese = /^[人名]/.test(after);
  const noun =
    (isJapanese ? own : undefined) ??
    nounAfter(wording, number) ??
    (wording.countsNothing(number) ? own : undefined);
  if (noun) return { ...noun, count: number.value, isStated: true };
  const isCollective = COLLECTIVE.closes(before + wording.text.slice(number.start, number.end));
  const isCued = HEADCOUNT.closes(before) || wording.isReply(number);
  if (!(isCollective && !/^ (?:сут|пар)/.test(after)) && !(isCued && wording.countsNothing(number)))
    return undefined;
  return { kind: "total", start: number.start, end: number.end, count: number.value, isStated: true };
}

function travels(wording: Wording, range: Range): boolean {
  const before = wording.before(range).replace(/(?:мо|сво|наш)[а-я]{1,3} $/, "");
  return !VISITED.closes(before) && !WITHOUT.closes(before) && !STAYS_HOME.opens(wording.after(range));
}

/** People who are named and not counted: "my wife", "with our son". */
function readListed(wording: Wording, counted: readonly People[]): People[] {
  const found: People[] = [];
  const seen = new Set<string>();
  const add = (words: Cue, kind: Kind, count: number | undefined): void => {
    for (const range of words.all(wording.text).slice(-20)) {
      if ([...counted, ...found].some(({ start, end }) => range.start < end && range.end > start)) continue;
      const word = wording.text.slice(range.start, range.end);
      // One person is often named twice, in two grammatical cases.
      const stem = /^[а-я]/.test(word) ? word.slice(0, 3) : word;
      const isAnother = /(?:his|her|another|его|ее|еще) $/.test(wording.before(range));
      const isAdjective = /^детск/.test(word) || /^ (?:friendly|pool|club|rooms?)/.test(wording.after(range));
      if ((seen.has(stem) && !isAnother) || isAdjective || !travels(wording, range)) continue;
      seen.add(stem);
      found.push({ ...range, kind, count, isStated: false });
    }
  };
  add(TWO_COMPANIONS, "companion", 2);
  add(COMPANION, "companion", 1);
  add(COMPANIONS, "companion", undefined);
  add(INFANT, "infant", 1);
  add(CHILDREN, "child", undefined);
  add(CHILD, "child", 1);
  return found;
}

/** Everything in the request that says who travels, in its order. */
export function readPeople(wording: Wording, ages: readonly Age[]): People[] {
  const ageStarts = new Set(ages.map(({ start }) => start));
  const counted: People[] = [];
  for (const value of wording.values) {
    if (value.kind !== "number" || value.unit || value.ordinal || value.label || ageStarts.has(value.start))
      continue;
    if (!Number.isInteger(value.value) || value.value < 0 || value.value > LARGEST_PARTY) continue;
    const people = WITHOUT.closes(wording.before(value))
      ? undefined
      : readCounted(wording, value, counted.at(-1)?.end ?? 0);
    if (people) counted.push(people);
  }
  const alone = ALONE.all(wording.text)
    .filter(
      (range) =>
        !WITHOUT.in(
          wording.before(range).slice(-20) + wording.text.slice(range.start, range.end).replace(/^без/, ""),
        ),
    )
    .map((range): People => ({ ...range, kind: "adult", count: 1, isStated: true }));
  const recent = [...counted, ...alone].sort((a, b) => a.start - b.start).slice(-40);
  return [...recent, ...readListed(wording, recent)].sort((a, b) => a.start - b.start);
}
