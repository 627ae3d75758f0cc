import { clauseAt, foldedAt, type Sentence } from "../answer/draft.js";
import { dayNumber, type Fact, hasPeers, lineage, quantityIn } from "../evidence/fact.js";
import type { Concept, Scale } from "../languages/language.js";
import { conceptsIn, cues } from "../languages/lexicon.js";
import { type Range, within } from "../layout.js";
import { type Dimension, inBaseUnit, MINUTES_A_DAY, type Quantity } from "../quantity.js";
import { contentStems, isJapanese } from "../words.js";
import type { Context } from "./context.js";
import type { Referent } from "./referent.js";

/** `sign` is 1 where the largest wins, and -1 where the smallest does. */
export type Superlative = Range & { sentence: Sentence; scale: Scale; sign: 1 | -1 };

const MOST_READINGS = 4;

const SCALES: Partial<Record<Scale, { dimension?: Dimension; concepts: Concept[] }>> = {
  price: { dimension: "money", concepts: [] },
  duration: { dimension: "seconds", concepts: ["duration"] },
  rating: { concepts: ["rating"] },
  distance: { dimension: "m", concepts: ["distance"] },
  size: { dimension: "m2", concepts: ["area", "size"] },
};

function sizeOf({ content }: Fact): number {
  if (content.type === "quantity") return inBaseUnit(content.quantity);
  if (content.type === "date") return dayNumber(content.day);
  return content.type === "time"
    ? (content.day ? dayNumber(content.day) * MINUTES_A_DAY : 0) + content.minutes
    : Number.NaN;
}

export function beats(a: Fact, b: Fact, sign: number): boolean {
  const [first, second] = [sizeOf(a), sizeOf(b)];
  // The largest expense is the most negative one, and does not compete with income.
  const isDebit = second < 0 && quantityIn(b)?.dimension === "money";
  return isDebit ? first < 0 && sign * (second - first) > 0 : sign * (first - second) > 0;
}

export function bestOf(facts: Fact[], sign: number): Fact | undefined {
  return facts.reduce<Fact | undefined>(
    (best, fact) => (!best || beats(fact, best, sign) ? fact : best),
    undefined,
  );
}

/** The one sort of figure where more is plainly better. */
function isCoverage({ field }: Fact, { dimension, value }: Quantity): boolean {
  return field.concepts.includes("provision") && (dimension === "percent" || value <= 1);
}

export function fitsScale(fact: Fact, scale: Scale): boolean {
  if (scale === "time") return fact.content.type === "time" || fact.content.type === "date";
  const quantity = quantityIn(fact);
  if (!quantity || fact.identifies) return false;
  if (scale === "merit") return isCoverage(fact, quantity);
  const wanted = SCALES[scale];
  return (
    !wanted ||
    quantity.dimension === wanted.dimension ||
    fact.field.concepts.some((concept) => wanted.concepts.includes(concept))
  );
}

/** The words that say what is ranked: "the most comments", "評価が最も高い", "the earliest to arrive". */
function rankedWords({ draft }: Context, superlative: Superlative): string {
  const { sentence, start, end, scale } = superlative;
  const clause = clauseAt(sentence, start);
  const phrase = foldedAt(draft, superlative);
  if (scale === "time") return foldedAt(draft, clause);
  if (isJapanese(phrase)) return foldedAt(draft, { start: Math.max(clause.start, start - 10), end });
  const after = foldedAt(draft, { start: end, end: clause.end }).split(" ").slice(0, 4).join(" ");
  const before = foldedAt(draft, { start: clause.start, end: start }).split(" ").slice(-4).join(" ");
  return cues.thing.erase(`${phrase}${after} ${conceptsIn(after).length > 0 ? "" : before}`);
}

/** The fields that the words name, by their very stems or else by their meaning. */
function namedBy(words: string, facts: Fact[]): Fact[] {
  const [stems, meanings] = [contentStems(words), conceptsIn(words)];
  const byStem = facts.filter(({ field }) => field.stems.some((stem) => stems.includes(stem)));
  return byStem.length > 0
    ? byStem
    : facts.filter(({ field }) => field.concepts.some((concept) => meanings.includes(concept)));
}

/** A bare "highest" ranks by one of the few figures that follow it. */
function figuresAfter(
  { statements, matches }: Context,
  superlative: Superlative,
  stated: Fact[],
  words: string,
): Fact[] {
  const { sentence, start } = superlative;
  const scope = sentence.cell?.row ?? { start: clauseAt(sentence, start).start, end: sentence.end };
  const figures = stated.filter((fact) =>
    within(statements, scope).some((each) => matches.get(each)?.includes(fact)),
  );
  const isOtherFigure =
    conceptsIn(words).length > 0 && figures.some(({ field }) => field.concepts.length > 0);
  const distinct = figures.filter(({ text }, at) => figures.findIndex((each) => each.text === text) === at);
  const isNamed = contentStems(cues.superlative.erase(words)).length > 1;
  return distinct.length <= (isNamed ? 1 : MOST_READINGS) && !isOtherFigure ? distinct : [];
}

/**
 * The winner's facts that a superlative may rank by, the likeliest first: the one that the sentence quotes,
 * or else its best in each field that the words allow.
 */
export function measuresOf(
  context: Context,
  superlative: Superlative,
  winner: Referent,
  quoted: Fact[],
): Fact[] {
  const { scale, sign, end } = superlative;
  const fitting = winner.reachable.filter(
    (fact) => fitsScale(fact, scale) && lineage(fact.entity).some(hasPeers),
  );
  const words = rankedWords(context, superlative);
  const named = namedBy(words, fitting);
  const pool = named.length > 0 ? named : fitting;
  const stated = quoted.filter((fact) => pool.includes(fact));
  const isOpinion = cues.opinion.starts(context.draft.folded.slice(end, end + 20));
  if (scale === "any" && named.length === 0)
    return isOpinion ? [] : figuresAfter(context, superlative, stated, words);
  if (scale === "merit") return isOpinion ? [] : stated.slice(0, 1);

  const [first = stated[0]] = stated.filter(({ content }) => content.type !== "date");
  if (first) return [first];
  const hasClock = pool.some(({ content }) => content.type === "time");
  const fields = [
    ...new Set(pool.filter(({ content }) => !hasClock || content.type === "time").map(({ field }) => field)),
  ];
  // An item's main price is its first; the others are those of its options.
  const likely = fields.slice(0, scale === "price" || scale === "rating" ? 1 : MOST_READINGS);
  return likely.flatMap(
    (field) =>
      bestOf(
        pool.filter((fact) => fact.field === field),
        sign,
      ) ?? [],
  );
}
