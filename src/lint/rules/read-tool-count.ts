import type { Rule } from "../rule.js";
import { numbered } from "./examples.js";

const readTools = (count: number) => ({
  caption: `${count} tools that read`,
  tools: numbered(count, (number) => ({ name: `get_report_${number}` })),
});

export const readToolCount: Rule = {
  id: "read-tool-count",
  summary: "A server has more than five read tools.",
  why: "Every added tool is one more wrong answer to choose. `limits.read_tools` sets the number.",
  levels: { recommended: "off", strict: "error" },
  bad: [readTools(6)],
  good: [readTools(5)],
  check({ tools, limits }, report) {
    const reads = tools.filter(({ effect }) => effect !== "write");
    const firstOver = reads[limits.read_tools];
    if (!firstOver) return;
    report(
      firstOver,
      `The server has ${reads.length} tools that are not writes, and this is the first over the limit of ${limits.read_tools}. Remove the least used, or split the server.`,
    );
  },
};
