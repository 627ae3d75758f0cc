import type { Finding, Severity } from "../finding.js";
import type { LintResult } from "../run.js";
import { repositoryPath } from "./paths.js";
import { oneLine, summaryOf } from "./text.js";

const COMMANDS: Record<Severity, string> = { error: "error", warning: "warning", info: "notice" };

const escapeData = (text: string): string => oneLine(text).replaceAll("%", "%25");
const escapeProperty = (text: string): string =>
  escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

function annotation({ severity, file, line, rule, tool, message }: Finding): string {
  const properties = Object.entries({ file: file && repositoryPath(file), line, title: rule })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${escapeProperty(String(value))}`);
  return `::${COMMANDS[severity]} ${properties.join(",")}::${escapeData(tool === null ? message : `${tool}: ${message}`)}`;
}

/** Workflow commands, which GitHub Actions shows on the lines of a pull request. */
export function formatGithub(result: LintResult): string {
  return [...result.findings.map(annotation), summaryOf(result)].join("\n");
}
