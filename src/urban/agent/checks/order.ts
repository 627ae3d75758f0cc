import { effectsOf, type Inquiry, objectsIn } from "../inquiry.js";
import { withoutIds } from "../reading/block-ids.js";
import { followedBy, precededBy, says } from "../reading/vocabulary.js";
import { type Amount, amountsIn, quotes } from "./amounts.js";
import { type Check, excerpt } from "./check.js";

type Change = Record<"before" | "after", unknown>;

const BEFORE = /_before$/;

function changesIn({ steps }: Inquiry): Change[] {
  return objectsIn(steps.flatMap(effectsOf)).flatMap((record) =>
    Object.keys(record)
      .filter((key) => BEFORE.test(key))
      .map((key) => ({ before: record[key], after: record[key.replace(BEFORE, "_after")] })),
  );
}

function readsAsChange(text: string, from: Amount, to: Amount): boolean {
  if (/^\W*(→|->|=>)\W*$/.test(text.slice(from.end, to.start))) return true;
  const isEarlier = ({ start, end }: Amount): boolean =>
    precededBy(text, start, "beforeEarlier") || followedBy(text, end, "afterEarlier");
  return isEarlier(from) && !isEarlier(to);
}

/** "From 78% to 73%", where 73% rose to 78%. */
function toldBackwards(text: string, amounts: Amount[], changes: Change[]): boolean {
  const wasMeasured = (from: Amount, to: Amount): boolean =>
    changes.some(({ before, after }) => quotes(from, before) && quotes(to, after));
  return amounts.slice(1).some((second, at) => {
    const first = amounts[at]!;
    return readsAsChange(text, first, second) && wasMeasured(second, first) && !wasMeasured(first, second);
  });
}

/** "Today it is 78%". Only a lone percentage is judged, and never 0% or 100%, which many blocks share. */
function wrongSide(text: string, [amount, ...others]: Amount[], changes: Change[]): boolean {
  if (amount?.kind !== "percent" || others.length > 0 || says(text, "today") === says(text, "later"))
    return false;
  if (amount.value % 100 === 0) return false;
  const holds = (side: keyof Change): boolean => changes.some((change) => quotes(amount, change[side]));
  return says(text, "today") ? holds("after") && !holds("before") : holds("before") && !holds("after");
}

/** A figure can have a source and still be given for the wrong side of a change. */
export const beforeComesFirst: Check = ({ inquiry, sentences }) => {
  const changes = changesIn(inquiry);
  if (changes.length === 0) return [];
  return sentences
    .filter((sentence) => {
      const text = withoutIds(sentence.text, sentence.blocks, sentence.start);
      const amounts = amountsIn(text);
      return toldBackwards(text, amounts, changes) || wrongSide(text, amounts, changes);
    })
    .map((sentence) => ({ message: `${excerpt(sentence)} swaps before and after.`, span: sentence }));
};
