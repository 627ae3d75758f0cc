import { isObject } from "../../base/json.js";
import { codeKey, fold } from "../../values/fold.js";
import type { NumberValue, Span } from "../../values/types.js";
import { plain, type Range } from "../cue.js";
import { type Stance, stanceOn, stanceOnWish } from "../request/stance.js";
import { isPostposed } from "../request/wording.js";
import { cue, wishOf } from "../vocabulary.js";
import { itemsOf, placeOf, type Question, type RoleCheck } from "./role.js";
import { romanize, stemsOf } from "./spelling.js";

const NUMBERING = cue("numbering");
const NUMBER_WORD = cue("numberWord");
const PRICE_CUE = cue("atMost", "atLeast", "above", "budget");
const COUNTED = cue("things", "notMoney", "person");
const GENERIC = cue("genericName");

const WORD = /[a-zа-я\d']+|[\u30a0-\u30ff]+|[\u4e00-\u9fff]+/g;

const SMALLEST_BARE_CODE = 100;
const MOST_VALUES = 500;

const wordsIn = (text: string): string[] => plain(text).match(WORD) ?? [];

/** The places where the request holds the name, in any case, ending or alphabet. */
function findName(text: string, name: string): Range[] {
  const parts = wordsIn(name.slice(0, 200));
  const telling = parts.filter((part) => !GENERIC.in(part));
  const wanted = (telling.length > 0 ? telling : parts).map(stemsOf);
  const key = wanted.toSorted((a, b) => (b[0]?.length ?? 0) - (a[0]?.length ?? 0))[0] ?? [];
  const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    stems: stemsOf(word),
    start: index,
    end: index + word.length,
  }));
  const joined = stemsOf(parts.join(""));
  return words.flatMap((word, index) => {
    const next = words[index + 1];
    if (
      next &&
      stemsOf(text.slice(word.start, next.end).replace(" ", "")).some((stem) => joined.includes(stem))
    ) {
      return [{ start: word.start, end: next.end }];
    }
    return word.stems.some((stem) => key.includes(stem) || joined.includes(stem)) ? [word] : [];
  });
}

/** The profile's phrases for a name, which also keep "Victory Day" from naming an airline called Victory. */
function phrasesFor({ rule }: Question, name: string): string[] | undefined {
  const text = plain(name);
  return Object.entries(rule.values ?? {}).find(
    ([known, phrases]) => plain(known) === text || wishOf(phrases).words.opens(text),
  )?.[1];
}

function stanceOnName(question: Question, name: string): Stance | undefined {
  const wording = question.request.wording();
  const phrases = phrasesFor(question, name);
  if (phrases) return stanceOnWish(wording, wishOf(phrases, question.rule.unless));
  const last = findName(wording.text, name).at(-1);
  return last && stanceOn(wording, last);
}

function isNameInResults(question: Question, name: string): boolean {
  const wanted = fold(name);
  const isIt = (held: unknown): boolean =>
    (typeof held === "string" || typeof held === "number") &&
    (wanted.length > 2 ? fold(String(held)).includes(wanted) : fold(String(held)) === wanted);
  const place = placeOf(question);
  return question.results.holds(place, isIt) || question.results.says(place, isIt);
}

const name: RoleCheck = {
  isSourced: (question) =>
    itemsOf(question.value).every((item, _index, all) => {
      const stance = stanceOnName(question, String(item));
      if (stance === "wanted" || (all.length > 1 && stance !== undefined && stance !== "refused"))
        return true;
      return (
        stance !== "refused" &&
        (!!question.rule.free?.includes(String(item)) || isNameInResults(question, String(item)))
      );
    }),
  isSpokenOf: (question) =>
    [...itemsOf(question.value), ...Object.keys(question.rule.values ?? {})].some((item) =>
      stanceOnName(question, String(item)),
    ),
  resolution: "drop_filter",
  why: "This filter hides everything offered under another name.",
  ask: "Do you want only {value}?",
};

function partsOfCode(code: string): { digits: string; letters: string[] } {
  // The digit of a designator such as "S7" is no part of the number.
  const [, prefix = "", rest = ""] =
    /^([a-zа-я]\d(?=[ -]?\d{2})|\d[a-z](?=[ -]?\d{2}))?(.*)$/s.exec(fold(code).trim()) ?? [];
  const letters = prefix + rest.replace(/[^\p{L}]/gu, "");
  return {
    digits: rest.replace(/\D/g, "").replace(/^0+(?=\d)/, ""),
    letters: [codeKey(letters), romanize(letters).toUpperCase()],
  };
}

