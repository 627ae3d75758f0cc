import { clip } from "./sentences.js";
import { estimateTokens } from "./tokens.js";

/** With the proxy's own lines, this stays under the 2,048 characters at which a client may cut silently. */
const MAX_CHARACTERS = 1400;
/** An estimate, set low enough for the true count to stay under 430. */
const MAX_TOKENS = 370;

export function fitsInstructions(text: string): boolean {
  return text.length <= MAX_CHARACTERS && estimateTokens(text) <= MAX_TOKENS;
}

/** As much of the opening as fits before `closing`, ending at a sentence, with its lines as they were. */
export function shortenInstructions(text: string, closing: string): string {
  const withClosing = (opening: string): string => `${opening.trim()}\n\n${closing}`;
  let limit = MAX_CHARACTERS;
  while (limit > 0 && !fitsInstructions(withClosing(text.slice(0, limit)))) limit -= 20;
  const ends = [...text.slice(0, limit + 1).matchAll(/(?<!\be\.g|\bi\.e|\d)[.!?](?=\s)|[。！？]/g)];
  const end = ends.findLast(({ index }) => index < limit)?.index ?? 0;
  return withClosing(end > limit / 2 ? text.slice(0, end + 1) : clip(text, limit));
}
