import { anyOf, type Cues, LETTERS, startingWord, WORD_START } from "./cues.js";
import { en } from "./en.js";
import { ru } from "./ru.js";

export type Cue = Exclude<keyof Cues, "beyond" | "plainly">;

/** Questions mix languages, as in "Где нужен новый pitch?", so every table is always consulted. */
export const TABLES: Cues[] = [en, ru];

export const entriesOf = (cue: Cue): string[] => TABLES.flatMap((table) => table[cue]);

const patterns = new Map<Cue, RegExp>();

/** Whether lower-case text holds any of the cues. */
export function says(text: string, ...cues: Cue[]): boolean {
  return cues.some((cue) => {
    if (!patterns.has(cue)) patterns.set(cue, startingWord(entriesOf(cue)));
    return patterns.get(cue)!.test(text);
  });
}

/** Words that may stand between a number and its noun, as in "100 brand new school places". */
const WORDS_TO_NOUN = 3;

export function followedBy(text: string, end: number, cue: Cue): boolean {
  const gap = `[ -](?:(?!${anyOf(entriesOf("preposition"))} )[${LETTERS}-]+ ){0,${WORDS_TO_NOUN}}?`;
  return new RegExp(`^${gap}${anyOf(entriesOf(cue))}`).test(text.slice(end));
}

export function precededBy(text: string, start: number, cue: Cue): boolean {
  return new RegExp(`${WORD_START}${anyOf(entriesOf(cue))}[ :=—–-]+$`).test(
    text.slice(Math.max(0, start - 40), start),
  );
}
