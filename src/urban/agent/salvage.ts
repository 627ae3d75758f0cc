import type { ProvisionFigures } from "../tools/provision.js";
import { LONGEST_ANSWER, submitAnswer } from "./catalog.js";
import { type Draft, proposalIn, sortOut } from "./draft.js";
import { type Computed, effectsOf, type Inquiry, isComputed, recordsOf } from "./inquiry.js";
import { paragraphs } from "./wording/format.js";
import { wordingFor } from "./wording/wording.js";

function provisionSoFar(computed: Computed[]): ProvisionFigures[] {
  const figures = computed
    .filter(({ tool }) => tool === "compute_service_provision")
    .flatMap(({ result }) => recordsOf(result))
    .filter((record) => "strong" in record) as ProvisionFigures[];
  return [...new Map(figures.map((record) => [record.result_key, record])).values()];
}

/** An answer for a planner that submitted none: its last words if any, and the last proposal that was measured. */
export function salvage(inquiry: Inquiry, lastWords: string): Draft {
  const words = wordingFor(inquiry);
  const computed = inquiry.steps.filter(isComputed);
  const proposing = computed.findLast((step) => proposalIn(step).length > 0);
  const rows = (proposing ? proposalIn(proposing) : []).map((row) => ({
    ...row,
    rationale: words.run.lastMeasured,
  }));
  const { recommendations } = sortOut(inquiry, rows);
  const effects = proposing ? effectsOf(proposing).filter(({ added_capacity }) => added_capacity > 0) : [];
  const measured = [
    ...provisionSoFar(computed).map(words.today),
    ...effects.map((effect) => `${words.run.proposalIn(recommendations, effect)} ${words.effect(effect)}`),
  ];
  const said = lastWords.trim();
  // "Done." tells the reader nothing, so words without a figure are followed by the figures.
  const summary = measured.length > 0 && !/\d/.test(said) && paragraphs(words.run.unfinished, ...measured);
  return {
    ...submitAnswer.input.parse({
      result: paragraphs(said, summary).slice(0, LONGEST_ANSWER) || words.run.nothingMeasured,
    }),
    recommendations,
    rejected: [],
    effects,
    whatIfEffects: [],
  };
}
