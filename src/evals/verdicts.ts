import type { EvalReport, ScenarioRun } from "../trace/eval-report.js";
import { playOf, type Suite, VARIANTS } from "./suite.js";

function surprisesIn(run: ScenarioRun, expectedToFail: string[]): string[] {
  if (run.failure !== null) return [`did not finish. ${run.failure}`];
  const misses = run.tool_calls
    .filter((call) => call.fixture_miss)
    .map(({ tool }) => `has no recording of its ${tool} call.`);
  const verdicts = run.checks
    .filter(({ name, passed }) => passed === expectedToFail.includes(name))
    .map(({ name, passed, detail = "" }) =>
      passed ? `passed ${name}, which it should fail.` : `failed ${name}. ${detail}`,
    );
  return [...misses, ...verdicts];
}

/** Each way in which a scripted run differs from what its scripts expect. */
export function selfCheck(report: EvalReport, suite: Suite): string[] {
  return VARIANTS.flatMap((variant) =>
    suite.scenarios.flatMap((scenario) =>
      (report.variants.find((one) => one.variant === variant)?.scenarios ?? [])
        .filter((run) => run.id === scenario.id)
        .flatMap((run) => surprisesIn(run, playOf(scenario, variant).fails))
        .map((surprise) => `${scenario.id} (${variant}) ${surprise}`),
    ),
  );
}

export type Thresholds = { minSuccess?: number; maxFabricated?: number };

/** Thresholds judge the proxy, or the only variant of a run without it. */
export function missedThresholds(
  { variants }: EvalReport,
  { minSuccess = 0, maxFabricated = Infinity }: Thresholds,
): string[] {
  const judged = variants.find(({ variant }) => variant === "proxy") ?? variants[0];
  if (!judged) return [];
  const { successes, scenarios, fabricated_claims: fabricated } = judged.metrics;
  return [
    judged.metrics.success_rate < minSuccess &&
      `${judged.variant}: ${successes} of ${scenarios} succeeded, which is under --min-success ${minSuccess}.`,
    fabricated > maxFabricated &&
      `${judged.variant}: ${fabricated} fabricated, which is over --max-fabricated ${maxFabricated}.`,
  ].filter((miss) => miss !== false);
}
