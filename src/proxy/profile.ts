import { existsSync } from "node:fs";
import { z } from "zod";
import { readYaml } from "../base/documents.js";
import { InputError } from "../base/errors.js";
import { packageFile } from "../base/package.js";
import { catalogRulesSchema } from "../catalog/rules.js";
import { groundingRulesSchema } from "../grounding/rules.js";
import { premiseRulesSchema } from "../premises/rules.js";
import { slimRulesSchema } from "./slim/rules.js";
import { emptyResultRulesSchema } from "./stages/empty-result-rules.js";

export const profileSchema = z
  .strictObject({
    version: z
      .literal(1, "this release reads only version 1 of the profile format")
      .optional()
      .describe("The version of the profile format."),
    name: z.string().optional().describe("Shown in the log."),
    url: z
      .url({ protocol: /^https?$/ })
      .optional()
      .describe("The server's address, used when the command line names no upstream."),
    timeout_s: z
      .number()
      .positive()
      .max(86_400)
      .optional()
      .describe("How long the server may stay silent during a call."),
    settings_prefix: z
      .string()
      .regex(/^[A-Z][A-Z0-9_]*$/, "expected capital letters, such as ACME")
      .optional()
      .describe("With ACME, the proxy reads ACME_UPSTREAM_URL and the like before PLUMBLINE_UPSTREAM_URL."),
    catalog: catalogRulesSchema.optional(),
    premises: premiseRulesSchema.optional(),
    empty_results: emptyResultRulesSchema.optional(),
    grounding: groundingRulesSchema.optional(),
    slim: slimRulesSchema.optional(),
  })
  .meta({ title: "Plumbline profile", description: "What the proxy should know about one MCP server." });

export type Profile = z.infer<typeof profileSchema>;

const BUILT_IN = ["demo", "tutu"];

/** A profile that ships with the package, by name, or a YAML file. */
export async function loadProfile(nameOrPath: string): Promise<Profile> {
  if (BUILT_IN.includes(nameOrPath))
    return readYaml(packageFile(`profiles/${nameOrPath}.yaml`), profileSchema);
  if (/^[\w-]+$/.test(nameOrPath) && !existsSync(nameOrPath)) {
    throw new InputError(
      `There is no profile "${nameOrPath}". Use ${BUILT_IN.join(" or ")}, or the path of a YAML file.`,
    );
  }
  return readYaml(nameOrPath, profileSchema);
}

/** Published as profiles/profile.schema.json, for editors. */
export function profileJsonSchema(): object {
  return z.toJSONSchema(profileSchema, { io: "input", reused: "ref" });
}
