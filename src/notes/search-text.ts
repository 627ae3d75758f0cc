import { type Content, splitTags } from "./note.js";

const ACCENTED_LATIN = /[\u00C0-\u024F\u1E00-\u1EFF]/g;
/** Marks that no letter has absorbed, such as the stress mark of Russian. */
const LOOSE_ACCENTS = /[\u0300-\u036F]/g;

/** Notes and queries are compared in this form. The index holds it, so a change needs a migration. */
export function fold(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(ACCENTED_LATIN, (letter) => letter.normalize("NFD"))
    .replace(LOOSE_ACCENTS, "")
    .replaceAll("ё", "е")
    .replaceAll("ς", "σ")
    .replaceAll("\0", " ");
}

/** Only white space separates words: every other character is searched for as it stands. */
export function queryWords(query: string): string[] {
  return [...new Set(fold(query).split(/\s+/))].filter(Boolean);
}

/** The title and the tags, where a tag answers to both "rag" and "#rag". */
export function headingText({ title, tags }: Content): string {
  return fold([title, ...splitTags(tags).map((tag) => `#${tag}`)].join(" "));
}
