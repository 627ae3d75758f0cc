// How long a 20 MB run takes to open from a file in Chromium, beside a small one.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { launchChromium } from "../test/support/browser.js";
import { findProgram } from "../test/support/needs.js";
import { at, call, claim, reportOf, scenario, variant } from "../test/support/runs.js";
import { elapsedMs, median, printTable } from "./support.js";

const RUNS = 5;
const ANSWER = "The cheapest is **KX413** at €59.";

const SHAPES = [
  { name: "Small, for comparison", scenarios: 20, offers: 5 },
  { name: "20 MB in results of 250 KB", scenarios: 42, offers: 1750 },
  { name: "20 MB in 14,000 runs", scenarios: 7000, offers: 5 },
];

function report({ scenarios, offers }: (typeof SHAPES)[number]): object {
  const rows = Array.from({ length: offers }, (_, index) => ({
    train: `KX${index}`,
    from: "Санкт-Петербург",
    price: { amount: 59 + index, currency: "EUR" },
    departure_at: "2026-08-25T08:15",
  }));
  const claims = [claim(ANSWER, "€59", "confirmed", { source: at(`/offers/${offers - 1}/price/amount`) })];
  const tool_calls = [call({ result_text: JSON.stringify({ offers: rows }) })];
  const runs = Array.from({ length: scenarios }, (_, index) =>
    scenario(`s${index}`, ANSWER, claims, { tool_calls }),
  );
  return reportOf([variant("baseline", runs), variant("proxy", runs)]);
}

/** Milliseconds until the overview is painted, and from a click on a claim until its fragment is there. */
async function visit(browser: Browser, file: string): Promise<{ open: number; evidence: number }> {
  const page = await browser.newPage();
  const open = await elapsedMs(async () => {
    await page.goto(pathToFileURL(file).href);
    await page.locator(".cell").first().waitFor();
    await page.evaluate("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))");
  });
  await page.locator(".cell").first().click();
  await page.locator(".claim").waitFor();
  const evidence = await elapsedMs(async () => {
    await page.locator(".claim").click();
    await page.locator("mark").waitFor();
  });
  await page.close();
  return { open, evidence };
}

if (!findProgram("chromium")) {
  console.log("Skipped: needs chromium on the PATH.");
  process.exit(0);
}

const folder = mkdtempSync(join(tmpdir(), "plumbline-bench-"));
const browser = await launchChromium();
try {
  const [run, page] = [join(folder, "run.json"), join(folder, "run.html")];
  const rows: (string | number)[][] = [];
  for (const shape of SHAPES) {
    writeFileSync(run, JSON.stringify(report(shape)));
    const build = await elapsedMs(() => execFileSync(process.execPath, ["dist/cli/main.js", "view", run]));
    const visits = [];
    for (let round = 0; round < RUNS; round++) visits.push(await visit(browser, page));
    const times = [
      build,
      median(visits.map(({ open }) => open)),
      median(visits.map(({ evidence }) => evidence)),
    ];
    rows.push([shape.name, (statSync(run).size / 1e6).toFixed(1), ...times.map(Math.round)]);
  }
  printTable(["Run", "MB", "plumbline view, ms", "Page opens, median ms", "Evidence opens, median ms"], rows);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
