import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { z } from "zod";
import { readYaml } from "../base/documents.js";
import { InputError } from "../base/errors.js";
import type { Level } from "./finding.js";
import { pathMatcher } from "./globs.js";
import { checkRuleNames } from "./lint.js";
import { type LintOptions, levelSchema, optionsSchema } from "./options.js";

const CONFIG_NAMES = ["plumbline.lint.yaml", "plumbline.lint.yml", "plumbline.lint.json"];

const ESLINT_LEVELS: Record<string, Level> = { 0: "off", 1: "warning", 2: "error", warn: "warning" };

const anyLevel = z.preprocess((level) => ESLINT_LEVELS[String(level)] ?? level, levelSchema);

const configSchema = optionsSchema.extend({
  version: z.literal(1, { error: "this release reads only version 1; upgrade Plumbline" }).optional(),
  rules: z.record(z.string(), anyLevel).optional(),
  exclude: z
    .array(z.string().min(1))
    .optional()
    .describe("Files and folders to skip, as globs from the config's folder."),
});

export type Config = { options: LintOptions; isExcluded: (path: string) => boolean };

/** The nearest config file in this folder or one above it. */
function findConfig(folder: string): string | undefined {
  const found = CONFIG_NAMES.map((name) => join(folder, name)).find((path) => existsSync(path));
  return found ?? (dirname(folder) === folder ? undefined : findConfig(dirname(folder)));
}

/** `choice` is a path, false for no config, or undefined to look for one. */
export async function loadConfig(choice: string | false | undefined): Promise<Config> {
  const path = choice ?? findConfig(process.cwd());
  if (!path) return { options: {}, isExcluded: () => false };
  const { exclude = [], version: _, ...options } = await readYaml(path, configSchema);
  checkRuleNames(options, path);
  const matches = pathMatcher(exclude);
  const root = dirname(resolve(path));
  return { options, isExcluded: (file) => matches(relative(root, file).replaceAll(sep, "/")) };
}

/** Levels from `--rule ID=LEVEL` flags. */
export function parseRuleFlags(flags: string[]): Record<string, Level> {
  const entries = flags.map((flag) => {
    const [id = "", level] = flag.split(/\s*[=:]\s*/);
    const parsed = anyLevel.safeParse(level);
    if (parsed.success) return [id, parsed.data] as const;
    throw new InputError(`--rule must read ID=LEVEL, with off, info, warning or error, not "${flag}".`);
  });
  const rules = Object.fromEntries(entries);
  checkRuleNames({ rules }, "--rule");
  return rules;
}
