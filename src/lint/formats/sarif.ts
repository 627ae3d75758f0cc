import { pathToFileURL } from "node:url";
import { VERSION } from "../../base/package.js";
import type { Finding, Severity } from "../finding.js";
import { RULES } from "../rules/index.js";
import type { LintResult } from "../run.js";
import { repositoryPath } from "./paths.js";

const LEVELS: Record<Severity, string> = { error: "error", warning: "warning", info: "note" };

function uriOf(file: string): string {
  const path = repositoryPath(file);
  return path.startsWith("../")
    ? pathToFileURL(file).href
    : path.split("/").map(encodeURIComponent).join("/");
}

function locationOf({ file, line, tool }: Finding): object {
  return {
    ...(file && {
      physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line ?? 1 } },
    }),
    ...(tool !== null && { logicalLocations: [{ name: tool, kind: "function" }] }),
  };
}

function ruleOf(id: string): object {
  const rule = RULES.find((each) => each.id === id);
  return {
    id,
    ...(rule && {
      shortDescription: { text: rule.summary },
      fullDescription: { text: rule.why },
      help: { text: rule.why },
    }),
  };
}

/** SARIF 2.1.0, for code scanning. */
export function formatSarif({ findings }: LintResult): string {
  const ids = [...new Set(findings.map(({ rule }) => rule))];
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: ids.indexOf(finding.rule),
    level: LEVELS[finding.severity],
    message: { text: finding.tool === null ? finding.message : `${finding.tool}: ${finding.message}` },
    locations: [locationOf(finding)],
  }));
  const run = { tool: { driver: { name: "plumbline", version: VERSION, rules: ids.map(ruleOf) } }, results };
  return JSON.stringify(
    { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] },
    null,
    2,
  );
}
