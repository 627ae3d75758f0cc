import type { Tool } from "@modelcontextprotocol/server";

export function expandTool(name: string): Tool {
  return {
    name,
    description:
      "Get the value behind a § handle, to read it or show it to the user. Other tools take handles as they are.",
    inputSchema: { type: "object", properties: { handle: { type: "string" } }, required: ["handle"] },
    annotations: { readOnlyHint: true, idempotentHint: true, destructiveHint: false },
  };
}
