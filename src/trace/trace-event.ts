import { z } from "zod";
import { isObject } from "../base/json.js";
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

/** What the proxy went by when it read requests and checked answers, so that they can be scored again alike. */
const setupSchema = z.object({ today: z.iso.date().optional(), profile: z.string().optional() });

// Each line has its own stamp, because one file may be appended to by several releases.
const headSchema = setupSchema.extend({
  format: z.literal(PROXY_TRACE.format),
  version: z.literal(PROXY_TRACE.version),
  at: z.string(),
  conversation: z.string(),
});
const lineSchema = headSchema.and(eventSchema);

export type TraceEvent = z.infer<typeof eventSchema>;
export type TraceSetup = z.infer<typeof setupSchema>;
export type TraceLine = z.infer<typeof lineSchema>;

function isOfUnknownKind(line: unknown): boolean {
  const kind = isObject(line) && line.event;
  return typeof kind === "string" && !eventSchema.options.some(({ shape }) => shape.event.value === kind);
}

/** Undefined for a kind of event that a later release added. */
export function parseTraceLine(value: unknown, name: string): TraceLine | undefined {
  if (!isOfUnknownKind(value)) return parseStored(lineSchema, PROXY_TRACE, value, name);
  parseStored(headSchema, PROXY_TRACE, value, name);
  return undefined;
}
