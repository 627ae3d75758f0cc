import { permits } from "../analysis/room.js";
import type { Checked } from "./checks/invariants.js";
import { strikeOut } from "./checks/prose.js";
import { SHORTEST_PLAN } from "./checks/reasoning.js";
import { confidenceOf } from "./confidence.js";
import type { Draft } from "./draft.js";
import { type Inquiry, isComputed } from "./inquiry.js";
import { overlayOf } from "./overlay.js";
import { type Failure, TOOL_NAME, toMeasuredEffect, type UrbanResult } from "./result.js";
import { predictionOf } from "./statement.js";
import { type Wording, wordingFor } from "./wording/wording.js";

/** How the planner's work ended. */
export type Ending = {
  planner: string;
  checked: Checked;
  salvaged: boolean;
  cutShortBy?: "DEADLINE" | "CANCELLED" | "ITERATION_LIMIT";
  failure?: Failure;
};

type Filed = "artifacts" | "run_id" | "run_dir" | `synthesis${"" | "_citations" | "_path" | "_fallback"}`;

/** The result, but for the fields that the run's files fill in. */
export type Conclusion = Omit<UrbanResult, Filed>;

/** What the reader must be told whether or not the planner said it. */
function warningsAbout({ city }: Inquiry, draft: Draft, words: Wording): string[] {
  const idle = draft.what_if ? [] : draft.effects.filter(({ outcome }) => outcome !== "improved");
  const barred = draft.recommendations.filter(({ block_id, service_type }) => {
    const landUse = city.landUse[city.positionOf.get(block_id)!];
    return !landUse || !permits(city.services.get(service_type)!.norm!, landUse);
  });
  return [...idle.map(words.run.gainsNothing), ...barred.map(words.run.barred)];
}

function statusOf({ failure, salvaged, cutShortBy, checked }: Ending): UrbanResult["status"] {
  if (failure) return "failed";
  const unmended = checked.violations.some(({ invariant }) => invariant !== "M3");
  return salvaged || cutShortBy || unmended ? "partial" : "ok";
}

export function conclude(inquiry: Inquiry, ending: Ending): Conclusion {
  const { city, reading, steps } = inquiry;
  const { checked, salvaged, cutShortBy, failure } = ending;
  const words = wordingFor(inquiry);
  const unsupported = checked.violations.flatMap(({ span }) => span ?? []);
  const draft = strikeOut(checked.draft, unsupported, words.run.struckOut);
  const notes = city.notes.map((note) => note[reading.language]);
  const warnings = warningsAbout(inquiry, draft, words);
  const overlay = overlayOf(draft.answerable ? inquiry : { ...inquiry, hypotheses: [] });
  const standIns = salvaged && !failure && reading.intent === "sites" ? overlay.overlay_candidates : [];
  const sites = draft.recommendations.length > 0 ? draft.recommendations : standIns;
  const toolsRun = [...new Set(steps.filter(isComputed).map(({ tool }) => tool))];
  const keepsPlan = draft.analysis_plan.length >= SHORTEST_PLAN || toolsRun.length === 0;
  const score = confidenceOf(inquiry, checked, { salvaged, cutShort: cutShortBy !== undefined });
  const self = draft.confidence;

  return {
    status: statusOf(ending),
    tool: TOOL_NAME,
    planner: ending.planner,
    question: inquiry.question,
    analysis_plan: keepsPlan ? draft.analysis_plan : words.run.rebuiltPlan(toolsRun),
    result: [draft.result, ...warnings, ...notes.map((note) => `_${note}_`)].join("\n\n"),
    reflection: draft.reflection,
    recommendations: draft.recommendations,
    measured_effects: (draft.recommendations.length > 0 ? draft.effects : draft.whatIfEffects).map(
      toMeasuredEffect,
    ),
    what_if: draft.what_if
      ? { changes: draft.what_if, effects: draft.whatIfEffects.map(toMeasuredEffect) }
      : null,
    recommendation_blocks: [...new Set(sites.map(({ block_id }) => block_id))],
    hypotheses: inquiry.hypotheses.map((hypothesis) => {
      const { id, claim, test, status, evidence = words.run.untested, revises } = hypothesis;
      return {
        id,
        claim,
        prediction: predictionOf(hypothesis),
        test,
        status,
        evidence,
        ...(revises && { revises }),
      };
    }),
    ...(failure ? { confidence: 0, confidence_basis: ["failed=+0.00"] } : score),
    confidence_self: self !== undefined && self >= 0 && self <= 1 ? self : null,
    ...overlay,
    limitations: [
      ...new Set([
        ...(salvaged ? ["SALVAGED_ANSWER"] : []),
        ...(failure ? [failure.code] : []),
        ...(cutShortBy ? [`${cutShortBy}: ${words.run.cutShort[cutShortBy]}`] : []),
        ...notes,
        ...warnings,
        ...checked.violations
          .filter(({ invariant, span }) => span || (!salvaged && invariant !== "M3"))
          .map(({ invariant, message }) => `${invariant}: ${message}`),
        ...(inquiry.borrowedHypotheses ? [words.run.borrowedHypotheses] : []),
        ...draft.assumptions,
        ...draft.limitations,
      ]),
    ],
    salvaged,
    ...(failure && { error: failure.message, error_code: failure.code }),
  };
}
