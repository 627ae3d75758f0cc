import type { Conclusion } from "../conclude.js";
import { effectsOf, type Inquiry, isComputed } from "../inquiry.js";
import { wordingFor } from "../wording/wording.js";

const MOST_LINES = 30;

/** The seven-part memo, put together from the checked answer, so that it can say nothing more than that does. */
export function memoOf(inquiry: Inquiry, conclusion: Conclusion): { text: string; citations: string[] } {
  const { memo } = wordingFor(inquiry);
  const bullets = (lines: string[]): string =>
    [...new Set(lines)]
      .slice(0, MOST_LINES)
      .map((line) => `- ${line}`)
      .join("\n");
  const { hypotheses } = conclusion;
  const evidence = hypotheses.map(({ id, claim, prediction, status, evidence: observed, test }) => {
    const revision = hypotheses.find(({ revises }) => revises === id);
    const fate = status === "refuted" ? `, ${revision ? memo.revisedBy(revision.id) : memo.dropped}` : "";
    return `**${id}: ${memo.statuses[status]}${fate}.** ${claim} \`${prediction}\` → \`${observed}\` [${test}]`;
  });
  const computed = inquiry.steps.filter(isComputed);
  const parts = [
    conclusion.result,
    `> ${conclusion.question.replace(/\s+/g, " ")}\n\n${conclusion.analysis_plan}`,
    bullets(evidence),
    bullets(
      computed
        .filter(({ byAgent }) => !byAgent)
        .flatMap((step) => effectsOf(step).map((effect) => `${memo.option(effect)} [${step.tool}]`)),
    ),
    bullets(conclusion.recommendations.map(memo.choice)),
    bullets(conclusion.limitations),
    conclusion.reflection,
  ];
  return {
    text: `${parts.map((part, at) => `## ${memo.headings[at]}\n\n${part.trim() || memo.empty}`).join("\n\n")}\n`,
    citations: [...new Set(computed.map(({ tool }) => tool))],
  };
}
