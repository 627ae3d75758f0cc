import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, it } from "vitest";
import { tempDir } from "../support/cli.js";
import { startHttp } from "../support/mcp.js";

const here = (name) => new URL(name, import.meta.url);
const SUITE = fileURLToPath(here("../../node_modules/@modelcontextprotocol/conformance/dist/index.js"));

function runSuite(url, revision) {
  const args = [
    "--import",
    here("node20-hook.js").href,
    SUITE,
    "server",
    "--url",
    url,
    "--requirements",
    revision,
  ];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: tempDir() }, (error, stdout) =>
      resolve({ code: error?.code ?? 0, output: stripVTControlCharacters(stdout) }),
    );
  });
}

it.for([
  ["2025-11-25", 30],
  ["2026-07-28", 37],
])("the proxy passes the official conformance suite for %s: %i scenarios", async ([revision, count]) => {
  const { url } = await startHttp(["serve", "--", process.execPath, fileURLToPath(here("server.js"))]);
  const { code, output } = await runSuite(url, revision);

  const [summary, unscored] = output.split("=== SUMMARY ===")[1].split("Not scored for");
  const scenarios = [...summary.matchAll(/^([✓✗]) ([\w-]+):/gm)].map(([, mark, name]) => ({
    name,
    passed: mark === "✓",
  }));
  const failed = scenarios.filter(({ passed }) => !passed).map(({ name }) => name);
  // Tasks are an extension that the proxy does not relay. Every other unscored scenario must pass too.
  expect(failed.filter((name) => !name.startsWith("tasks-"))).toEqual([]);
  expect(scenarios.filter(({ name }) => !unscored.includes(` ${name} (`))).toHaveLength(count);
  expect(code).toBe(0);
});
