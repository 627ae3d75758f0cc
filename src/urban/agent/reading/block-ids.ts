import { readValues } from "../../../values/read-values.js";
import { LETTERS, plainText, WORD_END, WORD_START } from "./cues.js";
import { patternOf, precededBy } from "./vocabulary.js";

export type BlockMention = {
  id: number;
  start: number;
  end: number;
  /** Named to be ruled out: "anywhere but not in block 5". */
  excluded: boolean;
};

const LONGEST_RANGE = 30;

const measure = patternOf("placesNoun", "residentsNoun", "minutesNoun");
/** A whole number that is not a quantity, such as the 200 of "block 5, 200 places". */
const ID = `\\d+(?!\\d|\\.\\d| ?%|[ -](?:${patternOf("novelty")} )?${measure})`;
const MARKER = `(?:[ _]?${patternOf("idMarker")}[:=]?)?[ *_=-]*[№#]* ?`;
const AND = patternOf("and");
const THROUGH = `(?:[-–]| ${patternOf("through")} )`;
const NEXT = `(?:(?:,? ${AND} |, ?|${THROUGH})[№#]? ?${ID})`;
const AFTER_ID = patternOf("blockAfterId");
const ORDINAL = `\\d+${patternOf("ordinalEnding")}`;
const ID_OR_RANGE_END = new RegExp(`((?<=\\d)${THROUGH})?(?<digits>\\d+)`, "g");

const MENTION = new RegExp(
  `${WORD_START}(?:${[
    `${patternOf("blocksNoun")}${MARKER}${ID}${NEXT}*`,
    `${patternOf("blockNoun")}${MARKER}${ID}(?: ${AND} ${ID}(?! [${LETTERS}]))?`,
    `(?:${ORDINAL}(?:,| ${AND}) )*\\d+${AFTER_ID}${WORD_END}`,
    `\\d+(?:, \\d+)* ${AND} \\d+ ${patternOf("blocksNoun")}${WORD_END}`,
    `[№#] ?${ID}`,
  ].join("|")})`,
  "g",
);

/** The block ids that a text names: "block 603", "кварталы №5, 7 и 12", "в 603-м квартале", "blocks 10-12". */
export function blockMentions(text: string): BlockMention[] {
  const mentions: BlockMention[] = [];
  const plain = plainText(text);
  for (const phrase of plain.matchAll(MENTION)) {
    const excluded = precededBy(plain, phrase.index, "beforeExcluded");
    for (const { 1: dash, groups, index } of phrase[0].matchAll(ID_OR_RANGE_END)) {
      const digits = groups!.digits!;
      const start = phrase.index + index + (dash?.length ?? 0);
      const last = Number(digits);
      const previous = mentions.at(-1)?.id ?? last;
      const first = dash && last > previous && last - previous <= LONGEST_RANGE ? previous + 1 : last;
      for (let id = first; id <= last && Number.isSafeInteger(id); id++) {
        mentions.push({ id, start, end: start + digits.length, excluded });
      }
    }
  }
  return mentions;
}

/** Below this, a number in words is rarely an id: "the first block", "give the block two schools". */
const LEAST_SPELLED_ID = 11;

/** "Block seventy-seven" and "в шестьсот третьем квартале", with the id in digits. `text` is lower-case. */
export function withIdsInDigits(text: string): string {
  const nounFollows = new RegExp(`^ ${patternOf("blockNoun")}${WORD_END}`);
  return readValues(text).reduceRight((rest, number) => {
    if (number.kind !== "number" || !number.spelled || number.value < LEAST_SPELLED_ID) return rest;
    const { start, end, value, ordinal } = number;
    const isId = ordinal
      ? nounFollows.test(text.slice(end))
      : precededBy(text, start, "blockNoun") || precededBy(text, start, "idMarker");
    return isId ? `${rest.slice(0, start)}#${value}${rest.slice(end)}` : rest;
  }, text);
}

/** Blanks the ids out, so that they are not read as amounts. `offset` is where `text` starts in what they index. */
export function withoutIds(text: string, mentions: BlockMention[], offset = 0): string {
  return mentions.reduce(
    (rest, { start, end }) =>
      rest.slice(0, start - offset) + "_".repeat(end - start) + rest.slice(end - offset),
    text,
  );
}
