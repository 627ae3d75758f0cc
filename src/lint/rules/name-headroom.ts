import { eachTool, type Rule } from "../rule.js";
import { MAX_NAME_LENGTH, nameOfLength } from "./name-length.js";

export const nameHeadroom: Rule = {
  id: "name-headroom",
  summary: "A name leaves no room for a client's prefix.",
  why: "Clients put the server's name before each tool's, as in `mcp__my-server__`, and that counts toward OpenAI's 64 characters. `limits.name_prefix` sets the room to leave.",
  levels: { recommended: "warning", strict: "warning" },
  bad: [nameOfLength(60)],
  good: [nameOfLength(48), nameOfLength(65)],
  check: eachTool(({ name, parsedName }, { limits }) => {
    const room = MAX_NAME_LENGTH - limits.name_prefix;
    if (!parsedName || name.length <= room || name.length > MAX_NAME_LENGTH) return undefined;
    return `The name has ${name.length} characters. With a client's prefix of ${limits.name_prefix} it is over the ${MAX_NAME_LENGTH} that OpenAI accepts. Shorten it to ${room}.`;
  }),
};
