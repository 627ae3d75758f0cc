import { LANGUAGES } from "./languages/index.js";

const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;
const CASE_CHANGE = /(?<=\p{Ll}|\d)(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu;

let segmenter: Intl.Segmenter | undefined;

function segment(run: string): string[] {
  if (!UNSPACED.test(run)) return [run];
  segmenter ??= new Intl.Segmenter("ja", { granularity: "word" });
  return Array.from(segmenter.segment(run), (part) => part.segment);
}

/** Lower-case words of prose or of a name in snake_case, kebab-case or camelCase. Japanese is segmented. */
export function words(text: string): string[] {
  const plain = text.normalize("NFKC").replace(CASE_CHANGE, " ").toLowerCase().replaceAll("ё", "е");
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).flatMap(segment);
}

const listed = (table: string): string[] => table.split(/\s+/);

const STOP_WORDS = new Set(LANGUAGES.flatMap((language) => listed(language.stopWords)));

function stems(word: string): string[] {
  return LANGUAGES.find(({ script }) => script.test(word))?.stems(word) ?? [word];
}

/** The stems of the words that carry meaning, so that "notes" equals "note" and "заметок" equals "заметки". */
export function terms(text: string): string[] {
  return words(text).flatMap((word) => (STOP_WORDS.has(word) ? [] : stems(word)));
}

const ACTIONS = new Map(
  LANGUAGES.flatMap(({ actions }) =>
    Object.entries(actions).flatMap(([action, table]) =>
      listed(table).flatMap((word) => stems(word).map((stem) => [stem, action] as const)),
    ),
  ),
);

/** The common action, such as "search" or "delete", that a term names in any of the languages. */
export function actionOf(term: string): string | undefined {
  return ACTIONS.get(term);
}
