import { clauseAt, foldedAt, type Sentence } from "../answer/draft.js";
import { cues } from "../lang/lexicon.js";
import { type Range, within } from "../layout.js";
import type { Context } from "./context.js";
import type { Mention } from "./mentions.js";
import type { Referent } from "./referent.js";

/** What a part of the answer is said of. */
export type Subject = {
  referent: Referent;
  mention: Mention;
  /** Where the name stands, seen from the claim. The farther, the less sure. */
  reach: "clause" | "sentence" | "parent" | "previous" | "request";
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

/** Those before the claim, nearest first, and then those after it. */
function byNearness(mentions: Mention[], at: Range): Mention[] {
  const before = mentions.filter(({ end }) => end <= at.start).reverse();
  return [
    ...before.slice(0, MOST_MENTIONS),
    ...mentions.filter(({ start }) => start >= at.end).slice(0, MOST_MENTIONS),
  ];
}

function layersOf({ mentions, request }: Context, sentence: Sentence, at: Range): Layer[] {
  const clause = clauseAt(sentence, at.start);
  const inSentence = byNearness(within(mentions, sentence), at);
  const inClause = inSentence.filter(({ start }) => start >= clause.start && start < clause.end);
  const layers: Layer[] = [
    { reach: "clause", mentions: inClause },
    { reach: "sentence", mentions: inSentence.filter((mention) => !inClause.includes(mention)) },
  ];
  if (sentence.cell) {
    const { row, header } = sentence.cell;
    const inRow = within(mentions, row).filter(
      ({ start }) => start < sentence.start || start >= sentence.end,
    );
    layers.push({
      reach: "clause",
      mentions: [...inRow.slice(0, MOST_MENTIONS), ...(header ? within(mentions, header) : [])],
    });
  }
  let earlier = sentence.previous;
  for (let step = 0; earlier && step < MEMORY; step++, earlier = earlier.previous) {
    layers.push({ reach: "previous", mentions: within(mentions, earlier).slice(0, MOST_MENTIONS) });
  }
  for (let parent = sentence.parent; parent; parent = parent.parent) {
    layers.push({ reach: "parent", mentions: within(mentions, parent).slice(0, MOST_MENTIONS) });
  }
  return [...layers, { reach: "request", mentions: request.mentions.slice(0, MOST_MENTIONS) }];
}

/**
 * The nearest name that `counts` accepts, narrowed by the other names that agree with it:
 * "the compartment" of "train 025А", or "Pobeda" down to "DP-207".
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
  const homeIndex = layers.indexOf(home);
  const lastNear = Math.max(homeIndex, sentence.cell ? 2 : 1);
  layers.forEach((layer, index) => {
    for (const other of layer.mentions.filter((each) => each !== mention)) {
      const isInClause = layer.reach === "clause";
      const isNear = index <= lastNear;
      // A group is narrowed from afar only by a list's own heading: "Pobeda's other flights" is wider than the last one named.
      const narrows =
        other.strength === "variant"
          ? isInClause && !other.oblique
          : canBeSubject(other) && (isNear || layer.reach === "parent");
      const both = referent.narrowedBy(other.referent);
      const isAmbiguous =
        both &&
        !isInClause &&
        layer.mentions.some(
          (rival) =>
            canBeSubject(rival) && !both.narrowedBy(rival.referent) && referent.narrowedBy(rival.referent),
        );
      if (both && narrows && !isAmbiguous) referent = both;
      else if (
        !both &&
        (isNear || mention.common || (home.reach === "previous" && layer.reach === "previous"))
      )
        others.push(other);
    }
  });
  return { referent, mention, reach: home.reach, others };
}

/** Whether a stretch holds a proper name that the results do not have, such as a translated one. */
export function hasUnknownName(
  { draft, mentions, statements }: Context,
  sentence: Sentence,
  range: Range,
): boolean {
  const known = [...within(mentions, sentence), ...within(statements, sentence)];
  const text = draft.text.slice(range.start, range.end);
  return Array.from(
    text.matchAll(/(?<![\p{L}\d])\p{Lu}\p{L}{2,}|[\u30a1-\u30fc]{3,}|(?<=[«「])\p{L}+/gu),
  ).some(({ index, 0: word }) => {
    const start = range.start + index;
    const folded = foldedAt(draft, { start, end: start + word.length });
    if (cues.thing.is(folded) || cues.filler.is(folded) || cues.everyday.is(folded)) return false;
    const opens = draft.text.slice(sentence.start, start).trim() === "" && /^\p{Lu}/u.test(word);
    return !opens && !known.some((part) => part.start < start + word.length && start < part.end);
  });
}
