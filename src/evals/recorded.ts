import { z } from "zod";
import { parseJson, validate } from "../base/documents.js";
import { InputError } from "../base/errors.js";
import type { Assumption } from "../base/evidence.js";
import { decodeText, readBytes } from "../base/files.js";
import { isObject, tryParseJson } from "../base/json.js";
import { type CallRecord, callSchema } from "../trace/call.js";
import { readRun } from "../trace/run.js";
import { PROXY_TRACE } from "../trace/trace-event.js";

/** A conversation that took place elsewhere. */
export type Recorded = {
  id: string;
  variant: string;
  request: string;
  calls: CallRecord[];
  /** Absent when the agent never had its answer checked, so that the proxy did not see it. */
  answer?: string;
  assumptions: Assumption[];
  today?: string;
};

const writtenCallSchema = callSchema
  .extend({ result: z.unknown().optional(), text: z.string().optional() })
  .partial({ arguments: true, result_text: true, is_error: true })
  .refine((call) => (call.result_text ?? call.text ?? call.result) !== undefined, "a call needs its result")
  .transform(({ result, text, ...call }) => ({
    ...call,
    arguments: call.arguments ?? {},
    result_text: call.result_text ?? text ?? (typeof result === "string" ? result : JSON.stringify(result)),
    is_error: call.is_error ?? false,
  }));

const writtenSchema = z.object({
  id: z.string().optional(),
  variant: z.string().default("recorded"),
  today: z.iso.date().optional(),
  request: z.string(),
  calls: z.array(writtenCallSchema),
  answer: z.string(),
});

/** One JSON value, or one on each line. */
function writtenValues(text: string, path: string): { value: unknown; place: string }[] {
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({ line, place: `${path}, line ${index + 1}` }));
  const filled = lines.filter(({ line }) => line.trim() !== "");
  if (filled.length > 1 && isObject(tryParseJson(filled[0]?.line ?? ""))) {
    return filled.map(({ line, place }) => {
      const value = tryParseJson(line);
      if (value === undefined) throw new InputError(`${place}: not valid JSON.`);
      return { value, place };
    });
  }
  const whole = parseJson(text, path);
  return Array.isArray(whole)
    ? whole.map((value, index) => ({ value, place: `${path}, conversation ${index + 1}` }))
    : [{ value: whole, place: path }];
}

async function readTrace(path: string): Promise<Recorded[]> {
  const run = await readRun(path);
  if (run.format !== PROXY_TRACE.format)
    throw new InputError(
      `${path} is a finished report; open it with plumbline view. --from takes conversations.`,
    );
  return run.conversations.map(({ answer, started_at, ...conversation }) => ({
    ...conversation,
    variant: "proxy",
    answer: answer?.text,
    today: started_at.slice(0, 10),
  }));
}

/** The conversations of a proxy trace, or of a file of `{request, calls, answer}` objects. */
export async function readRecorded(path: string): Promise<Recorded[]> {
  const bytes = await readBytes(path);
  const opening = bytes.subarray(0, 200).toString().replaceAll("\0", "");
  if (/^[^{[]*\{\s*"format":\s*"plumbline-/.test(opening)) return readTrace(path);
  return writtenValues(decodeText(bytes, path), path).map(({ value, place }, index) => {
    const { id = `conversation_${index + 1}`, ...written } = validate(writtenSchema, value, place);
    return { id, ...written, assumptions: [] };
  });
}
