import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import type { JsonObject } from "../base/json.js";

export type ToolCall = { name: string; arguments?: JsonObject | undefined };

export type Routed = { answer: CallToolResult } | { call: ToolCall };

/** A tool that the catalog adds to the list and handles itself. */
export type AddedTool = { tool: Tool; handle(args: JsonObject): Routed };

export function answer(text: string): Routed {
  return { answer: { content: [{ type: "text", text }] } };
}

export function refusal(text: string): Routed {
  return { answer: { content: [{ type: "text", text }], isError: true } };
}

/** The name itself, or a prefixed one when another tool has it. */
export function freeName(wanted: string, taken: ReadonlySet<string>): string {
  let name = wanted;
  for (let attempt = 1; taken.has(name); attempt++) name = `plumbline${attempt > 1 ? attempt : ""}_${wanted}`;
  return name;
}
