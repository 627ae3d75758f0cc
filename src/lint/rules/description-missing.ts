import { eachTool, type Rule } from "../rule.js";
import { isComputed } from "../subject.js";
import { server, tool } from "./examples.js";

export const descriptionMissing: Rule = {
  id: "description-missing",
  summary: "A tool has no description.",
  why: "The model has only the name to choose by, and picks whichever name is nearest to the request.",
  levels: { recommended: "error", strict: "error" },
  bad: [server({ name: "get_note" }), server(tool("get_note", " \n"))],
  good: [
    server(tool("get_note", "Returns the full text of one note.")),
    server({ name: "get_note", computed: ["description"] }),
  ],
  check: eachTool(({ description, definition }) =>
    description || isComputed(definition, "description")
      ? undefined
      : "There is no description. Say what the tool returns or changes, and when to call it.",
  ),
};
