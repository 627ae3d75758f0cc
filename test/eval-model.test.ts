import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { CLI, cleanEnv, plumbline, tempDir } from "./support/cli.js";
import { startModelServer } from "./support/model-server.js";

const search = {
  name: "search_trains",
  arguments: { origin: "Berlin", destination: "Prague", departure_date: "2026-10-12" },
};
const isProbe = ({ user }) => user[0] === "Say OK.";

/** Searches, then quotes the first offer. Only where the proxy's tools are listed does it get the price right. */
function traveller(request) {
  if (isProbe(request)) return { text: "OK." };
  if (request.results.length === 0) return { calls: [search] };
  const [{ price, url }] = JSON.parse(request.results.at(-1).split("\n")[0]).offers;
  return { text: `It costs €${request.tools.includes("assess_request") ? price.amount : 12.34}: ${url}` };
}

const TWO = ["--scenarios", "train_cheapest,no_overask"];
const reportIn = (cwd) => JSON.parse(readFileSync(join(cwd, "out/eval-results.json"), "utf8"));

it("measures a model", async () => {
  const server = await startModelServer(traveller);
  const cwd = tempDir();
  const flags = ["--effort", "low", "--repeat", "2", "--concurrency", "3", "--min-success", "1"];
  const { code, stdout, stderr } = await plumbline(["eval", ...TWO, ...flags], { cwd, env: server.env });
  expect({ code, rejected: server.rejected }).toEqual({ code: 0, rejected: [] });
  expect(stderr).toContain("8 of 8 conversations");
  expect(stdout).toMatch(/Successes +0 of 4 \(0\) +4 of 4 \(2\)/);
  expect(stdout).not.toContain("~");

  const report = reportIn(cwd);
  expect(report).toMatchObject({
    agent: "openai:test-model (effort low)",
    complete: true,
    surface_tokens_exact: true,
  });
  expect(report.variants.map(({ metrics }) => [metrics.fabricated_claims, metrics.output_tokens])).toEqual([
    [4, 80],
    [0, 80],
  ]);
  expect(report.differences[0]).toMatchObject({ metric: "success_rate", difference: 1 });
  expect(server.requests.filter(isProbe)).toHaveLength(2);
  expect(server.requests.at(-1).system).toContain("Today is Thursday, 2026-10-01.");
  expect(existsSync(join(cwd, "out/eval-results.json.partial"))).toBe(false);
});

it("scores what goes wrong in a conversation, and marks estimated tokens", async () => {
  const broken = { name: "search_trains", arguments: '{"origin": ' };
  const server = await startModelServer((request) => ({
    ...(request.tools.includes("assess_request") ? traveller(request) : { calls: [broken] }),
    usage: false,
  }));
  const flags = [
    "--scenarios",
    "train_cheapest",
    "--estimate-tokens",
    "--api=chat",
    "--max-turns=3",
    "--json",
  ];
  const { code, stdout } = await plumbline(["eval", ...flags], { cwd: tempDir(), env: server.env });
  const { variants, usage_tokens_exact, surface_tokens_exact } = JSON.parse(stdout);
  expect([code, usage_tokens_exact, surface_tokens_exact]).toEqual([0, false, false]);
  expect(variants[0].metrics).toMatchObject({ successes: 0, tool_errors: 3 });
  expect(variants[0].scenarios[0].failure).toContain("after 3 turns");
  expect(variants[1].metrics.input_tokens).toBeGreaterThan(2 * variants[1].surface.tokens);
});

it.each(["SIGINT", "SIGKILL"])("resumes after %s, playing only what is missing", async (signal) => {
  const cwd = tempDir();
  const args = ["eval", ...TWO, "--estimate-tokens"];
  const interrupt = () => {
    child.kill(signal);
    return { hang: true };
  };
  const server = await startModelServer([...Array(6).fill(traveller), interrupt, traveller, traveller]);
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: cleanEnv(server.env), stdio: "ignore" });
  await once(child, "close");
  if (signal === "SIGINT") expect(reportIn(cwd).complete).toBe(false);
  appendFileSync(join(cwd, "out/eval-results.json.partial"), '\n{"format":"plumbline-eval-jou');

  const { code, stderr } = await plumbline(args, { cwd, env: server.env });
  expect([code, stderr]).toEqual([0, expect.stringContaining("Resuming with 3 of 4")]);
  expect(reportIn(cwd).variants.map(({ metrics }) => [metrics.scenarios, metrics.successes])).toEqual([
    [2, 0],
    [2, 2],
  ]);
});

it("plays again what an outage broke off, but reuses nothing of another model's", async () => {
  let isDown = true;
  const server = await startModelServer((request) =>
    isDown && request.user[0].includes("direct") ? { status: 503 } : traveller(request),
  );
  const options = { cwd: tempDir(), env: server.env };
  const args = ["eval", ...TWO, "--variants", "proxy"];
  const first = await plumbline(args, options);
  expect([first.code, first.stderr]).toEqual([1, expect.stringContaining("Run the same command again")]);
  expect((await plumbline([...args, "--model", "other"], options)).stderr).not.toContain("Resuming");
  isDown = false;
  expect(await plumbline(args, options)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Resuming with 1 of 2"),
  });
});

it("still compares when only the proxy's catalog fits the model", async () => {
  const tooLong = { status: 400, message: "The context is too long." };
  const server = await startModelServer((request) =>
    request.tools.includes("assess_request") ? traveller(request) : tooLong,
  );
  const { code, stdout } = await plumbline(["eval", ...TWO], { cwd: tempDir(), env: server.env });
  expect(code).toBe(0);
  expect(stdout).toMatch(/Successes +0 of 2 +2 of 2[\s\S]*Surface tokens +~[\d,]+ +[\d,]+\n[\s\S]*too long/);
});

it("gives up on a server that stays down", async () => {
  const server = await startModelServer(() => ({ status: 500 }));
  const cwd = tempDir();
  expect((await plumbline(["eval", "--estimate-tokens"], { cwd, env: server.env })).code).toBe(1);
  expect([server.requests.length, reportIn(cwd).complete]).toEqual([15, false]);
});

it.each([
  [{ OPENAI_API_KEY: "" }, [], "OPENAI_API_KEY is not set"],
  [{ OPENAI_API_KEY: "sk-another" }, [], "refused the key"],
  [{ OPENAI_EFFORT: "huge" }, [], "OPENAI_EFFORT must be one of"],
  [{}, ["--out", "."], "it is a folder"],
])("stops at %j %j before any conversation", async (env, args, cause) => {
  const server = await startModelServer(traveller);
  const { code, stderr } = await plumbline(["eval", ...args], {
    cwd: tempDir(),
    env: { ...server.env, ...env },
  });
  expect([code, stderr, server.requests]).toEqual([2, expect.stringContaining(cause), []]);
});

it("lists models", async () => {
  const { env } = await startModelServer([]);
  expect((await plumbline(["eval", "--list-models"], { env })).stdout).toBe("other\ntest-model\n");
});
