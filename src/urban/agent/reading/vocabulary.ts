import { type Cues, startingWord } from "./cues.js";
import { en } from "./en.js";
import { ru } from "./ru.js";

export type Cue = Exclude<keyof Cues, "beyond" | "minuteWords">;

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
