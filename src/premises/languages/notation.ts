/**
 * The notation of the language tables. A phrase matches whole words, and is written as in a profile:
 * `*` is any ending, `(a|b)` is either, and ` ... ` is a gap of up to three words. Unlike a profile's, it
 * may also hold `?`, `\d` and the rest of a regular expression. The functions here put conditions on it.
 */

/** One phrase or several. Where two match at the same place, the earlier wins. */
export type Phrases = string | readonly string[];

export const LETTER = "[a-zа-я]";

/** The edge of a word. Japanese has none, so there any place will do. */
export const EDGE = `(?:(?<!${LETTER})|(?!${LETTER}))`;

/** Any one word. */
export const WORD = `${LETTER}{2,15}`;

/** The source of a regular expression for the phrases. */
export function expand(phrases: Phrases): string {
  return [phrases]
    .flat()
    .join("|")
    .replaceAll(" ... ", "(?: [^ ,.;!?\\n]{1,30}){0,3} ")
    .replace(/(?<!\\)\*+/g, `${LETTER}{0,12}`);
}

/** The phrases as one part of a longer phrase. Their brackets capture nothing. */
export function anyOf(...phrases: Phrases[]): string {
  const joined = phrases.flat().join("|");
  return `(?:${joined.replace(/(?<!\\)\((?!\?)/g, "(?:")})`;
}

const behind = (context: Phrases): string => `${EDGE}${anyOf(context)} `;
const ahead = (context: Phrases): string => ` ${anyOf(context)}${EDGE}`;

export function onlyAfter(words: string, context: Phrases): string {
  return `(?<=${behind(context)})(?:${words})`;
}

export function notAfter(words: string, context: Phrases): string {
  return `(?<!${behind(context)})(?:${words})`;
}

export function onlyBefore(words: string, context: Phrases): string {
  return `(?:${words})(?=${ahead(context)})`;
}

export function notBefore(words: string, context: Phrases): string {
  return `(?:${words})(?!${ahead(context)})`;
}

/** A broad pattern, such as any verb, less the words that start as one of these do. */
export function except(words: string, starts: Phrases): string {
  return `(?!${anyOf(starts)})(?:${words})`;
}

/** The words where they open a clause. */
export function atStart(words: string): string {
  return `(?<=^|[,.:;\\n] ?)(?:${words})`;
}

/** The words where they end a clause, or come before one of `orBefore`. */
export function atEnd(words: string, orBefore?: Phrases): string {
  return `(?:${words})(?=[,.!?\\n]|$${orBefore ? `|${ahead(orBefore)}` : ""})`;
}
