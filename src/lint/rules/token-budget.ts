import { modelView } from "../../catalog/compact.js";
import { estimateTokens } from "../../catalog/tokens.js";
import type { Rule } from "../rule.js";
import { numbered, tool } from "./examples.js";

const figure = (tokens: number): string => tokens.toLocaleString("en-US");

const ofSize = (count: number, tokens: number) => ({
  caption: `${count} tools of about ${figure(tokens)} tokens each`,
  tools: numbered(count, (number) => tool(`get_report_${number}`, "word ".repeat(tokens))),
});

export const tokenBudget: Rule = {
  id: "token-budget",
  summary: "A catalog is over 10,000 tokens, or one tool is over 2,000.",
  why: "Definitions are sent with every request, before the user has said a word. The count is an estimate; `plumbline measure` gives the exact one. `limits.catalog_tokens` and `limits.tool_tokens` set the budgets.",
  levels: { recommended: "warning", strict: "error" },
  bad: [ofSize(30, 500), ofSize(2, 2500)],
  good: [ofSize(30, 200)],
  check({ tools, limits }, report) {
    const costs = tools
      .map((tool) => ({ tool, tokens: estimateTokens(modelView([tool.definition])) }))
      .sort((a, b) => b.tokens - a.tokens);
    const total = costs.reduce((sum, { tokens }) => sum + tokens, 0);
    const [largest] = costs;
    if (largest && total > limits.catalog_tokens) {
      report(
        largest.tool,
        `The catalog costs ~${figure(total)} tokens a request, over the budget of ${figure(limits.catalog_tokens)}; this tool is its largest. Shorten descriptions and schemas, or put plumbline serve in front.`,
      );
    }
    for (const { tool, tokens } of costs.filter((cost) => cost.tokens > limits.tool_tokens)) {
      report(
        tool,
        `The tool costs ~${figure(tokens)} tokens a request, over the budget of ${figure(limits.tool_tokens)} for one. Drop rare arguments and long lists of values, or move details to a help tool.`,
      );
    }
  },
};
