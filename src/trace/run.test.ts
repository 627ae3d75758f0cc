import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tempDir } from "../../test/support/cli.js";
import { at, call, claim, evalReport, selectionRun, urbanRun } from "../../test/support/runs.js";
import { parseRun, readRun } from "./run.js";
import { openTraceWriter } from "./trace-writer.js";

const parse = (value) => parseRun(JSON.stringify(value, null, 2), "run.json");

function traceOf(events, path = join(tempDir(), "traces", "trace.jsonl")) {
  const writer = openTraceWriter(path);
  for (const [conversation, event] of events) writer.write(conversation, event);
  writer.close();
  return path;
}

const request = (text) => ({ event: "request", text });

describe("stored runs", () => {
  it.each([evalReport(), selectionRun(), urbanRun()])(
    "$format is read whole, and a newer one is refused",
    (run) => {
      expect(parse(run)).toEqual(run);
      expect(() => parse({ format: run.format, version: 2 })).toThrow(
        /run\.json: version 2 .* newer .*Upgrade/,
      );
    },
  );

  it("names the field that is wrong", () => {
    const report = evalReport();
    report.variants[1].scenarios[0].groundedness.claims[2].status = "fine";
    expect(() => parse(report)).toThrow("run.json: variants.1.scenarios.0.groundedness.claims.2.status:");
    expect(() => parse(evalReport({ agent: undefined }))).toThrow(/^run\.json: agent:/);
    expect(() => parse({ tools: [] })).toThrow(/^run\.json: format: expected one of/);
    expect(() => parseRun('{\n"format": ', "run.json")).toThrow(/line 2: not valid JSON/);
  });

  it("reads a report that has the shape and no stamp", () => {
    expect(parse(evalReport({ format: undefined, version: undefined }))).toEqual(evalReport());
    expect(() => parse({ agent: "mine", surface_tokens_exact: true, variants: 3 })).toThrow(/variants:/);
  });

  it("does not take a report that mentions traces for one", () => {
    const report = evalReport({ suite: "plumbline-trace" });
    expect(parseRun(JSON.stringify(report), "run.json")).toEqual(report);
  });
});

describe("a proxy trace", () => {
  it("folds interleaved conversations, and starts another at each task", async () => {
    const assumptions = [{ field: "adults", value: "2", rationale: "A couple" }];
    const { conversations } = await readRun(
      traceOf([
        ["a", request("Trains")],
        ["b", request("Hotels")],
        ["a", { event: "call", call: call() }],
        ["b", { event: "call", call: call({ tool: "search_hotels" }), assumptions }],
        ["b", { event: "call", call: call({ tool: "search_hotels" }), assumptions }],
        ["a", request("Trains")],
        ["a", request("On Friday")],
        ["a", { event: "answer", text: "Draft" }],
        ["a", { event: "answer", text: "Final" }],
        ["a", { event: "task" }],
        ["a", request("Buses")],
      ]),
    );
    expect(conversations).toMatchObject([
      {
        request: "Trains\nOn Friday",
        calls: [call()],
        answer: { text: "Final" },
        turns: [
          { request: "Trains", first_call: 0, answers: [] },
          { request: "On Friday", first_call: 1, answers: [{ text: "Draft" }, { text: "Final" }] },
        ],
      },
      { request: "Hotels", calls: [{ tool: "search_hotels" }, {}], assumptions },
      { id: `${conversations[0].id}-2`, request: "Buses", calls: [] },
    ]);
  });

  it("numbers sources by the stored calls, not by the evidence", async () => {
    const claims = [0, 1].map((index) =>
      claim("59", "59", "confirmed", { source: { ...at("/x"), call: index } }),
    );
    const { conversations } = await readRun(
      traceOf([
        ["a", { event: "call", id: "gated", call: call() }],
        ["a", { event: "call", id: "kept", call: call() }],
        ["a", { event: "answer", text: "59", groundedness: { claims }, evidence: ["kept", null] }],
      ]),
    );
    expect(conversations[0].answer.groundedness.claims.map(({ source }) => source?.call)).toEqual([
      1,
      undefined,
    ]);
  });

  it("passes over a kind of event that it does not know", async () => {
    const path = traceOf([
      ["a", { event: "rating", stars: 5 }],
      ["a", request("Hello")],
    ]);
    expect((await readRun(path)).conversations).toMatchObject([{ turns: [{ request: "Hello" }] }]);
  });

  it("keeps conversation ids out of the file, and the file from other users", () => {
    const path = traceOf([["a-secret-handle", request("Hello")]]);
    expect(readFileSync(path, "utf8")).not.toContain("secret");
    expect(statSync(path).mode & 0o077).toBe(0);
  });

  it("survives a cut at any byte of its last line, and can be appended to afterwards", async () => {
    const path = traceOf([
      ["a", request("Первый")],
      ["b", request("二番目")],
    ]);
    const whole = readFileSync(path);
    for (let length = whole.indexOf("\n") + 2; length < whole.length - 1; length++) {
      writeFileSync(path, whole.subarray(0, length));
      expect(await readRun(path)).toMatchObject({ conversations: [{ request: "Первый" }], cut_lines: [2] });
      traceOf([["c", request("Third")]], path);
      expect((await readRun(path)).conversations.map((one) => one.request)).toEqual(["Первый", "Third"]);
    }
  });

  it.each([
    ["garbage", /line 2: not valid JSON/],
    [
      '{"format":"plumbline-trace","version":1,"at":"","conversation":"a","event":"request"}',
      /line 2: text:/,
    ],
    ['{"format":"plumbline-trace","version":7}', /line 2: version 7/],
  ])("names the line of %s", async (line, message) => {
    const path = traceOf([["a", request("Hello")]]);
    appendFileSync(path, `${line}\n`);
    await expect(readRun(path)).rejects.toThrow(message);
  });

  it("is never appended to another kind of file", () => {
    const path = join(tempDir(), "report.json");
    writeFileSync(path, JSON.stringify(evalReport()));
    expect(() => openTraceWriter(path)).toThrow(/not a proxy trace/);
  });
});
