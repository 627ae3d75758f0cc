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

const OPENING_TABLES = [
  ...(["cardinals", "loneNumbers", "ordinals", "multipliers", "shares", "currencies", "durations"] as const),
  ...([
    "dayParts",
    "namedTimes",
    "hourOffsets",
    "months",
    "monthParts",
    "weekdays",
    "doubtfulWeekdays",
  ] as const),
  ...(["weekdayShifts", "namedDays", "holidays", "stretches", "eras"] as const),
];
const OPENING_WORDS = ["minus", "labels", "last", "ahead", "articles"] as const;

/** All that can begin a value, so that one look-up dismisses an ordinary word. */
export const OPENERS = new Lexicon<unknown>(
  LANGUAGES.flatMap(({ tables, words }) => [
    ...OPENING_TABLES.flatMap((name): Table<unknown> => tables[name] ?? []),
    ...OPENING_WORDS.map((name) => [words[name] ?? "", true] as const),
  ]),
);
