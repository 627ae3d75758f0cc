import type { Checked } from "./checks/invariants.js";
import { analysesIn, type Inquiry } from "./inquiry.js";

export type Circumstances = { salvaged: boolean; cutShort: boolean };

type Term = [name: string, signal: number, weight: number];

const UNRELIABLE_DATA = ["made_up", "times_estimated", "times_doubtful"];

const BEYOND_DATA_CEILING = 0.2;

const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

/** The weights add up to 1. */
function merits(inquiry: Inquiry, { draft, figures, violations }: Checked): Term[] {
  const { hypotheses } = inquiry;
  const tools = new Set(analysesIn(inquiry).map(({ tool }) => tool)).size;
  const decided = hypotheses.filter(({ status }) => status !== "inconclusive");
  const standing = hypotheses.filter(({ id }) => !hypotheses.some(({ revises }) => revises === id));
  const supported = standing.filter(({ status }) => status === "supported");
  const measured =
    tools > 0 && !draft.unmeasurable && !violations.some(({ invariant }) => invariant === "C2");
  return [
    ["data_basis", [0, 0.6][tools] ?? 1, 0.25],
    ["figures_sourced", share(figures.sourced, figures.total), 0.25],
    ["hypotheses_tested", share(decided.length, hypotheses.length), 0.2],
    ["hypotheses_supported", share(supported.length, standing.length), 0.1],
    ["claims_measured", Number(measured), 0.2],
  ];
}

function penalties(
  inquiry: Inquiry,
  { draft, violations }: Checked,
  { salvaged, cutShort }: Circumstances,
): Term[] {
  const broken = new Set(violations.map(({ invariant }) => invariant));
  const invented = inquiry.city.notes.some(({ code }) => UNRELIABLE_DATA.includes(code));
  const terms: Term[] = [
    ...[...broken].map((invariant): Term => [`penalty_${invariant}`, 1, invariant === "M3" ? -0.05 : -0.25]),
    ["penalty_salvaged", Number(salvaged), -0.35],
    ["penalty_cut_short", Number(cutShort), -0.1],
    ["penalty_borrowed_hypotheses", Number(inquiry.borrowedHypotheses ?? false), -0.1],
    ["penalty_assumptions", Math.min(3, draft.assumptions.length), -0.05],
    ["penalty_made_up_or_estimated_data", Number(invented), -0.2],
  ];
  return terms.filter(([, signal]) => signal > 0);
}

const rounded = (value: number): number => Math.round(value * 100) / 100;
const signed = (value: number): string => `${value < 0 ? "" : "+"}${value.toFixed(2)}`;

/** The lines of the basis add up to the confidence. */
export function confidenceOf(
  inquiry: Inquiry,
  checked: Checked,
  circumstances: Circumstances,
): { confidence: number; confidence_basis: string[] } {
  const terms = [...merits(inquiry, checked), ...penalties(inquiry, checked, circumstances)];
  const basis = terms.map(
    ([name, signal, weight]) =>
      `${name}=${signal.toFixed(2)}*${weight.toFixed(2)}=${signed(rounded(signal * weight))}`,
  );
  const total = rounded(terms.reduce((sum, [, signal, weight]) => sum + rounded(signal * weight), 0));
  const confidence = Math.max(0, Math.min(total, checked.draft.answerable ? 1 : BEYOND_DATA_CEILING));
  if (confidence !== total)
    basis.push(`${total < 0 ? "floor" : "beyond_data_ceiling"}=${signed(confidence - total)}`);
  return { confidence, confidence_basis: basis };
}
