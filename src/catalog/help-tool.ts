import type { Tool } from "@modelcontextprotocol/server";
import { type AddedTool, answer, refusal } from "./added-tool.js";
import { fullHelp } from "./help.js";
import { createToolSearch } from "./search.js";

export function noSuchTool(name: unknown, tools: readonly Tool[]): string {
  const nearest = createToolSearch(tools)(String(name), 5).map(({ tool }) => tool.name);
  const names = nearest.length > 0 ? nearest : tools.slice(0, 20).map((tool) => tool.name);
  return `There is no tool ${JSON.stringify(name)}. Try one of: ${names.join(", ")}.`;
}

/** Gives back the prose that compaction removed from a tool or from the server's instructions. */
export function helpTool(name: string, tools: readonly Tool[], instructions: string): AddedTool {
  return {
    tool: {
      name,
      description: "Get a tool's full documentation before an unfamiliar call.",
      inputSchema: { type: "object", properties: { name: { type: "string" } } },
      annotations: { readOnlyHint: true },
    },
    handle(args) {
      // Models guess at the key, and there is only one thing that it can mean.
      const asked = args.name ?? Object.values(args).find((value) => typeof value === "string");
      if (!asked) {
        const usage = `For a tool's documentation, pass its name: ${tools.map((tool) => tool.name).join(", ")}.`;
        return answer(instructions || usage);
      }
      // Clients show a tool to the model under a prefix, such as mcp__server__.
      const found =
        tools.find((tool) => tool.name === asked) ??
        tools.find((tool) => String(asked).endsWith(`__${tool.name}`));
      return found ? answer(fullHelp(found)) : refusal(noSuchTool(asked, tools));
    },
  };
}
