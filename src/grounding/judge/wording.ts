import type { Statement } from "../answer/statement.js";
import { cues } from "../languages/lexicon.js";
import { contains, type Range, within } from "../layout.js";
import type { Context } from "./context.js";

/** An answer numbers no more of its own parts than this. */
const LAST_PART = 30;
const SCALE_TOPS = [5, 10, 100];

function isPartOfName({ mentions }: Context, statement: Statement): boolean {
  const isLonger = ({ start, end }: Range): boolean => end - start > statement.value.text.length + 1;
  return within(mentions, statement.sentence).some(
    (mention) => mention.strength === "name" && contains(mention, statement) && isLonger(mention),
  );
}

function isTopOfScale({ draft }: Context, { start, trail }: Statement, number: number): boolean {
  const before = draft.folded.slice(Math.max(0, start - 12), start);
  return (SCALE_TOPS.includes(number) && cues.outOf.ends(before)) || cues.scale.starts(trail);
}

function numbersOwnPart({ value, start, lead, trail, sentence, heading }: Statement): boolean {
  const isRowNumber =
    sentence.cell?.isRowNumber ||
    (sentence.cell !== undefined && !sentence.cell.label && cues.rowNumber.is(heading));
  const isQuoted = /[«"“「]$/.test(lead) && /^[»"”」]/.test(trail);
  const isRank = sentence.isEntry && start === sentence.start && /^[#№] ?\d$/.test(value.text);
  return isRowNumber || isRank || isQuoted || cues.outline.ends(lead);
}

/** Values that state no fact, whatever the results hold: "step 2", "the 3rd", the 14 of "Aero 14", "tomorrow". */
export function isWording(context: Context, statement: Statement): boolean {
  const { value, lead, quantity, start } = statement;
  if (value.kind === "period" || (value.kind === "date" && value.relative)) return true;
  // In a header, "thousands of roubles" is a unit.
  if (quantity?.spelled && (quantity.value === 1 || statement.sentence.isHeader)) return true;
  if (
    cues.idiom.in(context.draft.folded.slice(Math.max(0, start - 4), statement.end + 3)) &&
    value.text.length <= 5
  )
    return true;
  if (value.kind !== "number") return false;
  if (isPartOfName(context, statement)) return true;
  if (quantity?.dimension !== "plain") return false;
  if (value.precision !== 1)
    return /^\d\.\d$/.test(value.text) && cues.outline.ends(lead) && !cues.thing.ends(lead);
  return (
    value.ordinal === true ||
    isTopOfScale(context, statement, value.value) ||
    (value.value <= LAST_PART && numbersOwnPart(statement))
  );
}
