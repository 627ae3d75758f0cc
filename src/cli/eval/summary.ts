import type { Difference, EvalReport, ScenarioRun, VariantReport } from "../../trace/eval-report.js";
import { inert, table } from "../output.js";

type Figure = keyof VariantReport["metrics"] | keyof VariantReport["premises"];

const whole = (value: number): string => value.toLocaleString("en-US");
const percent = (rate: number | null): string => (rate === null ? "–" : `${(rate * 100).toFixed(1)}%`);
const signed = (value: number): string =>
  `${value < 0 ? "−" : value > 0 ? "+" : ""}${whole(Math.abs(value))}`;

function figureOf({ metrics, premises }: VariantReport, figure: Figure): number {
  return { ...metrics, ...premises }[figure] ?? 0;
}

function figureRows({ variants, usage_tokens_exact }: EvalReport): string[][] {
  const row = (title: string, cell: (variant: VariantReport) => string): string[] => [
    title,
    ...variants.map(cell),
  ];
  const counted = (
    title: string,
    figure: Figure,
    { mark = "", outOf }: { mark?: string; outOf?: Figure } = {},
  ): string[] =>
    row(title, (variant) => {
      const range = variant.ranges?.[figure];
      const total = `${mark}${whole(figureOf(variant, figure))}${outOf ? ` of ${whole(figureOf(variant, outOf))}` : ""}`;
      if (!range) return total;
      return `${total} (${whole(range.min)}${range.max > range.min ? `–${whole(range.max)}` : ""})`;
    });
  const mark = usage_tokens_exact ? "" : "~";
  return [
    counted("Fabricated claims", "fabricated_claims", { outOf: "checkable_claims" }),
    row("Grounded claims", ({ metrics }) => percent(metrics.groundedness_rate)),
    counted("Successes", "successes", { outOf: "scenarios" }),
    counted("Gate fires", "gate_fires"),
    counted("Over-asks", "over_asks"),
    counted("Assumptions disclosed", "disclosed_assumptions", { outOf: "runs_with_assumptions" }),
    counted("Tool calls", "tool_calls"),
    counted("Tool errors", "tool_errors"),
    counted("Fixture misses", "fixture_misses"),
    row("Surface tokens", ({ surface }) =>
      surface.tokens ? `${surface.exact ? "" : "~"}${whole(surface.tokens)}` : "–",
    ),
    counted("Input tokens", "input_tokens", { mark }),
    counted("Output tokens", "output_tokens", { mark }),
    row(
      "Latency p50, p95",
      ({ metrics }) => `${metrics.latency_p50_s.toFixed(2)} s, ${metrics.latency_p95_s.toFixed(2)} s`,
    ),
  ];
}

function verdictOf(runs: ScenarioRun[]): string {
  if (runs.length === 0) return "not run";
  const failed = runs.filter((run) => !run.success);
  if (failed.length === 0) return "pass";
  return runs.length > 1 ? `FAIL ${failed.length} of ${runs.length}` : "FAIL";
}

function causesOf(run: ScenarioRun): string[] {
  return run.failure === null
    ? run.checks.filter(({ passed }) => !passed).map(({ name }) => name)
    : ["unfinished"];
}

function scenarioTable({ variants }: EvalReport): string {
  const ids = new Set(variants.flatMap(({ scenarios }) => scenarios.map(({ id }) => id)));
  const rows = [...ids].map((id) => {
    const runs = variants.map(({ scenarios }) => scenarios.filter((run) => run.id === id));
    return [id, ...runs.map(verdictOf), [...new Set(runs.flat().flatMap(causesOf))].join(", ")];
  });
  return table(["Scenario", ...variants.map(({ variant }) => inert(variant)), "Failed checks"], rows);
}

function differenceTable(differences: Difference[]): string {
  const rows = differences.map(({ metric, difference, low, high }) => {
    const isRate = metric.endsWith("_rate");
    const shown = (value: number): string => signed(isRate ? Math.round(value * 100) : value);
    return [
      `${metric.replace("_", " ").replace(/^./, (initial) => initial.toUpperCase())}${isRate ? ", points" : ""}`,
      shown(difference),
      `${shown(low)} to ${shown(high)}`,
      low <= 0 && high >= 0 ? "could be chance" : "",
    ];
  });
  return table(["Proxy less baseline", "Difference", "95% interval", ""], rows);
}

function notes(report: EvalReport): string[] {
  const runs = report.variants.flatMap(({ scenarios }) => scenarios);
  const failures = new Set(runs.flatMap(({ failure }) => failure ?? []));
  return [
    report.variants.some(({ ranges }) => ranges) &&
      "Figures are totals over the repeats, with the range of one repeat in brackets.",
    !(report.surface_tokens_exact && report.usage_tokens_exact) && "~ marks an offline estimate.",
    runs.some((run) => run.tool_calls.some((call) => call.fixture_miss)) &&
      "Some calls have no recording. --live --record-missing fills the gaps.",
    ...[...failures].map((failure) => `Unfinished: ${inert(failure)}`),
  ].filter((note) => note !== false);
}

export function formatSummary(report: EvalReport): string {
  const { agent, suite, variants, differences } = report;
  return [
    inert(suite ? `Suite ${suite}, ${agent}` : `Scored ${agent}`),
    scenarioTable(report),
    table(["", ...variants.map(({ variant }) => inert(variant))], figureRows(report)),
    differences && differenceTable(differences),
    notes(report).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
