import { createHash } from "node:crypto";
import type { Tool } from "@modelcontextprotocol/server";
import { describedSubschemas } from "./schema.js";

/** Identifies the prose that a summary was written for. Rewrapping its lines does not change it. */
export function digestOfText(text: string): string {
  return `sha256:${createHash("sha256").update(text.trim().replace(/\s+/g, " ")).digest("hex").slice(0, 12)}`;
}

export function digestOfTool({ description = "", inputSchema }: Tool): string {
  const parameters = describedSubschemas(inputSchema).map(({ path, prose }) => `${path}: ${prose}`);
  return digestOfText([description, ...parameters.sort()].join("\n"));
}
