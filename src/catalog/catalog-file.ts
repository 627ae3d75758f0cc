import type { Tool } from "@modelcontextprotocol/server";
import { z } from "zod";
import { readJson, validate } from "../base/documents.js";
import { InputError } from "../base/errors.js";
import { isObject } from "../base/json.js";

export type Catalog = { tools: Tool[]; instructions?: string };

// Loose on purpose: a definition that breaks clients must still reach the linter.
const catalogSchema = z.object({
  tools: z.array(z.looseObject({ name: z.string(), description: z.string().nullish() })),
  instructions: z.string().nullish(),
});

function unwrap(value: unknown, name: string): unknown {
  if (Array.isArray(value)) return { tools: value };
  if (isObject(value)) {
    if ("tools" in value) return value;
    if (isObject(value.result)) return unwrap(value.result, name);
    if (isObject(value.error)) {
      throw new InputError(`${name} holds an error reply, not a catalog: ${String(value.error.message)}`);
    }
  }
  throw new InputError(
    `${name} is not a tool catalog. It should hold an array of tools, {"tools": [...]} or a tools/list reply.`,
  );
}

/** The catalog in a bare array of tools, a `{ tools }` object or a JSON-RPC reply to `tools/list`. */
export function parseCatalog(value: unknown, name: string): Catalog {
  const catalog = unwrap(value, name);
  const { instructions } = validate(catalogSchema, catalog, name);
  // The tools come from the input, since validation reorders keys and so changes token counts.
  const tools = (catalog as Catalog).tools.map((tool) => ({
    ...(Object.fromEntries(Object.entries(tool).filter(([, field]) => field !== null)) as Tool),
    inputSchema: tool.inputSchema ?? { type: "object" },
  }));
  return instructions ? { tools, instructions } : { tools };
}

export async function readCatalogFile(path: string): Promise<Catalog> {
  return parseCatalog(await readJson(path), path);
}
