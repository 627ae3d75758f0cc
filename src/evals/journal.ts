import { appendFileSync, existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import { InputError } from "../base/errors.js";
import { fileError, readBytes } from "../base/files.js";
import { tryParseJson } from "../base/json.js";
import { type ScenarioRun, scenarioRunSchema } from "../trace/eval-report.js";
import { parseStored } from "../trace/stored.js";

const JOURNAL = { format: "plumbline-eval-journal", version: 1 } as const;

const entrySchema = z.object({ key: z.string(), usageExact: z.boolean(), run: scenarioRunSchema });

export type Finished = { run: ScenarioRun; usageExact: boolean };

/** The finished conversations of a run that is not finished yet, by a key that covers all that shaped them. */
export type Journal = {
  find(key: string): Finished | undefined;
  save(key: string, finished: Finished): void;
  discard(): void;
};

/** Opens the journal beside a report. A place that cannot be written fails now, before any model is paid. */
export async function openJournal(reportPath: string, { fresh }: { fresh?: boolean } = {}): Promise<Journal> {
  const path = `${reportPath}.partial`;
  const discard = (): void => rmSync(path, { force: true });
  const append = (text: string): void => {
    try {
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, text);
    } catch (error) {
      throw fileError("write", path, error);
    }
  };
  if (existsSync(reportPath) && statSync(reportPath).isDirectory())
    throw new InputError(`Cannot write ${reportPath}: it is a folder.`);
  append("");
  const text = fresh ? "" : (await readBytes(path)).toString();
  if (text === "") discard();

  const saved = new Map<string, Finished>();
  // A line that a crash cut short is no JSON, and its conversation is played again.
  for (const value of text.split("\n").map(tryParseJson)) {
    if (value === undefined) continue;
    const { key, ...finished } = parseStored(entrySchema, JOURNAL, value, path);
    saved.set(key, finished);
  }

  return {
    find: (key) => saved.get(key),
    save: (key, finished) => append(`\n${JSON.stringify({ ...JOURNAL, key, ...finished })}`),
    discard,
  };
}
