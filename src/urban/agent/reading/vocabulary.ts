import { anyOf, type Cues, LETTERS, WORD_START } from "./cues.js";
import { en } from "./en.js";
import { ru } from "./ru.js";

export type Cue = Exclude<keyof Cues, "beyond" | "plainly">;

/** Questions mix languages, as in "Где нужен новый pitch?", so every table is always consulted. */
export const TABLES: Cues[] = [en, ru];

/** The cues of every language, as one group of a regular expression. */
export const patternOf = (...cues: Cue[]): string =>
  anyOf(cues.flatMap((cue) => TABLES.flatMap((table) => table[cue])));

/** Compiles a cue's expression when it is first needed, and once. */
function compiled(source: (pattern: string) => string): (cue: Cue) => RegExp {
  const known = new Map<Cue, RegExp>();
  return (cue) => {
    if (!known.has(cue)) known.set(cue, new RegExp(source(patternOf(cue))));
    return known.get(cue)!;
  };
}

/** What may stand between a number and its noun: up to three words, as in "100 brand new school places". */
export const GAP_TO_NOUN = `[ -](?:(?!${patternOf("preposition")} )[${LETTERS}-]+ ){0,3}?`;

const anywhere = compiled((pattern) => WORD_START + pattern);
const ahead = compiled((pattern) => `^${GAP_TO_NOUN}${pattern}`);
const behind = compiled((pattern) => `${WORD_START}${pattern}[ :=—–-]+$`);

/** The longest lead-in that a cue can be, in characters. */
const LOOK_BEHIND = 40;

/** Whether lower-case text holds any of the cues. */
export const says = (text: string, ...cues: Cue[]): boolean => cues.some((cue) => anywhere(cue).test(text));

export const followedBy = (text: string, end: number, cue: Cue): boolean => ahead(cue).test(text.slice(end));

export const precededBy = (text: string, start: number, cue: Cue): boolean =>
  behind(cue).test(text.slice(Math.max(0, start - LOOK_BEHIND), start));
