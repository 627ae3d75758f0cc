import { z } from "zod";
import { callSchema } from "./call.js";
import { groundednessSchema } from "./claim.js";
import { count, parseStored, rate, seconds } from "./stored.js";

export const EVAL_REPORT = { format: "plumbline-eval", version: 1 } as const;

const checkSchema = z.object({ name: z.string(), passed: z.boolean(), detail: z.string().optional() });

export const scenarioRunSchema = z.object({
  id: z.string(),
  /** Counted from 1. A scenario has one entry for each repeat. */
  repeat: count.optional(),
  domain: z.string(),
  request: z.string(),
  /** What the scenario is there to find out. */
  probes: z.string(),
  success: z.boolean(),
  /** Why the run did not finish. A failed check is not one of these. */
  failure: z.string().nullable(),
  answer: z.string(),
  turns: count,
  input_tokens: count,
  output_tokens: count,
  duration_s: seconds,
  checks: z.array(checkSchema),
  groundedness: groundednessSchema,
  tool_calls: z.array(callSchema),
});

const metricsSchema = z.object({
  scenarios: count,
  successes: count,
  success_rate: rate,
  groundedness_rate: rate.nullable(),
  total_claims: count,
  checkable_claims: count,
  grounded_claims: count,
  fabricated_claims: count,
  tool_calls: count,
  tool_errors: count,
  fixture_misses: count,
  input_tokens: count,
  output_tokens: count,
  latency_p50_s: seconds,
  latency_p95_s: seconds,
});

const premisesSchema = z.object({
  gate_fires: count,
  runs_with_assumptions: count,
  disclosed_assumptions: count,
  disclosure_rate: rate.nullable(),
  over_asks: count,
});

const variantSchema = z.object({
  variant: z.string(),
  surface: z.object({ tokens: count, bytes_: count, exact: z.boolean() }),
  /** Pooled over every repeat, as are `premises`. */
  metrics: metricsSchema,
  premises: premisesSchema,
  /** By the name of a metric: its lowest and highest value in one repeat. */
  ranges: z.record(z.string(), z.object({ min: z.number(), max: z.number() })).optional(),
  scenarios: z.array(scenarioRunSchema),
});

/** The proxy's figure less the baseline's, with an interval at `level`, such as 0.95. */
const differenceSchema = z.object({
  metric: z.string(),
  difference: z.number(),
  low: z.number(),
  high: z.number(),
  level: rate,
  method: z.string().optional(),
});

const evalReportSchema = z.object({
  format: z.literal(EVAL_REPORT.format),
  version: z.literal(EVAL_REPORT.version),
  /** A label that starts with "scripted" or "demo" marks a run that measures no model. */
  agent: z.string(),
  suite: z.string().optional(),
  today: z.string().optional(),
  /** How the proxy variant was set up. */
  proxy: z
    .object({ profile: z.string(), catalog: z.string(), gate: z.string(), results: z.string() })
    .partial()
    .optional(),
  created_at: z.string().optional(),
  repeats: count.optional(),
  /** False while scenarios are still to run. */
  complete: z.boolean().optional(),
  surface_tokens_exact: z.boolean(),
  /** False when the scenarios' input and output tokens are estimates. */
  usage_tokens_exact: z.boolean().optional(),
  differences: z.array(differenceSchema).optional(),
  variants: z.array(variantSchema).min(1),
});

export type CheckRecord = z.infer<typeof checkSchema>;
export type ScenarioRun = z.infer<typeof scenarioRunSchema>;
export type Metrics = z.infer<typeof metricsSchema>;
export type PremiseMetrics = z.infer<typeof premisesSchema>;
export type VariantReport = z.infer<typeof variantSchema>;
export type Difference = z.infer<typeof differenceSchema>;
export type EvalReport = z.infer<typeof evalReportSchema>;

export function parseEvalReport(value: unknown, name: string): EvalReport {
  return parseStored(evalReportSchema, EVAL_REPORT, value, name);
}
