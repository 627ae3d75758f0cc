import type { Language, Tables, Words } from "./language.js";
import { en } from "./languages/en.js";
import { ja } from "./languages/ja.js";
import { ru } from "./languages/ru.js";
import { Lexicon, type Table } from "./lexicon.js";

// Texts mix languages, so all are read at once.
const LANGUAGES: Language[] = [en, ru, ja];

type Meaning<Name extends keyof Tables> = Tables[Name][number][1];

export function tableOf<Name extends keyof Tables>(...names: Name[]): Lexicon<Meaning<Name>> {
  const rows = names.flatMap((name) =>
    LANGUAGES.flatMap(({ tables }): Table<Meaning<Name>> => tables[name] ?? []),
  );
  return new Lexicon(rows);
}

export function wordsOf(...names: (keyof Words)[]): Lexicon<true> {
  return new Lexicon(
    names.flatMap((name) => LANGUAGES.map(({ words }) => [words[name] ?? "", true] as const)),
  );
}

/** Tells only whether one of the words is there, so that a single look-up dismisses an ordinary word. */
export function anyOf(tableNames: (keyof Tables)[], wordNames: (keyof Words)[]): Lexicon<unknown> {
  return new Lexicon(
    LANGUAGES.flatMap(({ tables, words }) => [
      ...tableNames.flatMap((name): Table<unknown> => tables[name] ?? []),
      ...wordNames.map((name) => [words[name] ?? "", true] as const),
    ]),
  );
}
