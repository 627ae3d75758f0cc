import type { Example } from "../rule.js";
import type { ReadTool } from "../server.js";

/** A tool for a rule's example. Parameters map to their types, and `?` after a name makes it optional. */
export function tool(name: string, description: string, parameters?: Record<string, string>): ReadTool {
  if (!parameters) return { name, description };
  const entries = Object.entries(parameters);
  const properties = Object.fromEntries(entries.map(([key, type]) => [key.replace("?", ""), { type }]));
  const required = Object.keys(parameters).filter((key) => !key.endsWith("?"));
  return { name, description, inputSchema: { type: "object", properties, required } };
}

export function server(...tools: ReadTool[]): Example {
  return { tools };
}

/** A server of one tool, for rules that read only the schema. */
export function withSchema(inputSchema: object): Example {
  return server({ name: "find_notes", inputSchema: { type: "object", ...inputSchema } });
}

export function numbered(count: number, make: (number: number) => ReadTool): ReadTool[] {
  return Array.from({ length: count }, (_, index) => make(index + 1));
}
