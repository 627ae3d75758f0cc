import type { Client } from "@modelcontextprotocol/client";
import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { type Catalog, parseCatalog } from "../../catalog/catalog-file.js";
import { connect, describeFailure, describeTarget, type Target } from "../../mcp/connect.js";

// The SDK's own listTools would reject the very definitions that are to be reported.
const pageSchema = z.looseObject({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() });

const MAX_PAGES = 1000;

async function listAsSent(client: Client): Promise<unknown[]> {
  const tools: unknown[] = [];
  const cursors = new Set<string | undefined>();
  let cursor: string | undefined;
  while (!cursors.has(cursor) && cursors.size < MAX_PAGES) {
    cursors.add(cursor);
    const page = await client.request({ method: "tools/list", params: { cursor } }, pageSchema);
    tools.push(...page.tools);
    if (page.nextCursor == null) return tools;
    cursor = page.nextCursor;
  }
  throw new Error("its pages never end");
}

/** The catalog of a running server. No tool is called. */
export async function readLive(target: Target): Promise<Catalog> {
  const name = describeTarget(target);
  const client = await connect(target);
  try {
    const tools = client.getServerCapabilities()?.tools ? await listAsSent(client) : [];
    return parseCatalog({ tools, instructions: client.getInstructions() }, name);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`Cannot list the tools of ${name}: ${describeFailure(error, client.transport)}.`, {
      cause: error,
    });
  } finally {
    await client.close();
  }
}
