import type { Tool } from "@modelcontextprotocol/server";
import type { Catalog } from "../../catalog/catalog-file.js";
import { modelView } from "../../catalog/compact.js";
import { withoutProse } from "../../catalog/schema.js";
import type { CountTokens } from "../../catalog/tokens.js";

export type Size = { bytes: number; tokens: number };
export type Change = { before: Size; after: Size };

export type CatalogSizes = {
  /** The `tools` array of `tools/list`, as JSON. */
  listed: Change;
  /** Names, descriptions and input schemas: the part that clients put before a model. */
  model_view: Change;
  instructions: Change;
  /** These add up to `listed`. */
  layers: ({ layer: string } & Change)[];
  tools: ({ name: string } & Change)[];
};

const NOTHING: Size = { bytes: 0, tokens: 0 };

export function sizeOf(text: string, count: CountTokens): Size {
  return { bytes: Buffer.byteLength(text), tokens: count(text) };
}

/** Each view holds the one before it and one layer more. */
const LAYERS: Record<string, (tool: Tool) => object> = {
  names: ({ name }) => ({ name }),
  descriptions: ({ name, description }) => ({ name, description }),
  "input schemas": ({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema: withoutProse(inputSchema ?? {}),
  }),
  "parameter prose": ({ name, description, inputSchema }) => ({ name, description, inputSchema }),
  "other fields": (tool) => tool,
};
const ADDED_LAYER = "added tools";

/** Compares a catalog as the upstream lists it with the same catalog as the proxy does. */
export function catalogSizes(upstream: Catalog, served: Catalog, count: CountTokens): CatalogSizes {
  const jsonSize = (value: unknown): Size =>
    value === undefined ? NOTHING : sizeOf(JSON.stringify(value), count);
  const compare = (measure: (catalog: Catalog) => Size): Change => ({
    before: measure(upstream),
    after: measure(served),
  });
  const upstreamNames = new Set(upstream.tools.map(({ name }) => name));

  const layersOf = ({ tools }: Catalog): Size[] => {
    const own = tools.filter(({ name }) => upstreamNames.has(name));
    const views = Object.values(LAYERS).map((view) => (own.length > 0 ? own.map(view) : undefined));
    const totals = [...views, tools].map(jsonSize);
    return totals.map(({ bytes, tokens }, index) => {
      const below = totals[index - 1] ?? NOTHING;
      return { bytes: bytes - below.bytes, tokens: tokens - below.tokens };
    });
  };
  const [before, after] = [layersOf(upstream), layersOf(served)];

  return {
    listed: compare(({ tools }) => jsonSize(tools)),
    model_view: compare(({ tools }) => sizeOf(modelView(tools), count)),
    instructions: compare(({ instructions = "" }) => sizeOf(instructions, count)),
    layers: [...Object.keys(LAYERS), ADDED_LAYER].map((layer, index) => ({
      layer,
      before: before[index] ?? NOTHING,
      after: after[index] ?? NOTHING,
    })),
    tools: [...new Set([...upstreamNames, ...served.tools.map(({ name }) => name)])].map((name) => ({
      name,
      ...compare(({ tools }) => jsonSize(tools.find((tool) => tool.name === name))),
    })),
  };
}
