import { createHash } from "node:crypto";
import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../base/errors.js";
import { fileError } from "../base/files.js";
import { PROXY_TRACE, type TraceEvent, type TraceLine, type TraceSetup } from "./trace-event.js";

export type TraceWriter = {
  /** The line is in the file when this returns. Throws if the disk refuses it. */
  write(conversation: string, event: TraceEvent): void;
  close(): void;
};

/** How every line begins, which tells a line that was cut off from one that never was a trace's. */
const LINE_OPENING = `{"format":"${PROXY_TRACE.format}"`;

export function opensLikeTraceLine(text: string): boolean {
  return text.startsWith(LINE_OPENING) || LINE_OPENING.startsWith(text);
}

function textAt(file: number, position: number, length: number): string {
  const bytes = Buffer.alloc(length);
  return bytes.toString("utf8", 0, readSync(file, bytes, 0, length, position));
}

function openForAppending(path: string): number {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // A trace holds what people asked, so only its owner may read it.
    return openSync(path, "a+", 0o600);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Appends to the trace at `path`, or starts one. Any other file is refused and left as it is. */
export function openTraceWriter(path: string, setup: () => TraceSetup = () => ({})): TraceWriter {
  const file = openForAppending(path);
  const { size } = fstatSync(file);
  if (size > 0 && !opensLikeTraceLine(textAt(file, 0, LINE_OPENING.length).trimEnd())) {
    closeSync(file);
    throw new InputError(`${path} exists and is not a proxy trace. Name another file.`);
  }
  let midLine = size > 0 && textAt(file, size - 1, 1) !== "\n";

  return {
    write(conversation, event) {
      // Whoever knows a conversation's id can join it, so the file holds only a digest.
      const digest = createHash("sha256").update(conversation).digest("hex").slice(0, 12);
      const line: TraceLine = {
        ...PROXY_TRACE,
        at: new Date().toISOString(),
        conversation: digest,
        ...setup(),
        ...event,
      };
      const text = `${midLine ? "\n" : ""}${JSON.stringify(line)}\n`;
      midLine = true;
      try {
        appendFileSync(file, text);
      } catch (error) {
        throw fileError("write", path, error);
      }
      midLine = false;
    },
    close: () => closeSync(file),
  };
}
