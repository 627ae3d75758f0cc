import { clauseAt, foldedAt } from "../answer/draft.js";
import { conceptsIn, cues, dayParts } from "../languages/lexicon.js";
import { type Range, within } from "../layout.js";
import { isJapanese } from "../words.js";
import type { Context, Reading } from "./context.js";
import type { Mention } from "./mentions.js";
import type { Superlative } from "./ranking.js";

export const LONGEST_REQUEST = 1000;
/** How far the words of a "with…" or "among…" reach, in characters. */
const REACH = 18;
const REACH_IN_JAPANESE = 8;

function isDayPart(text: string): boolean {
  return Object.values(dayParts).some((part) => part.in(text));
}

/** Whether a name or a value was read in a range. */
function isRead({ mentions, statements }: Reading, { start, end }: Range): boolean {
  const around = { start: start - 40, end };
  return [...within(mentions, around), ...within(statements, around)].some((part) => part.end > start);
}

/** A word between "cheapest" and its noun, as in "the cheapest double-decker train". */
function hasAdjective(reading: Reading, { end }: Range, limit: number): boolean {
  const after = foldedAt(reading.draft, { start: end, end: limit });
  if (isJapanese(after)) return false;
  const words = Array.from(after.matchAll(/\p{L}[\p{L}-]*|[–:,?]/gu)).slice(0, 4);
  const endsPhrase = ({ 0: word, index }: RegExpExecArray): boolean =>
    !/\p{L}/u.test(word) ||
    cues.filler.is(word) ||
    cues.copula.is(word) ||
    isRead(reading, { start: end + index, end: end + index + 1 });
  const stop = words.findIndex(endsPhrase);
  const phrase = words.slice(0, stop < 0 ? undefined : stop).map(([word]) => word);
  const isUnknown = (word: string): boolean =>
    !cues.thing.is(word) && !cues.everyday.is(word) && conceptsIn(word).length === 0 && !isDayPart(word);
  const noun = phrase.findIndex((word) => cues.thing.is(word));
  // An unknown noun is allowed for; a second unknown word is not.
  return noun < 0 ? phrase.filter(isUnknown).length > 1 : phrase.slice(0, noun).some(isUnknown);
}

function hasUnreadSubset(context: Context, reading: Reading, range: Range): boolean {
  const text = cues.ofThese.erase(cues.wholeSet.erase(foldedAt(reading.draft, range)));
  return cues.subset.findAll(cues.superlative.erase(text)).some(({ start, end }) => {
    const inJapanese = isJapanese(text.slice(start, end));
    const near = inJapanese
      ? { start: Math.max(0, start - REACH_IN_JAPANESE), end }
      : { start, end: end + (text.slice(end, end + REACH).split(/[,:;–]/)[0]?.length ?? 0) };
    const words = text.slice(near.start, near.end);
    const isFeature = conceptsIn(words).some((concept) => context.features.has(concept)) || isDayPart(words);
    if (isFeature || isRead(reading, { start: range.start + near.start, end: range.start + near.end }))
      return false;
    if (inJapanese || cues.feature.starts(words)) return true;
    const following = `${text.slice(end)} `.split(/ +/).slice(0, 3).join(" ");
    const rest = [cues.superlative, cues.thing, cues.filler, cues.everyday].reduce(
      (left, cue) => cue.erase(left),
      following,
    );
    return /\p{L}/u.test(rest) && !(start === 0 && cues.question.starts(text));
  });
}

/** The part of the sentence that can narrow a superlative: up to the winner's name, or to the end of the thought. */
function scopeOf(
  { draft, mentions }: Context,
  { sentence, start }: Superlative,
  name: Mention | undefined,
): Range {
  const named = name && name.start > start ? within(mentions, { start: name.start, end: sentence.end }) : [];
  const winner = named.find(
    ({ strength, referent }) => strength === "name" && referent.isSingle && referent.isItem,
  );
  if (winner) return { start: sentence.start, end: winner.start };
  const clause = clauseAt(sentence, start);
  const next = sentence.clauses[sentence.clauses.indexOf(clause) + 1];
  return {
    start: sentence.start,
    end: next && cues.subset.starts(foldedAt(draft, next)) ? next.end : clause.end,
  };
}

/** The stretches of the answer and of the request that can narrow a superlative. */
export function qualifyingParts(
  context: Context,
  superlative: Superlative,
  name: Mention | undefined,
): { scope: Range; asked: Range } {
  const asked = { start: 0, end: Math.min(context.request.draft.text.length, LONGEST_REQUEST) };
  return { scope: scopeOf(context, superlative, name), asked };
}

/** Whether the answer or the request narrows a superlative in words that the check cannot apply to the results. */
export function hasUnreadQualifier(
  context: Context,
  superlative: Superlative,
  name: Mention | undefined,
): boolean {
  const { request } = context;
  const { scope, asked } = qualifyingParts(context, superlative, name);
  const askedFor = cues.superlative.findAll(foldedAt(request.draft, asked));
  return (
    hasAdjective(context, superlative, clauseAt(superlative.sentence, superlative.start).end) ||
    askedFor.some((range) => hasAdjective(request, range, asked.end)) ||
    hasUnreadSubset(context, context, scope) ||
    hasUnreadSubset(context, request, asked)
  );
}
