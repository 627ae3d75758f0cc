import { isObject } from "../../base/json.js";
import type { ProvisionFigures } from "../tools/provision.js";
import { submitAnswer } from "./catalog.js";
import { type Draft, sortOut } from "./draft.js";
import { type Computed, effectsOf, type Inquiry, isComputed, recordsOf } from "./inquiry.js";
import type { Recommendation } from "./result.js";
import { wordingFor } from "./wording/wording.js";

type Row = Omit<Recommendation, "rationale">;

/** With any of these, a result's effects are not those of its new places alone. */
const OTHER_CHANGES = ["close", "added_residents", "new_accessibility_minutes"];

/** The places that a step measured on today's city, if that is all that it measured. */
function proposalIn({ args, result }: Computed): Row[] {
  if (OTHER_CHANGES.some((name) => args[name]) || args.mode === "redevelop") return [];
  if (Array.isArray(result.recommendations)) return result.recommendations;
  const rows = Object.entries(isObject(args.scenario) ? args.scenario : {}).flatMap(([id, places]) =>
    Object.entries(places as Record<string, number>).map(([service_type, added_capacity]) => ({
      block_id: Number(id),
      service_type,
      added_capacity,
    })),
  );
  return rows.every(({ added_capacity }) => added_capacity > 0) ? rows : [];
}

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
  const summary =
    measured.length > 0 ? [words.run.unfinished, ...measured].join("\n\n") : words.run.nothingMeasured;
  return {
    ...submitAnswer.input.parse({ result: (lastWords.trim() || summary).slice(0, 20_000) }),
    recommendations,
    rejected: [],
    effects,
    whatIfEffects: [],
  };
}
