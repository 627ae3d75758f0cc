import type { Tool } from "@modelcontextprotocol/server";
import { z } from "zod";
import { READ_TOOLS } from "./read-tools.js";
import { describeTool } from "./tool.js";
import { type Language, WORDINGS } from "./wording/languages.js";
import { WRITE_TOOLS } from "./write-tools.js";

/** What a notes server lists, with no file opened. */
export function notesTools({
  lang = "en",
  write = false,
}: {
  lang?: Language;
  write?: boolean;
} = {}): Tool[] {
  const say = WORDINGS[lang];
  return (write ? WRITE_TOOLS : READ_TOOLS).map(({ name, annotations, input }) => ({
    name,
    description: describeTool(name, say),
    inputSchema: z.toJSONSchema(input(say), { io: "input" }) as Tool["inputSchema"],
    annotations,
  }));
}
