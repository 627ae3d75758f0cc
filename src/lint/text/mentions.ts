import { sentences } from "./sentences.js";

/** A word that could be the name of a tool or an argument, in its sentence. */
export type Mention = {
  word: string;
  sentence: string;
  /** The text around the word, with `NAME` in its place, for the patterns of the language tables. */
  frame: string;
  quoted: boolean;
};

const IDENTIFIER = /(?<![\w./-])[A-Za-z]\w*(?:[.-]\w+)*/g;
const FRAME_REACH = 120;

export function identifiersIn(text: string): string[] {
  return text.match(IDENTIFIER) ?? [];
}

/** Whether a word is spelled as code is, so that it cannot be prose. */
export function looksLikeCode(word: string): boolean {
  return /[a-z\d]_+[a-z]|^[a-z]+[A-Z][a-z]/.test(word);
}

export function mentionsIn(text: string, wanted: (word: string) => boolean): Mention[] {
  return sentences(text).flatMap((sentence) =>
    [...sentence.matchAll(IDENTIFIER)]
      .filter(([word]) => wanted(word))
      .map(({ 0: word, index }) => {
        const end = index + word.length;
        // The patterns ignore case, so the word "name" itself must not be left to match.
        const [before = "", after = ""] = [
          sentence.slice(Math.max(0, index - FRAME_REACH), index),
          sentence.slice(end, end + FRAME_REACH),
        ].map((side) => side.replace(/name/gi, "noun"));
        return { word, sentence, frame: `${before}NAME${after}`, quoted: /[`'"「«]$/.test(before) };
      }),
  );
}
