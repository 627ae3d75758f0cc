import { findCue } from "./languages/index.js";

/** Essential prose is always listed, some of it once in a catalog. The rest follows while there is room. */
export const WORTH = { essential: 0, essentialOnce: 1, high: 2, medium: 3, low: 4 } as const;

/** A piece of a description or of a parameter's prose that the catalog may list. */
export type Excerpt = { text: string; worth: number };

/** The text without an opening such as "Optional. The" or "This tool". */
export function withoutOpening(text: string, cue: "filler" | "selfReference"): string {
  const opening = findCue(text, cue);
  return opening
    ? text.slice(opening.length).replace(/^\p{Ll}(?=[\p{Ll}'-]* )/u, (first) => first.toUpperCase())
    : text;
}
