import type { LintResult } from "../run.js";
import { formatGithub } from "./github.js";
import { formatSarif } from "./sarif.js";
import { formatText } from "./text.js";

export const FORMATS = {
  text: formatText,
  json: (result) => JSON.stringify({ version: 1, ...result }, null, 2),
  sarif: formatSarif,
  github: formatGithub,
} satisfies Record<string, (result: LintResult, colour: boolean) => string>;

export type Format = keyof typeof FORMATS;
