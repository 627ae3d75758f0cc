import pc from "picocolors";
import { countBySeverity, type Finding, type Severity } from "../finding.js";
import type { LintResult } from "../run.js";

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** A server's text must not drive the terminal, nor start a line that a CI runner would obey. */
export const oneLine = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/\p{Cc}|^ ?::/gu, "\uFFFD");

export function summaryOf({ tools, findings }: LintResult): string {
  const { error, warning, info } = countBySeverity(findings);
  if (findings.length === 0) return `No problems in ${counted(tools, "tool")}.`;
  const notes = info > 0 ? ` (and ${counted(info, "note")})` : "";
  return `${counted(error, "error")} and ${counted(warning, "warning")} in ${counted(tools, "tool")}${notes}.`;
}

function placeOf({ file, line }: Finding): string {
  return oneLine([file, line].filter((part) => part !== undefined).join(":"));
}

/** Findings under a heading for each tool. `file:line` is a link in most terminals. */
export function formatText(result: LintResult, colour: boolean): string {
  const { bold, dim, red, yellow, cyan } = pc.createColors(colour);
  const paint: Record<Severity, (text: string) => string> = { error: red, warning: yellow, info: cyan };
  const blocks = new Map<string, string[]>();
  for (const finding of result.findings) {
    const { tool, severity, message, rule } = finding;
    const heading = [placeOf(finding), bold(oneLine(tool ?? "(server)"))].filter(Boolean).join("  ");
    const line = `  ${paint[severity](severity.padEnd(7))}  ${oneLine(message)}  ${dim(`[${rule}]`)}`;
    blocks.set(heading, [...(blocks.get(heading) ?? [heading]), line]);
  }
  return [...[...blocks.values()].map((lines) => lines.join("\n")), summaryOf(result)].join("\n\n");
}
