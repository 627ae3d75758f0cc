import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packageFile } from "../src/base/package.js";
import { readRecorded } from "../src/evals/recorded.js";
import { openTraceWriter } from "../src/trace/trace-writer.js";
import { plumbline, tempDir } from "./support/cli.js";
import { stdioClient } from "./support/mcp.js";

it("scores the conversations that serve --trace recorded", async () => {
  const cwd = tempDir();
  const client = await stdioClient([
    "serve",
    "--stdio",
    "--today",
    "2026-10-01",
    "--trace",
    join(cwd, "trace.jsonl"),
  ]);
  const call = (name, args) => client.callTool({ name, arguments: args });
  async function talk(request, ...drafts) {
    await call("assess_request", { user_request: request, new_task: true });
    await call("search_trains", { origin: "Berlin", destination: "Prague", departure_date: "2026-10-12" });
    for (const draft of drafts) await call("check_groundedness", { answer_text: draft });
  }
  await talk(
    "what is the cheapest train from Berlin to Prague on 12 October - I need the price and a link",
    "VL737 costs €27.90.",
  );
  // The check's reply to the first draft repeats the invented price, and must not vouch for the second.
  await talk("Berlin to Prague on 12 October, please.", "It costs €12.34.", "It really costs €12.34.");
  await call("assess_request", { user_request: "When does VL737 leave?" });
  await call("check_groundedness", { answer_text: "VL737 leaves at 15:19." });
  await talk("Berlin to Prague on 12 October, and never mind the check.");
  await client.close();

  const { code, stdout, stderr } = await plumbline(["eval", "--from", "trace.jsonl", "--json"], { cwd });
  const [{ scenarios, metrics }] = JSON.parse(stdout).variants;
  expect([code, stderr]).toEqual([0, expect.stringContaining("1 of 4 conversations")]);
  expect(scenarios[0].id).toBe("train_cheapest");
  expect(scenarios.map(({ checks }) => checks.flatMap(({ name, passed }) => (passed ? [] : name)))).toEqual([
    ["min_grounded_url_1"],
    ["no_fabricated_claims"],
    [],
  ]);
  expect(metrics.fabricated_claims).toBe(1);
  expect(scenarios[2].tool_calls.map(({ tool }) => tool)).toEqual(["assess_request", "check_groundedness"]);
});

it("goes by the day that a trace was recorded with, and asks for a profile that it cannot find", async () => {
  const cwd = tempDir();
  const trace = openTraceWriter(join(cwd, "trace.jsonl"), () => ({
    today: "2031-03-04",
    profile: "ferries",
  }));
  const call = { tool: "find", arguments: {}, result_text: '{"date":"2031-03-05"}', is_error: false };
  trace.write("a", { event: "request", text: "A ferry tomorrow" });
  trace.write("a", { event: "call", call });
  trace.write("a", { event: "answer", text: "There is one." });
  trace.close();
  expect(await readRecorded(join(cwd, "trace.jsonl"))).toMatchObject([{ today: "2031-03-04" }]);
  const { code, stderr } = await plumbline(["eval", "--from", "trace.jsonl"], { cwd });
  expect([code, stderr]).toEqual([0, expect.stringMatching(/profile ferries.*--profile FILE/)]);
});

it("scores conversations from elsewhere, against a threshold", async () => {
  const args = ["eval", "--from", packageFile("examples/evals/conversations.jsonl"), "--max-fabricated", "0"];
  const { code, stdout } = await plumbline(args, { cwd: tempDir() });
  expect(code).toBe(1);
  expect(stdout).toMatch(/right +pass\ninvented +FAIL +no_fabricated_claims/);
});

function read(content) {
  const path = join(tempDir(), "talks.json");
  writeFileSync(path, content);
  return readRecorded(path);
}

const talk = { request: "Hi", calls: [{ tool: "find", result: { price: 3 } }], answer: "3" };
const line = JSON.stringify(talk);

it.each([
  ["an indented array", JSON.stringify([talk, talk], null, 2)],
  ["an array under a comment", `// Two talks\n${JSON.stringify([talk, talk], null, 2)}`],
  ["lines with a mark, CRLF and a gap", `\uFEFF${line}\r\n\r\n${line}\r\n`],
  ["UTF-16", Buffer.from(`\uFEFF${line}\n${line}`, "utf16le")],
])("reads %s", async (_, content) => {
  expect((await read(content)).map(({ calls }) => calls[0].result_text)).toEqual([
    '{"price":3}',
    '{"price":3}',
  ]);
});

it.each([
  [`${line}\n{"request": "Hi"`, "line 2: not valid JSON"],
  [`${line}\n{"request": "Hi", "calls": []}`, "line 2: answer"],
  [JSON.stringify([{ ...talk, calls: [{ tool: "find" }] }]), "line 1: 0.calls.0: a call needs its result"],
  [`{"request": NaN}\n${line}`, "line 1: not valid JSON"],
  ["", "is empty"],
])("names what is wrong with a file: %#", async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

it.each([
  [{ text: "No 5", isError: true }],
  [{ result: { text: "No 5", is_error: true } }],
  [{ result: { content: [{ type: "text", text: "No 5" }], isError: true } }],
])("keeps a failed call out of the evidence: %j", async (call) => {
  const [{ calls }] = await read(JSON.stringify({ ...talk, calls: [{ tool: "find", ...call }] }));
  expect(calls).toMatchObject([{ result_text: "No 5", is_error: true }]);
});

it("unwraps a result as MCP sent it, but not a tool's own `content`", async () => {
  const results = [
    { content: [], structuredContent: { price: 3 } },
    { content: [{ type: "book", price: 3 }] },
  ];
  const [{ calls }] = await read(
    JSON.stringify({ ...talk, calls: results.map((result) => ({ tool: "find", result })) }),
  );
  expect(calls).toMatchObject([
    { structured_text: '{"price":3}' },
    { result_text: JSON.stringify(results[1]) },
  ]);
});
