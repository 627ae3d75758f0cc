import { effectsOf, objectsIn } from "../inquiry.js";
import { withoutIds } from "../reading/block-ids.js";
import { followedBy, patternOf, precededBy, says } from "../reading/vocabulary.js";
import { type Amount, amountsIn, quotes } from "./amounts.js";
import { type Check, excerpt } from "./check.js";
import { type Change, changesIn } from "./ledger.js";

const ARROW = /^\W*(→|->|=>)\W*$/;
/** With the noun that may come before it: "from 167 blocks to 161". */
const TO = new RegExp(`^(?:\\**| \\S+) ${patternOf("beforeLater")} \\**$`);

function readsAsChange(text: string, from: Amount, to: Amount): boolean {
  if (ARROW.test(text.slice(from.end, to.start))) return true;
  const isEarlier = ({ start, end }: Amount): boolean =>
    precededBy(text, start, "beforeEarlier") || followedBy(text, end, "afterEarlier");
  return isEarlier(from) && !isEarlier(to);
}

const wasMeasured = (changes: Change[], from: Amount, to: Amount): boolean =>
  changes.some(({ before, after }) => quotes(from, before) && quotes(to, after));

/** "From 78% to 73%", where 73% rose to 78%. */
function toldBackwards(text: string, amounts: Amount[], changes: Change[]): boolean {
  return amounts.slice(1).some((second, at) => {
    const first = amounts[at]!;
    return (
      readsAsChange(text, first, second) &&
      wasMeasured(changes, second, first) &&
      !wasMeasured(changes, first, second)
    );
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

/** "From 785 to 764", where 785 fell to 779. */
function wrongEnd(text: string, amounts: Amount[], ofCity: Change[], changes: Change[]): Amount | undefined {
  if (says(text, "range")) return undefined;
  return amounts.slice(1).find((to, at) => {
    const from = amounts[at]!;
    const between = text.slice(from.end, to.start);
    const isPair = ARROW.test(between) || (TO.test(between) && readsAsChange(text, from, to));
    // Nothing and everything are where many things start.
    const startsTrue = ![0, 1, 100].includes(from.value) && ofCity.some(({ before }) => quotes(from, before));
    return isPair && startsTrue && !wasMeasured(changes, from, to);
  });
}

/** A figure can have a source and still be given for the wrong side of a change, or for the wrong change. */
export const changesAreAsMeasured: Check = ({ inquiry, sentences }) => {
  const effects = inquiry.steps.flatMap(effectsOf);
  if (effects.length === 0) return [];
  const [ofCity, changes] = [effects.flatMap(changesIn), objectsIn(effects).flatMap(changesIn)];
  return sentences.flatMap((sentence) => {
    const text = withoutIds(sentence.text, sentence.blocks, sentence.start);
    const amounts = amountsIn(text);
    if (toldBackwards(text, amounts, changes) || wrongSide(text, amounts, changes))
      return [{ message: `${excerpt(sentence)} swaps before and after.`, span: sentence }];
    const end = wrongEnd(text, amounts, ofCity, changes);
    if (!end) return [];
    const span = { start: sentence.start + end.start, end: sentence.start + end.end };
    return [{ message: `No measured change from that figure ends at "${end.text}".`, span }];
  });
};
