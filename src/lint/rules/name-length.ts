import { eachTool, type Rule } from "../rule.js";

export const MAX_NAME_LENGTH = 64;
const MCP_LIMIT = 128;

export const nameOfLength = (length: number) => ({
  caption: `A name of ${length} characters`,
  tools: [{ name: "get_".padEnd(length, "x") }],
});

export const nameLength: Rule = {
  id: "name-length",
  summary: "A name is over 64 characters.",
  why: "OpenAI rejects the whole request. MCP itself allows 128.",
  levels: { recommended: "error", strict: "error" },
  bad: [nameOfLength(65), nameOfLength(129)],
  good: [nameOfLength(64)],
  check: eachTool(({ name, parsedName }) =>
    parsedName && name.length > MAX_NAME_LENGTH
      ? `The name has ${name.length} characters. OpenAI rejects one over ${MAX_NAME_LENGTH} (MCP itself allows ${MCP_LIMIT}), and the prefix that clients add counts too. Shorten it to a verb and its object.`
      : undefined,
  ),
};
