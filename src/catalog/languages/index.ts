import { en } from "./en.js";
import { ja } from "./ja.js";
import type { Cue, Language } from "./language.js";
import { ru } from "./ru.js";

export const LANGUAGES: Language[] = [en, ru, ja];

/** The first words in the text that give this cue, in any of the languages. */
export function findCue(text: string, cue: Cue): string | undefined {
  for (const { cues } of LANGUAGES) {
    const found = cues[cue].exec(text);
    if (found) return found[0];
  }
  return undefined;
}

/** Every place in the text that gives this cue. */
export function findCues(text: string, cue: Cue): string[] {
  return LANGUAGES.flatMap(({ cues }) => text.match(new RegExp(cues[cue], `${cues[cue].flags}g`)) ?? []);
}
