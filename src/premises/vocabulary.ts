import { foldForms } from "../values/fold.js";
import { Cue } from "./cue.js";
import type { Cues, Language } from "./language.js";
import { en } from "./languages/en.js";
import { ja } from "./languages/ja.js";
import { ru } from "./languages/ru.js";

// Requests mix languages, so all are read at once.
const LANGUAGES: Language[] = [en, ru, ja];

const WORD_EDGE = "(?:(?<![a-zа-я\\d])(?=[a-zа-я\\d])|(?<=[a-zа-я\\d])(?![a-zа-я\\d]))";

export function sourceOf(name: keyof Cues): string {
  return LANGUAGES.flatMap(({ cues }) => cues[name] ?? []).join("|");
}

/** Any of the named cues, in any language. */
export function cue(...names: (keyof Cues)[]): Cue {
  return new Cue(names.map(sourceOf));
}

export const CONCEPT_NAMES: readonly string[] = Object.keys(en.concepts);

/** "halfboard", "half_board" and "HalfBoard" name one concept. */
export function conceptNamed(name: string): string | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[ _-]/g, "");
  return CONCEPT_NAMES.find((concept) => bare(concept) === bare(name));
}

/** The phrases that ask for something, those whose refusal asks for it, and those that only resemble it. */
export type Wish = { words: Cue; against: Cue; unless: Cue };

const MOST_WISHES_KEPT = 2000;
const wishes = new Map<string, Wish>();

/** A phrase that is the name of a concept stands for that concept's words in every language. */
export function wishOf(phrases: readonly string[], unless: readonly string[] = []): Wish {
  const key = JSON.stringify([phrases, unless]);
  const known = wishes.get(key);
  if (known) return known;
  const concepts = phrases.flatMap((phrase) =>
    LANGUAGES.map((language) => language.concepts[conceptNamed(phrase) ?? ""]),
  );
  const literal = phrases.filter((phrase) => !conceptNamed(phrase)).map(Cue.sourceOf);
  const wish = {
    words: new Cue([...literal, ...concepts.map((concept) => concept?.words)]),
    against: new Cue(concepts.map((concept) => concept?.against)),
    unless: new Cue(unless.map(Cue.sourceOf)),
  };
  if (wishes.size >= MOST_WISHES_KEPT) wishes.clear();
  wishes.set(key, wish);
  return wish;
}

let rewrites: (readonly [RegExp, string])[] | undefined;

/** The request in the plain wording that the readers know, with its case kept. */
export function normalize(request: string): string {
  rewrites ??= LANGUAGES.flatMap((language) => language.rewrites).map(
    ([pattern, replacement]) =>
      [new RegExp(pattern.replaceAll("\\b", WORD_EDGE), "gi"), replacement] as const,
  );
  const spaced = foldForms(request)
    .replace(/\*\*|[«»"“”„「」\t\r]/g, " ")
    .replace(/ {2,}/g, " ")
    .replace(/ (?=[,.;!?\n])/g, "");
  return rewrites.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), spaced).trim();
}
