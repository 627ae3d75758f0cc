import { clauseAt, foldedAt, type Sentence } from "../answer/draft.js";
import { cues } from "../languages/lexicon.js";
import { contains, type Range, within } from "../layout.js";
import type { Context } from "./context.js";
import type { Mention } from "./mentions.js";
import type { Referent } from "./referent.js";

/** What a part of the answer is said of. */
export type Subject = {
  referent: Referent;
  mention: Mention;
  /** Where the name stands, seen from the claim. The farther, the less sure. A table row counts as a clause. */
  reach: "clause" | "sentence" | "previous" | "parent" | "request";
  /** Other things named close by, which the claim might be about instead. */
  others: Mention[];
};

type Layer = { reach: Subject["reach"]; mentions: Mention[] };

/** How far back "it" may point, in sentences. */
const MEMORY = 5;
const MOST_MENTIONS = 16;

export function canBeSubject({ strength, oblique }: Mention): boolean {
  return strength === "name" && !oblique;
}

export function isClose({ reach }: Pick<Subject, "reach">): boolean {
  return reach === "clause" || reach === "sentence";
}

/** Those before the claim, nearest first, and then those after it. */
function byNearness(mentions: Mention[], at: Range): Mention[] {
  const before = mentions.filter(({ end }) => end <= at.start).reverse();
  const after = mentions.filter(({ start }) => start >= at.end);
  return [...before.slice(0, MOST_MENTIONS), ...after.slice(0, MOST_MENTIONS)];
}

/** The name in "19,700 ₽ (Radisson)" labels the value before it, unless the brackets give a figure of their own. */
function labelsAfter({ draft, mentions, statements }: Context, sentence: Sentence, at: Range): Mention[] {
  const aside = /^ ?\([^()]{1,60}\)/.exec(foldedAt(draft, { start: at.end, end: sentence.end }))?.[0];
  if (!aside) return [];
  const brackets = { start: at.end, end: at.end + aside.length };
  return within(statements, brackets).some(({ kind }) => kind !== "code") ? [] : within(mentions, brackets);
}

/** The mentions that a claim can be about, from its own clause outwards. */
function layersOf(context: Context, sentence: Sentence, at: Range): Layer[] {
  const { mentions, request } = context;
  const layer = (reach: Layer["reach"], found: Mention[]): Layer => ({
    reach,
    mentions: found.slice(0, MOST_MENTIONS),
  });
  const clause = clauseAt(sentence, at.start);
  const inSentence = byNearness(within(mentions, sentence), at);
  const isInClause = ({ start }: Mention): boolean => contains(clause, { start, end: start + 1 });
  const labels = labelsAfter(context, sentence, at);
  const layers = [
    layer("clause", [...labels, ...inSentence.filter(isInClause)]),
    layer(
      "sentence",
      inSentence.filter((mention) => !isInClause(mention) && !labels.includes(mention)),
    ),
  ];
  if (sentence.cell) {
    const { row, header } = sentence.cell;
    const inRow = within(mentions, row).filter((mention) => !contains(sentence, mention));
    layers.push(layer("clause", [...inRow, ...(header ? within(mentions, header) : [])]));
  }
  let earlier = sentence.previous;
  for (let step = 0; earlier && step < MEMORY; step++, earlier = earlier.previous)
    layers.push(layer("previous", within(mentions, earlier)));
  let { parent } = sentence;
  for (let step = 0; parent && step < MEMORY; step++, parent = parent.parent)
    layers.push(layer("parent", within(mentions, parent)));
  return [...layers, layer("request", request.mentions)];
}

/** The referent as narrowed by one more mention, where that mention may narrow it. */
function narrow(referent: Referent, other: Mention, layer: Layer, isNear: boolean): Referent {
  const both = referent.narrowedBy(other.referent);
  const isInClause = layer.reach === "clause";
  if (!both || other.oblique) return referent;
  if (other.strength === "variant") return isInClause ? both : referent;
  // From afar only a list's own heading narrows a group: "Pobeda's flights" is wider than the last one named.
  if (other.strength !== "name" || !(isNear || layer.reach === "parent")) return referent;
  const isAlternative = (rival: Mention): boolean =>
    canBeSubject(rival) &&
    !both.narrowedBy(rival.referent) &&
    referent.narrowedBy(rival.referent) !== undefined;
  return isInClause || !layer.mentions.some(isAlternative) ? both : referent;
}

/**
 * The nearest name that `counts` accepts, narrowed by the other names that agree with it:
 * "Pobeda" down to "DP-207", or "train 025А" down to its "compartment".
 */
export function subjectOf(
  context: Context,
  sentence: Sentence,
  at: Range,
  counts: (referent: Referent) => boolean,
): Subject | undefined {
  const layers = layersOf(context, sentence, at);
  const isCandidate = (mention: Mention): boolean => canBeSubject(mention) && counts(mention.referent);
  const home = layers.find(({ mentions }) => mentions.some(isCandidate));
  const candidates = home?.mentions.filter(isCandidate) ?? [];
  const mention = candidates.find(({ common }) => !common) ?? candidates[0];
  if (!home || !mention) return undefined;

  let { referent } = mention;
  const others: Mention[] = [];
  // "The cheapest Sapsan" picks from the whole group, whichever member was named before.
  const clause = foldedAt(context.draft, clauseAt(sentence, at.start));
  const picksAnew = home.reach === "clause" && !referent.isSingle && cues.superlative.in(clause);
  layers.forEach((layer, index) => {
    const isNear = isClose(layer) || index <= layers.indexOf(home);
    const mayCompete = isNear || mention.common || (home.reach === "previous" && layer.reach === "previous");
    for (const other of layer.mentions.filter((each) => each !== mention)) {
      if (!referent.narrowedBy(other.referent)) {
        if (mayCompete) others.push(other);
      } else if (!picksAnew || layer.reach === "clause" || other.start > at.start) {
        referent = narrow(referent, other, layer, isNear);
      }
    }
  });
  return { referent, mention, reach: home.reach, others };
}
