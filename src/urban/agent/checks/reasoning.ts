import { wordsOf } from "../../city/services/stems.js";
import { isNormed } from "../../tools/services.js";
import { isComputed, objectsIn } from "../inquiry.js";
import { plainText } from "../reading/cues.js";
import { says } from "../reading/vocabulary.js";
import { type Check, excerpt } from "./check.js";

export const SHORTEST_PLAN = 40;

/** The share of a claim's longer words that a sentence must hold to be repeating it. */
const OVERLAP = 0.75;

export const planIsStated: Check = ({ draft }) =>
  draft.answerable && draft.analysis_plan.length < SHORTEST_PLAN
    ? [{ message: "analysis_plan must say what was needed and how it was measured." }]
    : [];

export const questionIsCovered: Check = ({ inquiry: { city, reading, steps }, draft }) => {
  const computed = steps.filter(isComputed);
  if (!draft.answerable || computed.length === 0) return [];
  const covered = new Set(
    computed.flatMap(({ result }) => objectsIn(result)).map(({ service_type }) => service_type),
  );
  return reading.services
    .filter((name) => isNormed(city.services.get(name)) && !covered.has(name))
    .map((name) => ({ message: `The question is about ${name}, which no computation measured.` }));
};

export const hypothesesWereTested: Check = ({ inquiry, draft }) =>
  draft.answerable && !inquiry.borrowedHypotheses
    ? inquiry.hypotheses
        .filter(({ evidence }) => evidence === undefined)
        .map(({ id, test }) => ({ message: `${id} is untested. Run ${test} for it.` }))
    : [];

const longStems = (text: string): Set<string> =>
  new Set(
    wordsOf(text)
      .filter((word) => word.text.length >= 4)
      .map(({ stem }) => stem),
  );

export const refutedIsNotRepeated: Check = ({ inquiry, sentences }) =>
  inquiry.hypotheses
    .filter(({ status }) => status === "refuted")
    .flatMap(({ id, claim }) => {
      const stems = [...longStems(claim)];
      const negated = says(plainText(claim), "negation");
      return sentences
        .filter(({ text }) => says(text, "negation") === negated && !says(text, "refutation"))
        .filter(({ text }) => {
          const own = longStems(text);
          return stems.filter((stem) => own.has(stem)).length >= Math.max(2, OVERLAP * stems.length);
        })
        .map((sentence) => ({
          message: `${excerpt(sentence)} repeats ${id}, which was refuted.`,
          span: sentence,
        }));
    });
