import { terms } from "../../catalog/words.js";
import { LANGUAGES } from "../languages/index.js";

const SENTENCE_END = /(?<=[.!?])(?<!\be\.g\.|\bi\.e\.|\bvs\.|см\.|напр\.|^\s{0,8}\d\.)\s+|(?<=[。！？])/;

/** The sentences of one line. */
export function splitLine(line: string): string[] {
  return line.split(SENTENCE_END).filter((sentence) => sentence.trim());
}

/** Starts a part of its own: a label, a heading, a list item or a code fence. */
const OPENS_PART = /^(?:[-*•#【[]|\d+[.)]\s|```|[^:：.。,]{1,40}[:：])/;

/** Lines as their author meant them, with those that were wrapped in mid-sentence joined again. */
export function logicalLines(text: string): string[] {
  const lines: string[] = [];
  for (const line of text.split(/\r\n?|\n/).map((raw) => raw.trim())) {
    const previous = lines.at(-1) ?? "";
    const wrapped =
      /[\p{Ll}\d,;_、]$/u.test(previous) && /^[\p{Ll}`'"]/u.test(line) && !OPENS_PART.test(line);
    if (wrapped) lines[lines.length - 1] = `${previous} ${line}`;
    else lines.push(line);
  }
  return lines;
}

export function sentences(text: string): string[] {
  return logicalLines(text).flatMap(splitLine);
}

const FILLERS = new Set(LANGUAGES.flatMap(({ fillers }) => terms(fillers)));

/** The distinct stems that could tell one tool from another. */
export function meaningfulTerms(text: string): Set<string> {
  return new Set(terms(text).filter((term) => !FILLERS.has(term)));
}

/** "a, b and c", cut short after a few. */
export function listOf(items: readonly string[], most = 4): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}

/** Characters as a person counts them, so that one outside the basic plane is not two. */
export function lengthOf(text: string): number {
  return [...text].length;
}
