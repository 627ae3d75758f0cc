import { cues } from "./languages/lexicon.js";
import { remembered } from "./remembered.js";

export type Word = { text: string; stem: string; start: number; end: number };

const LETTERS = "a-z\\u00df-\\u024f\\u0370-\\u052f";
// Japanese has no spaces, so each kanji and hiragana is a word, and a name is a run of them.
const WORD = new RegExp(
  `[${LETTERS}]+|\\d+|[\\u30a1-\\u30fa\\u30fc]+|[\\u3041-\\u3096\\u3400-\\u9fff々]`,
  "g",
);

const CYRILLIC = "абвгдежзийклмнопрстуфхцчшщъыьэюя";
const LATIN = "a b v g d e zh z i i k l m n o p r s t u f h ts ch sh sh  i  e iu ia".split(" ");
const SPELLINGS: Record<string, string> = {
  kh: "h",
  ph: "f",
  w: "v",
  y: "i",
  j: "i",
  x: "ks",
  c: "k",
  ch: "ch",
};
const ENDING = /(?<=.{3})(?:[oe]go|[oe]mu|[oe]v|[ai]h|[aeio]m|[aeiou]{1,3}|s)$/;
const LONGEST_WORD = 40;

/** Equal for the forms of one word, and for a Russian name in Latin letters. It need not be a real stem. */
export const stemOf = remembered((word): string =>
  word
    .slice(0, LONGEST_WORD)
    .replace(/kh|ph|ch|[wyjxc]/g, (letters) => SPELLINGS[letters] ?? letters)
    .replace(/[а-я]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? "")
    .replace(ENDING, "")
    .replace(ENDING, ""),
);

/** The words of a folded text. */
export function wordsOf(folded: string, offset = 0): Word[] {
  return Array.from(folded.matchAll(WORD), ({ 0: text, index }) => ({
    text,
    stem: stemOf(text),
    start: offset + index,
    end: offset + index + text.length,
  }));
}

export function isJapanese(text: string): boolean {
  return /[\u3041-\u9fff]/.test(text);
}

/** Whether a word says something of its own, unlike "the" or "7". */
export function isContent({ text }: Word): boolean {
  return !/^\d|^[\u3041-\u3096]/.test(text) && !cues.filler.is(text);
}

export function contentStems(folded: string): string[] {
  return wordsOf(folded)
    .filter(isContent)
    .map(({ stem }) => stem);
}
