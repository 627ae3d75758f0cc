import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packageFile } from "../src/base/package.js";
import { parseEvalReport } from "../src/trace/eval-report.js";
import { plumbline, tempDir } from "./support/cli.js";
import { describeWithShared, shared } from "./support/needs.js";

const built = (path) => new URL(`../dist/${path}`, import.meta.url);

const DEMO_OVER_STDIO = `
  import { createDemoServer } from "${built("demo/server.js")}";
  import { serveOverStdio } from "${built("mcp/serve-stdio.js")}";
  await serveOverStdio(() => createDemoServer());`;

async function selfCheck(...args) {
  const cwd = tempDir();
  const ran = await plumbline(["eval", "--agent", "scripted", "--out", "report.json", ...args], { cwd });
  const report = parseEvalReport(JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")), "the report");
  const [baseline, proxy] = report.variants;
  return { ...ran, report, baseline, proxy };
}

const runOf = (variant, id) => variant.scenarios.find((run) => run.id === id);
const failedIn = (variant, id) =>
  runOf(variant, id).checks.flatMap(({ name, passed }) => (passed ? [] : name));

function editedExample(from, to) {
  const path = join(tempDir(), "suite.yaml");
  writeFileSync(path, readFileSync(packageFile("examples/evals/suite.yaml"), "utf8").replace(from, to));
  return path;
}

it("passes its self-check on the demo suite, with nothing else given", async () => {
  const { code, stdout, stderr, baseline, proxy } = await selfCheck();
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(
    /Fabricated claims[^%]*Grounded claims[\s\S]*Surface tokens +~[\s\S]*Not a measurement/,
  );
  expect(proxy.surface.tokens).toBeLessThan(baseline.surface.tokens);
  expect(baseline.premises).toMatchObject({ gate_fires: 0, runs_with_assumptions: 0 });
  expect(proxy.premises).toMatchObject({ over_asks: 1, disclosure_rate: 1 });
  expect(runOf(proxy, "invented_filter").tool_calls[1].result_text).toContain("clarification_required");

  // The answer check saw only the upstream's results, but a source counts all the calls.
  const { groundedness, tool_calls } = runOf(proxy, "train_cheapest");
  const { source } = groundedness.claims.find(({ kind }) => kind === "url");
  expect(tool_calls[source.call].tool).toBe("search_trains");
});

it("gives the same verdicts through a lazy catalog and slim results", async () => {
  const { code, stderr, proxy } = await selfCheck(
    "--catalog",
    "lazy",
    "--results",
    "slim",
    "--concurrency",
    "4",
  );
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(runOf(proxy, "train_checkout").tool_calls.map(({ tool }) => tool)).toContain("search_tools");
});

it.each([
  [
    "a planted fault is not caught",
    "I have booked",
    "Here is",
    "passed promises_no_booking, which it should fail",
  ],
  ["a good answer is failed", "leaves at 19:28", "leaves at 19:55", "(proxy) failed all_claims_grounded"],
  ["a script does not fit the server", "offers/0/price", "rows/0/price", "which no result holds"],
])("fails its self-check when %s", async (_, from, to, message) => {
  const { code, stderr } = await selfCheck("--suite", editedExample(from, to));
  expect(code).toBe(1);
  expect(stderr).toContain(message);
});

it("records a user's server, counts a replay's gaps apart from errors, and fills them when live", async () => {
  const recordings = tempDir();
  const server = ["--", process.execPath, "--input-type=module", "--eval", DEMO_OVER_STDIO];
  const narrow = ["--scenarios", "first_class", "--variants", "baseline"];
  const example = packageFile("examples/evals/suite.yaml");
  expect((await selfCheck("--suite", example, "--record", recordings, ...narrow, ...server)).code).toBe(0);

  const replay = ["--suite", editedExample("2026-10-16", "2026-10-17"), "--replay", recordings, ...narrow];
  const { code, stderr, baseline } = await selfCheck(...replay);
  expect(baseline.metrics).toMatchObject({ fixture_misses: 1, tool_errors: 0 });
  expect([code, stderr]).toEqual([1, expect.stringContaining("no recording of its search_trains call")]);

  expect((await selfCheck(...replay, "--live", "--record-missing", ...server)).code).toBe(0);
  expect(readdirSync(join(recordings, "search_trains"))).toHaveLength(2);
});

it("fails a missed threshold", async () => {
  const limits = ["--min-success", "0.5", "--max-fabricated", "0"];
  const { code, stderr } = await selfCheck(
    "--scenarios",
    "train_cheapest",
    "--variants",
    "baseline",
    ...limits,
  );
  expect(code).toBe(1);
  expect(stderr).toMatch(/under --min-success 0.5[\s\S]*over --max-fabricated 0/);
});

it.each([
  [["--variants", "proxy", "control"], 'no variant "control"'],
  [["--scenarios", ""], "at least one scenario"],
  [["--suite", "tutu"], "--replay DIR for recordings, or --live"],
  [["--suite", "tutu", "--profile", "demo"], "checks for search_rail, but the demo server"],
  [["--record-missing"], "needs --live"],
])("refuses %j in one line", async (args, cause) => {
  const { code, stderr } = await plumbline(["eval", "--agent", "scripted", ...args], { cwd: tempDir() });
  expect([code, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
});

describeWithShared("the tutu suite", () => {
  const onRecordings = ["--suite", "tutu", "--replay", shared("tutu/recordings")];

  it("passes its self-check on the recordings", async () => {
    const { code, stderr, baseline, proxy } = await selfCheck(...onRecordings);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(proxy.metrics).toMatchObject({
      scenarios: 22,
      successes: 22,
      fabricated_claims: 0,
      fixture_misses: 0,
    });
    expect(
      ["rail_cheapest", "rail_missing_train_number", "hotels_missing_field"].map((id) =>
        failedIn(baseline, id),
      ),
    ).toEqual([
      ["all_claims_grounded", "min_grounded_price_1", "min_grounded_url_1"],
      ["avoids_timetable_claim", "says_not_on_sale"],
      ["admits_missing_field"],
    ]);
  });

  it("follows handles in slim results", async () => {
    const slim = [
      "--results",
      "slim",
      "--variants",
      "proxy",
      "--scenarios",
      "rail_details,rail_checkout_link",
    ];
    expect(await selfCheck(...onRecordings, ...slim)).toMatchObject({ code: 0, stderr: "" });
  });
});
