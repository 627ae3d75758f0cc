import { expect, it } from "vitest";
import { lintServer } from "./lint.js";
import { RULE_GROUPS } from "./rules/index.js";

const HEAD = `# Lint rules

<!-- Made from the rules in src/lint/rules by: npx vitest run src/lint/rules-page --update -->

Each rule of [\`plumbline lint\`](lint.md), with its level in the two presets. The examples here are among the
rule's tests.`;

const fenced = (example) => {
  const tools = example.tools.map((tool) => JSON.stringify(tool));
  return `\n\n\`\`\`jsonl\n${tools.join("\n")}\n\`\`\``;
};

const shown = (label, example) => `${label}:${example.caption ? ` ${example.caption}` : fenced(example)}`;

function entry({ id, summary, why, bad: [bad], good: [good] }) {
  const { message } = lintServer(bad, { preset: "strict" }).find(({ rule }) => rule === id);
  const quoted = `\`\`\`text\n${message}\n\`\`\``;
  return [`### ${id}`, `${summary} ${why}`, shown("Reported", bad), quoted, shown("Accepted", good)];
}

function section({ title, rules }) {
  const rows = rules.map(
    ({ id, levels, summary }) =>
      `| [${id}](#${id}) | ${levels.recommended} | ${levels.strict} | ${summary} |`,
  );
  const table = ["| Rule | recommended | strict | Reports |", "| --- | --- | --- | --- |", ...rows].join(
    "\n",
  );
  return [`## ${title}`, table, ...rules.flatMap(entry)];
}

it("keeps docs/lint-rules.md in step with the rules", async () => {
  const page = `${[HEAD, ...RULE_GROUPS.flatMap(section)].join("\n\n")}\n`;
  await expect(page).toMatchFileSnapshot("../../docs/lint-rules.md");
});
