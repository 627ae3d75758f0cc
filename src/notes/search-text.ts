import { type Content, splitTags } from "./note.js";

/** Notes and queries are compared in this form. The index holds it, so a change needs a migration. */
export function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().replaceAll("ё", "е").replaceAll("ς", "σ").replaceAll("\0", " ");
}

/** Only white space separates words: every other character is searched for as it stands. */
export function queryWords(query: string): string[] {
  return [...new Set(fold(query).split(/\s+/))].filter(Boolean);
}

/** The title and the tags, where a tag answers to both "rag" and "#rag". */
export function headingText({ title, tags }: Content): string {
  return fold([title, ...splitTags(tags).map((tag) => `#${tag}`)].join(" "));
}
