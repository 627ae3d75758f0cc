import { anyOf, LETTERS, plainText, WORD_END, WORD_START } from "./cues.js";
import { entriesOf } from "./vocabulary.js";

export type BlockMention = { id: number; start: number; end: number };

const LONGEST_RANGE = 30;

const measure = anyOf((["placesNoun", "residentsNoun", "minutesNoun"] as const).flatMap(entriesOf));
/** A whole number that is not a quantity, such as the 200 of "block 5, 200 places". */
const ID = `\\d+(?!\\d|\\.\\d| ?%|[ -](?:${anyOf(entriesOf("novelty"))} )?${measure})`;
const MARKER = `(?:[ _]?${anyOf(entriesOf("idMarker"))}[:=]?)?[ *_=-]*[№#]* ?`;
const AND = anyOf(entriesOf("and"));
const NEXT = `(?:(?:,? ${AND} |, ?|[-–])[№#]? ?${ID})`;

const MENTION = new RegExp(
  `${WORD_START}(?:${[
    `${anyOf(entriesOf("blocksNoun"))}${MARKER}${ID}${NEXT}*`,
    `${anyOf(entriesOf("blockNoun"))}${MARKER}${ID}(?: ${AND} ${ID}(?! [${LETTERS}]))?`,
    `\\d+${anyOf(entriesOf("blockAfterId"))}${WORD_END}`,
    `\\d+(?:, \\d+)* ${AND} \\d+ ${anyOf(entriesOf("blocksNoun"))}${WORD_END}`,
    `[№#] ?${ID}`,
  ].join("|")})`,
  "g",
);

/** The block ids that a text names: "block 603", "кварталы №5, 7 и 12", "в 603-м квартале", "blocks 10-12". */
export function blockMentions(text: string): BlockMention[] {
  const mentions: BlockMention[] = [];
  for (const phrase of plainText(text).matchAll(MENTION)) {
    for (const { 1: dash, 2: digits = "", index } of phrase[0].matchAll(/((?<=\d)[-–])?(\d+)/g)) {
      const start = phrase.index + index + (dash?.length ?? 0);
      const last = Number(digits);
      const previous = mentions.at(-1)?.id ?? last;
      const first = dash && last > previous && last - previous <= LONGEST_RANGE ? previous + 1 : last;
      for (let id = first; id <= last && Number.isSafeInteger(id); id++) {
        mentions.push({ id, start, end: start + digits.length });
      }
    }
  }
  return mentions;
}

/** Blanks the ids out, so that they are not read as amounts. `offset` is where `text` starts in what they index. */
export function withoutIds(text: string, mentions: BlockMention[], offset = 0): string {
  return mentions.reduce(
    (rest, { start, end }) =>
      rest.slice(0, start - offset) + "_".repeat(end - start) + rest.slice(end - offset),
    text,
  );
}
