import { z } from "zod";
import { InputError } from "../base/errors.js";
import type { Assumption } from "../base/evidence.js";
import { decodeText, readBytes } from "../base/files.js";
import { type CallRecord, callSchema } from "../trace/call.js";
import type { Conversation } from "../trace/proxy-trace.js";
import { readRun } from "../trace/run.js";
import { PROXY_TRACE } from "../trace/trace-event.js";
import { idSchema, parseRecords } from "./records.js";

/** A conversation that took place elsewhere. */
export type Recorded = {
  id: string;
  variant: string;
  request: string;
  calls: CallRecord[];
  /** Absent when the agent never had its answer checked, so that the proxy did not see it. */
  answer?: string;
  assumptions: Assumption[];
  /** What came before in the same chat. */
  earlier?: { requests: string[]; calls: CallRecord[] };
  today?: string;
  /** The name of the profile that the proxy ran with. */
  profile?: string;
};

const isText = ({ type }: { type: string }): boolean => type === "text";

/** A result as MCP sends it, or as a recording holds it. Anything else is the tool's own JSON. */
const wrappedResultSchema = z.union([
  z
    .object({
      content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
      structuredContent: z.unknown().optional(),
      isError: z.boolean().optional(),
    })
    .refine(({ content, structuredContent }) => structuredContent !== undefined || content.some(isText))
    .transform(({ content, structuredContent, isError }) => ({
      result_text: content.flatMap(({ text }) => text ?? []).join("\n"),
      structured_text: JSON.stringify(structuredContent),
      is_error: isError,
    })),
  z
    .object({ text: z.string(), is_error: z.boolean() })
    .transform(({ text, is_error }) => ({ result_text: text, is_error })),
]);

function unwrapped(result: unknown): Partial<CallRecord> & { result_text: string } {
  if (typeof result === "string") return { result_text: result };
  return wrappedResultSchema.safeParse(result).data ?? { result_text: JSON.stringify(result) };
}

const writtenCallSchema = callSchema
  .extend({ result: z.unknown().optional(), text: z.string().optional(), isError: z.boolean().optional() })
  .partial({ arguments: true, result_text: true, is_error: true })
  .refine((call) => (call.result_text ?? call.text ?? call.result) !== undefined, "a call needs its result")
  .transform(({ result, text, isError, ...call }) => {
    const said = unwrapped(call.result_text ?? text ?? result);
    const is_error = call.is_error ?? isError ?? said.is_error ?? false;
    return { ...call, ...said, arguments: call.arguments ?? {}, is_error };
  });

const writtenSchema = z.object({
  id: idSchema.optional(),
  variant: z.string().default("recorded"),
  today: z.iso.date().optional(),
  request: z.string(),
  calls: z.array(writtenCallSchema),
  answer: z.string(),
});

const documentSchema = z.preprocess(
  (given) => (Array.isArray(given) ? given : [given]),
  z.array(writtenSchema),
);

/** Each of the user's messages is scored by itself, as a scenario is. */
function turnsOf({ id, started_at, calls, turns, assumptions }: Conversation): Recorded[] {
  return turns.map(({ request, first_call, answers, today, profile }, index) => {
    const answer = answers.at(-1);
    // The conversation lists all its assumptions; the check of this answer knew which were in force.
    const inForce = answer?.groundedness?.assumptions;
    return {
      id: index === 0 ? id : `${id}.${index + 1}`,
      variant: "proxy",
      request,
      calls: calls.slice(first_call, turns[index + 1]?.first_call),
      answer: answer?.text,
      assumptions: assumptions.filter(({ field }) => inForce?.some((text) => text.includes(field)) ?? true),
      earlier: {
        requests: turns.slice(0, index).map((turn) => turn.request),
        calls: calls.slice(0, first_call),
      },
      today: today ?? started_at.slice(0, "YYYY-MM-DD".length),
      profile,
    };
  });
}

async function readTrace(path: string): Promise<Recorded[]> {
  const run = await readRun(path);
  if (run.format !== PROXY_TRACE.format)
    throw new InputError(
      `${path} is a finished report; open it with plumbline view. --from takes conversations.`,
    );
  return run.conversations.flatMap(turnsOf);
}

/** The conversations of a proxy trace, or of a file of `{request, calls, answer}` objects. */
export async function readRecorded(path: string): Promise<Recorded[]> {
  const bytes = await readBytes(path);
  const opening = bytes.subarray(0, 200).toString().replaceAll("\0", "");
  if (/^[^{[]*\{\s*"format":\s*"plumbline-/.test(opening)) return readTrace(path);
  return parseRecords(decodeText(bytes, path), path, writtenSchema, documentSchema).map(
    ({ id, ...written }, index) => ({ id: id ?? `conversation_${index + 1}`, ...written, assumptions: [] }),
  );
}
