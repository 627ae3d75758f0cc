import { type Cue, outside, type Range } from "../cue.js";
import { cue, type Wish } from "../vocabulary.js";
import { isFiller, MOST_MENTIONS, type Wording, wordCount } from "./wording.js";

/** "Tolerated" is accepted but not asked for; "waived" does not matter either way. */
export type Stance = "wanted" | "tolerated" | "waived" | "refused";

const WITHOUT = cue("without");
const REFUSAL = cue("refusal");
const WAIVER = cue("waiver");
const TOLERANCE = cue("tolerance");
const REFUSAL_AFTER = cue("refusalAfter");
const WAIVER_AFTER = cue("waiverAfter");
const ANY_WAIVER = cue("waiver", "waiverAfter");
const ANY_REFUSAL = cue("refusal", "refusalAfter", "waiver", "waiverAfter");
const LIKEWISE = cue("likewise");
const PREPOSITION = cue("preposition", "having");
const DETERMINER = cue("determiner");
const AND = cue("and");
const INSISTING = cue("insisting");
const WANTING = cue("wanting");
const HAVING = cue("having");
const FILLER = cue("filler", "determiner");
const SHARED_NEGATION = cue("sharedNegation");
const JOINT = cue("and", "or");
const APPROVAL = cue("approval", "wanting", "insisting");
const IMPOSSIBLE = cue("impossible");
const LIFTING = cue("lifting");
const PRONOUN = cue("pronoun", "copula");
const BUT = cue("contrast");
const ALLOWING = cue("tolerance", "waiverAfter");
const OR = cue("or");
const LIMIT = cue("atMost", "atLeast", "above", "earliest", "latest");

/** How far a refusal reaches, in words of substance: "don't want a big noisy pool". */
const REACH = 2;
/** The most words in one item of a list of wishes. */
const LONGEST_ITEM = 4;

/** "Without a pool", and the second half of "without a pool or a spa". */
function isNegated(before: string, mention: string): boolean {
  const gap = WITHOUT.tail(before);
  if (gap === undefined) return false;
  // In "no connecting flights in business class" the preposition starts a wish of its own.
  const movesOn =
    JOINT.in(gap) || PREPOSITION.all(gap).some(({ start }) => wordCount(gap.slice(0, start)) > 0);
  return (
    (isFiller(gap) && !movesOn) ||
    (wordCount(gap) <= LONGEST_ITEM + 1 && SHARED_NEGATION.closes(gap + mention))
  );
}

/** A verb such as "don't want" reaches to the end of its clause, or to the next thing that is wanted. */
function reaches(words: Cue, before: string): boolean {
  const gap = words.tail(before);
  if (gap === undefined || WANTING.in(gap) || /[–-] /.test(gap)) return false;
  // "I don't want to pay over 5000 for business class" refuses a price.
  if (/\d/.test(gap) && LIMIT.in(gap)) return false;
  // After "and", anything but the next item of a list starts a new thought.
  const tail = AND.tail(gap);
  if (tail !== undefined && wordCount(DETERMINER.strip(tail)) > 0) return false;
  return wordCount(FILLER.strip(gap)) <= (JOINT.in(gap) ? 2 * REACH : REACH);
}

/** What follows the mention, or the list that it opens, when that is a verdict such as "is not needed". */
function isJudgedAfter(words: Cue, after: string, isAttached: boolean): boolean {
  const [verdict] = words.all(after);
  if (!verdict) return false;
  const gap = after.slice(0, verdict.start);
  if (isFiller(gap) && !/[,、]/.test(gap)) return true;
  if (isAttached || WANTING.in(gap)) return false;
  const [own = "", ...others] = gap.split(/[,、]/);
  if (![own, ...others].every((item) => wordCount(DETERMINER.strip(item)) <= LONGEST_ITEM)) return false;
  const last = others.at(-1);
  // "A pool or a spa is not needed"; "a pool, a gym or a spa is not needed".
  return last === undefined ? JOINT.opens(own) : isFiller(own) && JOINT.in(last) && !JOINT.opens(last);
}

/** "Direct or not, I don't care" and "Breakfast? No need": the next clause is the verdict and nothing else. */
function isAnswered(words: Cue, wording: Wording, range: Range): boolean {
  const end = range.end + wording.after(range).length;
  const mark = wording.text.charAt(end);
  const isTopic =
    mark === "?" || (mark === "," && (OR.in(wording.clause(range)) || !wording.follows(range, HAVING)));
  const next = isTopic ? wording.after({ start: end, end: end + 1 }) : "";
  return words.in(next) && isFiller(words.strip(next));
}

/** "A pool would be nice, but we can do without it": the clause after "but" is a waiver and nothing else. */
function isTakenBack(wording: Wording, range: Range): boolean {
  const rest = wording.sentenceAfter(range).slice(wording.after(range).length).replace(/^,/, "");
  return (
    BUT.opens(rest) &&
    ANY_WAIVER.in(rest) &&
    wordCount(PRONOUN.strip(ANY_WAIVER.strip(BUT.strip(rest)))) === 0
  );
}

