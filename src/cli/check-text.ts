import { createColors } from "picocolors";
import {
  type AnswerReport,
  type Claim,
  type ClaimStatus,
  isFabricated,
  type Source,
} from "../grounding/report.js";
import type { EvidenceFile } from "./evidence-files.js";
import { inert } from "./output.js";

type Colors = ReturnType<typeof createColors>;

const STYLES: Record<ClaimStatus, { sign: string; color: "green" | "cyan" | "yellow" | "blue" | "red" }> = {
  confirmed: { sign: "✓", color: "green" },
  derived: { sign: "=", color: "cyan" },
  assumed: { sign: "?", color: "yellow" },
  user_stated: { sign: "·", color: "blue" },
  unavailable: { sign: "✗", color: "red" },
  contradicted: { sign: "✗", color: "red" },
};

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

function whereIs({ call, pointer, range }: Source, files: EvidenceFile[]): string {
  const file = files[call];
  const place = pointer ?? (range && file ? `line ${lineAt(file.evidence.text, range[0])}` : "");
  return `${file?.path} ${place}`.trim();
}

/** Without colour, only the faults are marked, in brackets. */
function markedAnswer(answer: string, claims: Claim[], colors: Colors): string {
  let marked = "";
  let from = 0;
  for (const { start, end, status } of claims) {
    if (start < from) continue;
    const text = inert(answer.slice(start, end));
    const fault = colors.isColorSupported ? colors.underline(text) : `⟦${text}⟧`;
    marked +=
      inert(answer.slice(from, start)) + colors[STYLES[status].color](isFabricated(status) ? fault : text);
    from = end;
  }
  return (marked + inert(answer.slice(from))).trimEnd();
}

function claimLines(claim: Claim, answer: string, files: EvidenceFile[], colors: Colors): string[] {
  const { status, source, formula, reason, nearest } = claim;
  const { sign, color } = STYLES[status];
  const head = `${colors[color](`${sign} ${status.padEnd(12)}`)} ${inert(claim.text)}`;
  if (!isFabricated(status))
    return [`${head}  ${colors.dim(inert(formula ?? (source ? whereIs(source, files) : "")))}`.trimEnd()];
  const cure = nearest ? [`Nearest true value: ${nearest.text} (${whereIs(nearest.source, files)})`] : [];
  return [
    `${head}  ${colors.dim(`line ${lineAt(answer, claim.start)}`)}`,
    ...[reason ?? "", ...cure].map((line) => `    ${inert(line)}`),
  ];
}

function summaryOf({
  claims,
  cannot_verify,
  assumption_disclosed,
  assumptions,
  ignored_error_payloads: failed,
}: AnswerReport): string[] {
  const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
  const faults = claims.filter(({ status }) => isFabricated(status)).length;
  const grounded = claims.filter((claim) => claim.grounded).length;
  return [
    ...(failed > 0 ? [`${count(failed, "failed call")} left out of the evidence.`] : []),
    ...(assumption_disclosed === false
      ? [`The opening does not disclose what was assumed: ${assumptions.join("; ")}`]
      : []),
    cannot_verify ??
      (claims.length === 0
        ? "The answer has no value to check."
        : `${count(claims.length, "claim")}: ${grounded} grounded, ${count(faults, "fault")}.`),
  ];
}

export function formatCheck(
  answer: string,
  report: AnswerReport,
  files: EvidenceFile[],
  { quiet = false, color = false },
): string {
  const colors = createColors(color);
  const shown = report.claims.filter(({ status }) => !quiet || isFabricated(status));
  const parts = [
    quiet ? "" : markedAnswer(answer, report.claims, colors),
    shown.flatMap((claim) => claimLines(claim, answer, files, colors)).join("\n"),
    inert(summaryOf(report).join("\n")),
  ];
  return parts.filter(Boolean).join("\n\n");
}
