import { z } from "zod";
import { PRESETS } from "./finding.js";

const limit = (fallback: number, meaning: string) =>
  z.number().int().positive().default(fallback).describe(meaning);

export const limitsSchema = z.strictObject({
  read_tools: limit(5, "The most read tools on one server (read-tool-count)."),
  catalog_tokens: limit(10_000, "The most tokens for all of a server's tools (token-budget)."),
  tool_tokens: limit(2000, "The most tokens for one tool (token-budget)."),
  name_prefix: z
    .number()
    .int()
    .nonnegative()
    .default(16)
    .describe("How many characters a client puts before each name (name-headroom)."),
});

export type Limits = z.output<typeof limitsSchema>;

export const levelSchema = z.enum(["off", "info", "warning", "error"], {
  error: "expected off, info, warning or error",
});

export const optionsSchema = z.strictObject({
  preset: z.enum(PRESETS).optional().describe("The set of rules to start from."),
  rules: z.record(z.string(), levelSchema).optional().describe("The level of each rule, over the preset's."),
  ignore: z
    .array(
      z.strictObject({
        tools: z.array(z.string()).min(1).describe("Tool names; * stands for any characters."),
        rules: z.array(z.string()).optional().describe("The rules to silence. Without it, all of them."),
      }),
    )
    .optional()
    .describe("Findings to leave out."),
  limits: limitsSchema.optional(),
  verbs: z.array(z.string()).optional().describe("More words that may start a tool's name."),
});

export type LintOptions = z.input<typeof optionsSchema>;