/** The later items of "we don't need a pool, a spa or a gym". */
function continuesRefusal(wording: Wording, range: Range): boolean {
  const before = wording.before(range);
  // "We don't need dinner, and breakfast likewise."
  const isLikewise =
    wording.precedes(range, LIKEWISE) && isFiller(before + LIKEWISE.strip(wording.after(range)));
  if (isLikewise) return ANY_REFUSAL.in(wording.sentenceBefore(range));
  const list = REFUSAL.tail(wording.sentenceBefore(range));
  if (list === undefined || !list.includes(",") || WANTING.in(list) || HAVING.in(list)) return false;
  const endsInOr = OR.in(before) || OR.in(wording.sentenceAfter(range));
  return endsInOr && list.split(",").every((item) => wordCount(item) < LONGEST_ITEM);
}

export function stanceOn(wording: Wording, range: Range): Stance {
  const before = wording.before(range);
  const after = wording.sentenceAfter(range);
  const mention = wording.slice(range);
  const isAttached = wording.follows(range, HAVING);
  if (
    reaches(WAIVER, before) ||
    isJudgedAfter(WAIVER_AFTER, after, isAttached) ||
    isAnswered(ANY_WAIVER, wording, range) ||
    isTakenBack(wording, range)
  ) {
    return "waived";
  }
  if (reaches(TOLERANCE, before))
    return isNegated(TOLERANCE.tail(before) ?? "", mention) ? "waived" : "tolerated";
  const refusedBefore = reaches(REFUSAL, before) && !wording.precedes(range, INSISTING);
  const refused =
    refusedBefore ||
    isJudgedAfter(REFUSAL_AFTER, after, isAttached) ||
    isAnswered(REFUSAL_AFTER, wording, range) ||
    continuesRefusal(wording, range);
  const negated = isNegated(refusedBefore ? (REFUSAL.tail(before) ?? "") : before, mention);
  // "Don't show anything without breakfast" asks for breakfast, but "I want neither" asks for nothing.
  if (negated && refused && !SHARED_NEGATION.closes(before + mention)) return "wanted";
  if (negated && wording.follows(range, WITHOUT) && IMPOSSIBLE.in(wording.after(range))) return "wanted";
  return negated || refused ? "refused" : "wanted";
}

/** In "layovers kill me" the verdict is unknown, but people bring up a nuisance to object to it. */
function isComplainedOf(wording: Wording, range: Range): boolean {
  const [before, after] = [wording.before(range), wording.after(range)];
  const isTopic = isFiller(before) && !HAVING.in(before) && !PREPOSITION.opens(after);
  return isTopic && !isFiller(after) && !APPROVAL.in(before + wording.sentenceAfter(range));
}

/** What a mention of a wish's opposite says of the wish. */
function stanceByOpposite(wording: Wording, range: Range): Stance {
  const stance = stanceOn(wording, range);
  return stance === "refused" || (stance === "wanted" && isComplainedOf(wording, range))
    ? "wanted"
    : "waived";
}

/** The limits that no later message has lifted, as "forget the budget" does. */
export function unlifted<T extends Range>(wording: Wording, limits: readonly T[], topic: Cue): T[] {
  const lifting = topic
    .all(wording.text)
    .slice(-MOST_MENTIONS)
    .findLast((range) => stanceOn(wording, range) === "waived" || reaches(LIFTING, wording.before(range)));
  return limits.filter((limit) => !lifting || wording.messageOf(limit) >= wording.messageOf(lifting));
}

/** The user's last word on a wish, or undefined when they never spoke of it. */
export function stanceOnWish(wording: Wording, { words, against, unless }: Wish): Stance | undefined {
  const latest = (phrases: Cue): Range[] => phrases.all(wording.text).slice(-MOST_MENTIONS);
  const direct = outside(latest(words), latest(unless));
  const opposite = outside(latest(against), direct);
  const mentions = [
    ...direct.map((range) => ({ ...range, stance: stanceOn(wording, range), isDirect: true })),
    ...opposite.map((range) => ({ ...range, stance: stanceByOpposite(wording, range), isDirect: false })),
  ].sort((a, b) => a.start - b.start);
  const last = mentions.at(-1);
  if (!last) return undefined;
  // In "direct only, layovers wear me out" the second half is a reason, and takes nothing back.
  const asked = mentions.findLast(({ isDirect }) => isDirect);
  if (!asked || wording.messageOf(asked) !== wording.messageOf(last)) return last.stance;
  const isAllowed = OR.in(wording.between(asked, last)) || ALLOWING.in(wording.clause(last));
  return isAllowed ? last.stance : asked.stance;
}
