import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { plumbline, tempDir } from "./support/cli.js";
import { evalReport } from "./support/runs.js";

async function view(run, ...args) {
  const cwd = tempDir();
  writeFileSync(join(cwd, "run.json"), JSON.stringify(run));
  return { cwd, ...(await plumbline(["view", "run.json", ...args], { cwd })), files: readdirSync(cwd) };
}

describe("plumbline view", () => {
  it("writes one file, beside the run unless told otherwise", async () => {
    const { code, cwd, files } = await view(evalReport());
    expect([code, files]).toEqual([0, ["run.html", "run.json"]]);
    expect(readFileSync(join(cwd, "run.html"), "utf8")).toContain("The request of cheapest");
    expect((await view(evalReport(), "--out", "page.html")).files).toEqual(["page.html", "run.json"]);
  });

  it("names the field of a malformed report, and writes nothing", async () => {
    const report = evalReport();
    report.variants[0].scenarios[1].checks = "none";
    const { code, stderr, files } = await view(report);
    expect([code, files]).toEqual([2, ["run.json"]]);
    expect(stderr).toMatch(/^error: run\.json: variants\.0\.scenarios\.1\.checks: .*expected array/);
  });

  it("does not write over the run", async () => {
    const { code, cwd } = await view(evalReport(), "--out", "./run.json");
    expect(code).toBe(2);
    expect(JSON.parse(readFileSync(join(cwd, "run.json"), "utf8")).agent).toBe("scripted");
  });
});