/** Leading zeros do not count, and either side may leave the letters out. */
function isSameCode(a: string, b: string): boolean {
  if (codeKey(a) === codeKey(b)) return true;
  const [left, right] = [partsOfCode(a), partsOfCode(b)];
  const lettersAgree =
    !left.letters[0] || !right.letters[0] || left.letters.some((letters) => right.letters.includes(letters));
  return left.digits !== "" && left.digits === right.digits && lettersAgree;
}

function isIntroduced({ request, rule }: Question, number: NumberValue): boolean {
  const wording = request.wording();
  const nouns = rule.words ? wishOf(rule.words).words : NUMBERING;
  const after = wording.after(number);
  if (number.label || nouns.closes(NUMBER_WORD.strip(wording.before(number)))) return true;
  if (nouns.opens(after)) return !!number.ordinal || isPostposed(after) || number.value >= SMALLEST_BARE_CODE;
  // "Is the 752 on time?" needs no noun, unless a counted noun or a price claims the number.
  const isPrice =
    request.prices().some(({ start }) => start === number.start) && wording.follows(number, PRICE_CUE);
  const isBare = !wording.precedes(number, COUNTED) && /^\d+(?:-\p{L}+)?$/u.test(number.text);
  return isBare && number.value >= SMALLEST_BARE_CODE && !isPrice && !wording.follows(number, NUMBERING);
}

/** Codes, and the numbers that a noun such as "flight" introduces. */
function codesSaid(question: Question): Span[] {
  const wording = question.request.wording();
  const found: Span[] = [];
  for (const value of wording.values.slice(-MOST_VALUES)) {
    if (value.kind === "code") found.push(value);
    if (value.kind !== "number" || value.unit || (value.spelled && !value.ordinal)) continue;
    const previous = found.at(-1);
    const isListed = previous && wording.areListed(previous, value) && wording.countsNothing(value);
    if (isListed || isIntroduced(question, value)) found.push({ ...value, text: String(value.value) });
  }
  return found;
}

const code: RoleCheck = {
  isSourced(question) {
    const said = codesSaid(question);
    return itemsOf(question.value).every((item) => {
      const text = String(item);
      const mention = said.findLast((one) => isSameCode(one.text, text));
      if (mention) return stanceOn(question.request.wording(), mention) !== "refused";
      const place = placeOf(question);
      return (
        question.results.holds(
          place,
          (held) => (typeof held === "string" || typeof held === "number") && isSameCode(String(held), text),
        ) || question.results.says(place, (prose) => fold(prose).includes(fold(text)))
      );
    });
  },
  isSpokenOf: (question) => codesSaid(question).length > 0,
  resolution: "drop_filter",
  why: "A number that nobody gave finds the wrong thing, or nothing.",
  ask: "Which number do you mean?",
};

/** A copied object may leave fields out, but none may differ. */
function isCopyOf(copy: Record<string, unknown>, original: unknown): boolean {
  if (!isObject(original)) return false;
  const scalars = Object.entries(copy).filter(([, value]) => typeof value !== "object");
  const shared = scalars.filter(([key]) => key in original);
  return (
    shared.length * 2 > scalars.length &&
    shared.every(([key, value]) => String(original[key]) === String(value))
  );
}

function isReferenceSaid({ request, value }: Question): boolean {
  const text = plain(String(value));
  return typeof value !== "object" && text.length > 3 && request.wording().text.includes(text);
}

const reference: RoleCheck = {
  isSourced(question) {
    const { value, results } = question;
    const place = placeOf(question);
    if (isObject(value)) {
      const written = JSON.stringify(value);
      return results.holds(
        { ...place, keys: "anywhere" },
        (held) => isCopyOf(value, held) || held === written,
      );
    }
    return (
      isReferenceSaid(question) ||
      itemsOf(value).every(
        (item) =>
          results.holds(place, (held) => typeof held !== "object" && String(held) === String(item)) ||
          results.says(place, (prose) => prose.includes(String(item))),
      )
    );
  },
  isSpokenOf: isReferenceSaid,
  resolution: "call_tool",
  why: "An identifier that no result gave points to the wrong offer, or to none.",
  ask: "Which offer do you mean?",
};

export const nameRoles = { name, code, reference };
