import type { Cue, Range } from "../cue.js";
import { cue, type Wish } from "../vocabulary.js";
import { type Wording, wordCount } from "./wording.js";

/** "Tolerated" is accepted but not asked for; "waived" does not matter either way. */
export type Stance = "wanted" | "tolerated" | "waived" | "refused";

const WITHOUT = cue("without");
const REFUSAL = cue("refusal");
const WAIVER = cue("waiver");
const TOLERANCE = cue("tolerance");
const REFUSAL_AFTER = cue("refusalAfter");
const WAIVER_AFTER = cue("waiverAfter");
const WANTING = cue("wanting");
const HAVING = cue("having");
const FILLER = cue("filler", "determiner");
const SHARED_NEGATION = cue("sharedNegation");
const JOINT = cue("and", "or");
const OR = cue("or");
const LIMIT = cue("atMost", "atLeast", "above", "earliest", "latest");

/** Whether the text holds nothing but words that a cue reaches across. */
export function isFiller(text: string): boolean {
  return wordCount(FILLER.strip(text)) === 0;
}

/** The text between the last of the cue's words and the end. */
function since(words: Cue, text: string): string | undefined {
  const last = words.all(text).at(-1);
  return last && text.slice(last.end);
}

/** "Without a pool", and the second half of "without a pool or a spa". */
function isNegated(before: string, mention: string): boolean {
  const gap = since(WITHOUT, before);
  if (gap === undefined) return false;
  return (isFiller(gap) && !JOINT.in(gap)) || (wordCount(gap) <= 5 && SHARED_NEGATION.closes(gap + mention));
}

/** A verb such as "don't want" reaches to the end of its clause, or to the next thing that is wanted. */
function reaches(words: Cue, before: string): boolean {
  const gap = since(words, before);
  if (gap === undefined || WANTING.in(gap) || /[–-] /.test(gap)) return false;
  // "I don't want to pay over 5000 for business class" refuses a price.
  return !(/\d/.test(gap) && LIMIT.in(gap)) && wordCount(FILLER.strip(gap)) <= 4;
}

/** What follows the mention, or the list that it opens, when that is a verdict such as "is not needed". */
function isJudgedAfter(words: Cue, after: string, isAttached: boolean): boolean {
  const [verdict] = words.all(after);
  if (!verdict) return false;
  const gap = after.slice(0, verdict.start);
  if (isFiller(gap) && !/[,、]/.test(gap)) return true;
  if (isAttached || WANTING.in(gap)) return false;
  const items = gap.split(/[,、]/);
  const last = items.at(-1) ?? "";
  const isList =
    isFiller(items.length > 1 ? (items[0] ?? "") : "") && items.every((item) => wordCount(item) <= 4);
  return isList && (items.length > 1 ? JOINT.in(last) && !JOINT.opens(last) : JOINT.opens(last));
}

/** "Direct or not, I don't care": the next clause is a waiver and nothing else. */
function isShrug(wording: Wording, range: Range): boolean {
  const rest = wording.sentenceAfter(range).slice(wording.after(range).length);
  const offersChoice = OR.in(wording.clause(range));
  const next = rest.split(",")[1] ?? "";
  return (
    offersChoice &&
    WAIVER_AFTER.in(next) &&
    wordCount(FILLER.strip(WAIVER.strip(WAIVER_AFTER.strip(next)))) <= 1
  );
}

/** The later items of "we don't need a pool, a spa or a gym". */
function continuesRefusal(wording: Wording, range: Range): boolean {
  const before = wording.before(range);
  const list = since(REFUSAL, wording.sentenceBefore(range));
  if (list === undefined || !list.includes(",") || WANTING.in(list) || HAVING.in(list)) return false;
  const endsInOr = OR.in(before) || OR.in(wording.sentenceAfter(range));
  return endsInOr && list.split(",").every((item) => wordCount(item) <= 3);
}

export function stanceOn(wording: Wording, range: Range): Stance {
  const before = wording.before(range);
  const after = wording.sentenceAfter(range);
  const negated = isNegated(before, wording.slice(range));
  const isAttached = HAVING.closes(before);
  if (reaches(WAIVER, before) || isJudgedAfter(WAIVER_AFTER, after, isAttached) || isShrug(wording, range)) {
    return "waived";
  }
  if (reaches(TOLERANCE, before)) return negated ? "waived" : "tolerated";
  const refusedBefore = reaches(REFUSAL, before);
  const refused =
    refusedBefore || isJudgedAfter(REFUSAL_AFTER, after, isAttached) || continuesRefusal(wording, range);
  // "Don't show anything without breakfast" asks for breakfast.
  const cancels = negated && refused && !SHARED_NEGATION.closes(before + wording.slice(range));
  if (cancels) return "wanted";
  return negated || refused ? "refused" : "wanted";
}

const OPPOSITE: Record<Stance, Stance> = {
  wanted: "waived",
  tolerated: "waived",
  waived: "waived",
  refused: "wanted",
};

/** The user's last word on a wish, or undefined when they never spoke of it. */
export function stanceOnWish(wording: Wording, { words, against }: Wish): Stance | undefined {
  const direct = words.all(wording.text).slice(-10);
  const opposite = against
    .all(wording.text)
    .slice(-10)
    .filter((range) => !direct.some(({ start, end }) => range.start < end && range.end > start));
  const mentions = [
    ...direct.map((range) => ({ ...range, stance: stanceOn(wording, range), isDirect: true })),
    ...opposite.map((range) => ({ ...range, stance: OPPOSITE[stanceOn(wording, range)], isDirect: false })),
  ].sort((a, b) => a.start - b.start);
  const last = mentions.at(-1);
  if (!last) return undefined;
  // In "direct only, layovers wear me out" the second half is a reason, and takes nothing back.
  const asked = mentions.findLast(({ isDirect }) => isDirect);
  const isReason = asked && !last.isDirect && wording.messageOf(asked) === wording.messageOf(last);
  const isAlternative = asked && OR.in(wording.between(asked, last));
  return isReason &&
    !isAlternative &&
    !TOLERANCE.in(wording.clause(last)) &&
    !WAIVER_AFTER.in(wording.clause(last))
    ? asked.stance
    : last.stance;
}
