import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { readText } from "../../base/files.js";
import { packageFile } from "../../base/package.js";
import { type Catalog, parseCatalog } from "../../catalog/catalog-file.js";
import { idSchema, parseRecords, requireUniqueIds } from "../records.js";

export type Question = {
  id: string;
  request: string;
  lang?: string | undefined;
  /** Any of these is right. Empty when the right answer is to call nothing. */
  expected: string[];
  /** The tools to choose among, for a question that brings its own. */
  catalog?: Catalog | undefined;
};

/** The name of the questions that we ship, and of the server that they are for. */
export const NOTES = "notes";

const answerSchema = z.union([z.string().min(1), z.array(z.string().min(1)), z.null()], {
  error: "expected a tool's name, a list of names, or null for no call",
});

const questionSchema = z
  .object({
    id: idSchema.optional(),
    request: z.string().trim().min(1),
    lang: z.string().trim().toLowerCase().nullish(),
    expected: answerSchema.optional(),
    intent: answerSchema.optional(),
    tools: z.array(z.unknown()).min(1).optional(),
  })
  .refine(({ expected, intent }) => expected !== undefined || intent !== undefined, {
    path: ["expected"],
    error: "name the right tool, or write null when none should be called",
  });

const fileSchema = z.object({
  version: z.literal(1, { error: "this release reads only version 1; upgrade Plumbline" }).optional(),
  questions: z.array(questionSchema).min(1),
});

const documentSchema = z
  .preprocess((value) => (Array.isArray(value) ? { questions: value } : value), fileSchema)
  .transform(({ questions }) => questions);

export async function loadQuestions(nameOrPath: string): Promise<Question[]> {
  const path = nameOrPath === NOTES ? packageFile("suites/select/notes.yaml") : nameOrPath;
  const records = parseRecords(await readText(path), path, questionSchema, documentSchema);
  const questions = records.map(({ id, request, lang, expected, intent, tools }, index) => ({
    id: id ?? String(index + 1),
    request,
    lang: lang || undefined,
    expected: [(expected === undefined ? intent : expected) ?? []].flat(),
    catalog: tools && parseCatalog(tools, `${path}, question ${id ?? index + 1}`),
  }));
  requireUniqueIds(questions, path);
  return questions;
}

export function inLanguage(questions: Question[], lang: string | undefined): Question[] {
  const chosen = questions.filter((question) => lang === undefined || question.lang === lang);
  if (chosen.length > 0) return chosen;
  const present = [...new Set(questions.flatMap((question) => question.lang ?? []))].join(", ");
  throw new InputError(
    `No question has lang "${lang}". ${present ? `They have ${present}.` : "None has a lang."}`,
  );
}
