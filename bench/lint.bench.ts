// How much the presets say about real catalogs, and how they judge a known bad server and its rewrite.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { countBySeverity, type Preset } from "../src/lint/finding.js";
import { lintTargets } from "../src/lint/run.js";
import { printTable, shared } from "./support.js";

async function measure(paths: string[], preset: Preset) {
  const { tools, findings } = await lintTargets(paths, undefined, {
    options: { preset },
    isExcluded: () => false,
  });
  const { error, warning } = countBySeverity(findings);
  const failed = new Set(findings.filter(({ severity }) => severity === "error").map(({ tool }) => tool));
  return { tools, error, warning, failed: failed.size, perTool: ((error + warning) / tools).toFixed(2) };
}

async function noiseRow(name: string, paths: string[]): Promise<(string | number)[]> {
  const { tools, error, warning, perTool } = await measure(paths, "recommended");
  return [name, tools, error, warning, perTool, (await measure(paths, "strict")).perTool];
}

const catalogs = readdirSync(shared("catalogs")).map((file) => shared(`catalogs/${file}`));
const noise = [];
for (const path of catalogs) noise.push(await noiseRow(basename(path, ".json"), [path]));
noise.push(await noiseRow("All", catalogs));
printTable(["Catalog", "Tools", "Errors", "Warnings", "A tool, recommended", "A tool, strict"], noise);

const verdicts = [];
for (const file of readdirSync(shared("lint"))) {
  for (const preset of ["recommended", "strict"] as const) {
    const { tools, failed, error, warning } = await measure([shared(`lint/${file}`)], preset);
    verdicts.push([file, preset, `${failed} of ${tools}`, error, warning]);
  }
}
printTable(["Server", "Preset", "Tools that fail", "Errors", "Warnings"], verdicts);
