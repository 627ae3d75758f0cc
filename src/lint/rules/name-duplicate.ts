import { eachTool, type Rule } from "../rule.js";
import { server, tool } from "./examples.js";

export const nameDuplicate: Rule = {
  id: "name-duplicate",
  summary: "Two tools have the same name.",
  why: "MCP requires names to be unique on a server. Model APIs reject the request, or one tool hides the other.",
  levels: { recommended: "error", strict: "error" },
  bad: [server(tool("get_note", "Returns a note by id."), tool("get_note", "Returns a note by title."))],
  good: [server(tool("get_note", "Returns a note by id."), tool("find_note", "Returns a note by title."))],
  check: eachTool((subject, { tools }) =>
    subject.parsedName && tools.find(({ name }) => name === subject.name) !== subject
      ? "An earlier tool has this name, and MCP requires names to be unique. Rename or remove one."
      : undefined,
  ),
};
