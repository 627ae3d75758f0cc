import { isDigit, isLetter } from "../../values/lexicon.js";
import type { Language, Phrases } from "./language.js";

export type Found = { start: number; end: number };

type Phrase = { pattern: string; opensWord: boolean };

const LONGEST_ENDING = 16;
const LONGEST_GAP = 32;
const CLAUSE_MARKS = ",.;!?、。";
/** Quotes and the like, which may stand between a phrase and what it is next to. */
const PADDING = ' «»"“”「」『』№#-';
const MOST_PADDING = 3;

/** Where a pattern ends when its rest, from `from`, is laid on the text at `at`; -1 when it does not fit. */
function endOf(pattern: string, from: number, text: string, at: number): number {
  let position = at;
  for (let index = from; index < pattern.length; index++, position++) {
    const char = pattern[index];
    if (char === "*" || char === "~") return endAfterWildcard(pattern, index, text, position);
    if (char !== text[position]) return -1;
  }
  return isLetter(text, position) && isLetter(text, position - 1) ? -1 : position;
}

function endAfterWildcard(pattern: string, index: number, text: string, at: number): number {
  const isGap = pattern[index] === "~";
  for (let position = at; position <= at + (isGap ? LONGEST_GAP : LONGEST_ENDING); position++) {
    const end = endOf(pattern, index + 1, text, position);
    if (end >= 0) return end;
    const goesOn = isGap
      ? position < text.length && !CLAUSE_MARKS.includes(text.charAt(position))
      : isLetter(text, position);
    if (!goesOn) break;
  }
  return -1;
}

function keyAt(text: string, at: number): number {
  return text.charCodeAt(at) * 0x10000 + (text.charCodeAt(at + 1) || 0);
}

/** Finds the phrases of one table entry, in every language at once, in folded text. */
export class Matcher {
  readonly #languages: Language[];
  readonly #pick: (language: Language) => Phrases;
  /** By their first two characters, or by the first where the second may vary. */
  #phrases: Map<number, Phrase[]> | undefined;
  #hasInnerPhrases = false;

  constructor(languages: Language[], pick: (language: Language) => Phrases) {
    this.#languages = languages;
    this.#pick = pick;
  }

  in(text: string): boolean {
    for (let at = 0; at < text.length; at++) if (this.#endAt(text, at) >= 0) return true;
    return false;
  }

  findAll(text: string, offset = 0): Found[] {
    const found: Found[] = [];
    for (let at = 0; at < text.length; at++) {
      const end = this.#endAt(text, at);
      if (end < 0) continue;
      while (isLetter(text, at) && isLetter(text, at - 1)) at--;
      found.push({ start: offset + at, end: offset + end });
      at = end - 1;
    }
    return found;
  }

  /** The text with every match blanked out, at the same length. */
  erase(text: string): string {
    let erased = "";
    for (const { start, end } of this.findAll(text))
      erased = (erased + text.slice(erased.length, start)).padEnd(end);
    return erased + text.slice(erased.length);
  }

  starts(text: string): boolean {
    for (let at = 0; at <= MOST_PADDING && at < text.length; at++) {
      if (this.#endAt(text, at) >= 0) return true;
      if (!PADDING.includes(text.charAt(at))) break;
    }
    return false;
  }

  ends(text: string): boolean {
    let last = text.length;
    while (last > 0 && last > text.length - MOST_PADDING && PADDING.includes(text.charAt(last - 1))) last--;
    for (let at = Math.max(0, last - LONGEST_GAP); at < text.length; at++)
      if (this.#endAt(text, at) >= last) return true;
    return false;
  }

  is(text: string): boolean {
    return text !== "" && this.#endAt(text, 0) === text.length;
  }

  /** The end of the longest phrase that starts here. */
  #endAt(text: string, at: number): number {
    this.#phrases ??= this.#build();
    const isInsideWord = isLetter(text, at - 1)
      ? isLetter(text, at) || isDigit(text, at)
      : isDigit(text, at - 1) && isDigit(text, at);
    if (isInsideWord && !this.#hasInnerPhrases) return -1;
    const long = this.#phrases.get(keyAt(text, at));
    const short = this.#phrases.get(text.charCodeAt(at));
    if (!long && !short) return -1;
    let end = -1;
    for (const { pattern, opensWord } of long && short ? [...long, ...short] : (long ?? short ?? [])) {
      if (!opensWord || !isInsideWord) end = Math.max(end, endOf(pattern, 0, text, at));
    }
    return end;
  }

  #build(): Map<number, Phrase[]> {
    const phrases = new Map<number, Phrase[]>();
    for (const written of this.#languages
      .flatMap((language) => this.#pick(language).split(","))
      .map((each) => each.trim())) {
      const opensWord = !written.startsWith("*");
      const pattern = opensWord ? written : written.slice(1);
      if (pattern === "") continue;
      const key = /^.[^*~]/.test(pattern) ? keyAt(pattern, 0) : pattern.charCodeAt(0);
      phrases.set(key, [...(phrases.get(key) ?? []), { pattern, opensWord }]);
      this.#hasInnerPhrases ||= !opensWord;
    }
    return phrases;
  }
}
