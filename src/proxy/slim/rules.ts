import { z } from "zod";

const names = z.array(z.string().min(1));

export const slimRulesSchema = z
  .strictObject({
    opaque: names
      .optional()
      .describe("Keys in results whose values a model only hands back. Each value becomes one handle."),
    keep: names.optional().describe("Keys in results whose values never become handles."),
    spread: z
      .record(z.string(), names.min(1))
      .optional()
      .describe(
        "Key of an opaque object to the tools that take its fields as their arguments. " +
          "Those tools are listed with one more parameter, of that name, for its handle.",
      ),
  })
  .describe("What becomes a handle under `--results slim`, beyond what is recognised without a profile.");

export type SlimRules = z.infer<typeof slimRulesSchema>;
