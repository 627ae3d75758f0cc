import { z } from "zod";
import { callSchema } from "./call.js";
import { groundednessSchema } from "./claim.js";
import { parseStored } from "./stored.js";

export const PROXY_TRACE = { format: "plumbline-trace", version: 1 } as const;

const assumptionSchema = z.object({
  field: z.string(),
  value: z.string().nullable(),
  rationale: z.string(),
  tool: z.string().optional(),
});

const eventSchema = z.discriminatedUnion("event", [
  /** The user turned to something else: what follows is a conversation of its own. */
  z.object({ event: z.literal("task") }),
  z.object({ event: z.literal("request"), text: z.string() }),
  z.object({
    event: z.literal("call"),
    id: z.string().optional(),
    call: callSchema,
    /** Those that this call added. */
    assumptions: z.array(assumptionSchema).optional(),
  }),
  z.object({
    event: z.literal("answer"),
    text: z.string(),
    groundedness: groundednessSchema.optional(),
    /** The call id of each piece of evidence that the check saw. Without it, sources count calls. */
    evidence: z.array(z.string().nullable()).optional(),
  }),
]);

// Each line has its own stamp, because one file may be appended to by several releases.
const lineSchema = z
  .object({
    format: z.literal(PROXY_TRACE.format),
    version: z.literal(PROXY_TRACE.version),
    at: z.string(),
    conversation: z.string(),
  })
  .and(eventSchema);

export type TraceEvent = z.infer<typeof eventSchema>;
export type TraceLine = z.infer<typeof lineSchema>;

export function parseTraceLine(value: unknown, name: string): TraceLine {
  return parseStored(lineSchema, PROXY_TRACE, value, name);
}
