import { anyOf } from "../../catalog/patterns.js";
import { en } from "./en.js";
import { ja } from "./ja.js";
import type { Language } from "./language.js";
import { ru } from "./ru.js";

export type { Language };

/** English comes last, since text in any language holds Latin names. */
export const LANGUAGES = [ja, ru, en];

/** The language to advise in. A quoted foreign word or two does not change it. */
export function languageOf(text: string): Language {
  const letters = text.match(/\p{L}/gu) ?? [];
  const fits = ({ script }: Language): boolean =>
    letters.filter((letter) => script.test(letter)).length > letters.length / 5;
  return LANGUAGES.find(fits) ?? en;
}

type PatternName = { [Key in keyof Language]: Language[Key] extends RegExp ? Key : never }[keyof Language];

/** Descriptions mix languages, so every pattern is tried in all of them. */
export function inAnyLanguage(name: PatternName): RegExp {
  return anyOf(...LANGUAGES.map((language) => language[name]));
}
