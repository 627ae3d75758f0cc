import { en } from "./en.js";
import { ja } from "./ja.js";
import type { Concept, Cue, DayPart, Language, Phrases, Scale } from "./language.js";
import { ru } from "./ru.js";

const LANGUAGES: Language[] = [ru, en, ja];

/** Letters of the scripts that put spaces between words, in lower case. */
export const LETTERS = "a-z\\u00df-\\u024f\\u0370-\\u052f";

export type Found = { start: number; end: number };

function patternOf(phrase: string, spaced: boolean): string {
  const body = phrase
    .replace(/[.+?^${}()|[\]\\]/g, "\\$&")
    .replaceAll("*", `[${LETTERS}]{0,16}`)
    .replace(/ ?~ ?/g, spaced ? " (?:[^ ,.;!?]{1,24} ){0,4}" : "[^、。]{1,12}");
  return spaced && /[\p{L}*]$/u.test(phrase) ? `${body}(?![${LETTERS}])` : body;
}

function sourceOf(pick: (language: Language) => Phrases): string {
  const words: string[] = [];
  const signs: string[] = [];
  for (const language of LANGUAGES) {
    const phrases = pick(language)
      .split(",")
      .map((phrase) => phrase.trim());
    for (const phrase of phrases.filter(Boolean).sort((a, b) => b.length - a.length)) {
      const isWord = language.spaced && /^[\p{L}\d*]/u.test(phrase);
      (isWord ? words : signs).push(patternOf(phrase, language.spaced));
    }
  }
  const wordPart = words.length > 0 ? [`(?<![${LETTERS}\\d])(?:${words.join("|")})`] : [];
  return [...wordPart, ...signs].join("|") || "(?!)";
}

/** One entry of the tables, in every language at once. It reads folded text, and compiles on first use. */
export class Matcher {
  readonly #pick: (language: Language) => Phrases;
  readonly #compiled: Partial<Record<"any" | "start" | "end" | "whole", RegExp>> = {};

  constructor(pick: (language: Language) => Phrases) {
    this.#pick = pick;
  }

  in(text: string): boolean {
    return text.search(this.#anywhere()) >= 0;
  }

  findAll(text: string, offset = 0): Found[] {
    return Array.from(text.matchAll(this.#anywhere()), ({ index, 0: found }) => ({
      start: offset + index,
      end: offset + index + found.length,
    }));
  }

  /** The text with every match blanked out, at the same length. */
  erase(text: string): string {
    return text.replace(this.#anywhere(), (found) => " ".repeat(found.length));
  }

  starts(text: string): boolean {
    this.#compiled.start ??= new RegExp(`^[ »"”」』-]{0,3}(?:${sourceOf(this.#pick)})`);
    return this.#compiled.start.test(text);
  }

  ends(text: string): boolean {
    this.#compiled.end ??= new RegExp(`(?:${sourceOf(this.#pick)})[ «"“「『№#-]{0,3}$`);
    return this.#compiled.end.test(text.slice(-48));
  }

  is(text: string): boolean {
    this.#compiled.whole ??= new RegExp(`^(?:${sourceOf(this.#pick)})$`);
    return this.#compiled.whole.test(text);
  }

  #anywhere(): RegExp {
    this.#compiled.any ??= new RegExp(sourceOf(this.#pick), "g");
    return this.#compiled.any;
  }
}

function matchers<Key extends string>(
  table: (language: Language) => Record<Key, Phrases>,
): Record<Key, Matcher> {
  const keys = Object.keys(table(en)) as Key[];
  const entries = keys.map((key) => [key, new Matcher((language) => table(language)[key])]);
  return Object.fromEntries(entries);
}

export const cues: Record<Cue | "superlative", Matcher> = {
  ...matchers((language) => language.cues),
  superlative: new Matcher((language) => [language.least, language.most].flatMap(Object.values).join(",")),
};
export const concepts: Record<Concept, Matcher> = matchers((language) => language.concepts);
export const least: Record<Scale, Matcher> = matchers((language) => language.least);
export const most: Record<Scale, Matcher> = matchers((language) => language.most);
export const dayParts: Record<DayPart, Matcher> = matchers((language) => language.dayParts);
export const abbreviations: Matcher = new Matcher((language) => language.abbreviations);

const CONCEPTS = Object.keys(concepts) as Concept[];
const anyConcept = new Matcher((language) => Object.values(language.concepts).join(","));

export function conceptsIn(text: string): Concept[] {
  return anyConcept.in(text) ? CONCEPTS.filter((concept) => concepts[concept].in(text)) : [];
}
