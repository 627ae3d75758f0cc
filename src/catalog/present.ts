import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import type { JsonObject } from "../base/json.js";
import type { CatalogRules } from "./rules.js";

export const CATALOG_MODES = ["compact", "lazy", "full"] as const;
export type CatalogMode = (typeof CATALOG_MODES)[number];

export type ToolCall = { name: string; arguments?: JsonObject | undefined };

export type CatalogInput = {
  tools: Tool[];
  instructions?: string | undefined;
  /** The proxy's added tools: listed last, never compacted or hidden. */
  ownTools?: Tool[] | undefined;
  rules?: CatalogRules | undefined;
  mode: CatalogMode;
};

export type PresentedCatalog = {
  tools: Tool[];
  instructions: string;
  /** Lines for the operator's log. */
  notices: string[];
  /** Answers a call to one of the catalog's own tools, or gives the real call that it stands for. */
  route(call: ToolCall): { answer: CallToolResult } | { call: ToolCall };
  /** Removed prose that the result of this upstream tool carries. */
  appendixFor(name: string): string | undefined;
  /** The whole definition of a tool that is not listed whole. */
  helpFor(name: string): string | undefined;
};

export function presentCatalog({ tools, instructions = "", ownTools = [] }: CatalogInput): PresentedCatalog {
  return {
    tools: [...tools, ...ownTools],
    instructions,
    notices: [],
    route: (call) => ({ call }),
    appendixFor: () => undefined,
    helpFor: () => undefined,
  };
}
