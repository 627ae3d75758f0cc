import { remembered } from "../remembered.js";
import { en } from "./en.js";
import { ja } from "./ja.js";
import type { Concept, Cue, DayPart, Language, Phrases, Scale } from "./language.js";
import { Matcher } from "./matcher.js";
import { ru } from "./ru.js";

const LANGUAGES: Language[] = [ru, en, ja];

function matcher(pick: (language: Language) => Phrases): Matcher {
  return new Matcher(LANGUAGES, pick);
}

function matchers<Key extends string>(
  table: (language: Language) => Record<Key, Phrases>,
): Record<Key, Matcher> {
  const keys = Object.keys(table(en)) as Key[];
  return Object.fromEntries(keys.map((key) => [key, matcher((language) => table(language)[key])])) as Record<
    Key,
    Matcher
  >;
}

export const cues: Record<Cue | "superlative", Matcher> = {
  ...matchers((language) => language.cues),
  superlative: matcher((language) => [language.least, language.most].flatMap(Object.values).join()),
};
export const concepts: Record<Concept, Matcher> = matchers((language) => language.concepts);
export const least: Record<Scale, Matcher> = matchers((language) => language.least);
export const most: Record<Scale, Matcher> = matchers((language) => language.most);
export const dayParts: Record<DayPart, Matcher> = matchers((language) => language.dayParts);
export const abbreviations: Matcher = matcher((language) => language.abbreviations);

const CONCEPTS = Object.keys(concepts) as Concept[];
const anyConcept = matcher((language) => Object.values(language.concepts).join());

export const conceptsIn = remembered((text): Concept[] => {
  const words = anyConcept.findAll(text).map(({ start, end }) => text.slice(start, end));
  return CONCEPTS.filter((concept) => words.some((word) => concepts[concept].is(word)));
});
