import { z } from "zod";
import { callSchema } from "./call.js";
import { claimSchema } from "./claim.js";
import { count, parseStored, rate, seconds } from "./stored.js";

export const URBAN_RUN = { format: "plumbline-urban", version: 1 } as const;

const hypothesisSchema = z.object({
  id: z.string(),
  claim: z.string(),
  /** The prediction and what was observed, each in words. */
  prediction: z.string(),
  evidence: z.string().optional(),
  status: z.enum(["supported", "refuted", "inconclusive"]),
  /** The id of the refuted hypothesis that this one replaces. */
  revises: z.string().optional(),
  /** The index of the call that tested it. */
  call: count.optional(),
});

const recommendationSchema = z.object({
  block_id: z.union([z.number(), z.string()]),
  service_type: z.string(),
  added_capacity: z.number().nullable(),
  rationale: z.string(),
});

/** Each figure is a pair of keys, such as `strong_before` and `strong_after`. */
const effectSchema = z
  .object({ service_type: z.string(), source: z.string().optional() })
  .catchall(z.union([z.number(), z.string(), z.boolean(), z.null()]));

const mapSchema = z.object({
  title: z.string(),
  caption: z.string().optional(),
  png_base64: z.string().regex(/^[A-Za-z0-9+/]*={0,2}$/, "expected a PNG file in base64"),
});

const urbanRunSchema = z.object({
  format: z.literal(URBAN_RUN.format),
  version: z.literal(URBAN_RUN.version),
  run_id: z.string(),
  created_at: z.string().optional(),
  /** The model's name, or the built-in planner's. */
  planner: z.string(),
  city: z.object({ name: z.string(), made_up: z.boolean() }),
  status: z.enum(["ok", "partial", "failed"]),
  error: z.string().optional(),
  salvaged: z.boolean().optional(),
  duration_s: seconds.optional(),
  question: z.string(),
  analysis_plan: z.string().optional(),
  /** Markdown, which `claims` point into. */
  answer: z.string(),
  claims: z.array(claimSchema),
  reflection: z.string().optional(),
  calls: z.array(callSchema),
  hypotheses: z.array(hypothesisSchema),
  recommendations: z.array(recommendationSchema),
  measured_effects: z.array(effectSchema),
  confidence: rate,
  confidence_self: rate.nullable().optional(),
  confidence_basis: z.array(z.string()),
  limitations: z.array(z.string()),
  maps: z.array(mapSchema),
});

export type HypothesisRecord = z.infer<typeof hypothesisSchema>;
export type EffectRecord = z.infer<typeof effectSchema>;
export type MapRecord = z.infer<typeof mapSchema>;
export type UrbanRun = z.infer<typeof urbanRunSchema>;

export function parseUrbanRun(value: unknown, name: string): UrbanRun {
  return parseStored(urbanRunSchema, URBAN_RUN, value, name);
}
