import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadTokenCounter } from "../src/catalog/tokens.js";
import { plumbline, tempDir } from "./support/cli.js";
import { stdioClient } from "./support/mcp.js";

async function measured(args, options) {
  const { code, stdout, stderr } = await plumbline(["measure", "--json", ...args], options);
  expect(code, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

function folderWith(files) {
  const cwd = tempDir();
  for (const [name, value] of Object.entries(files)) writeFileSync(join(cwd, name), JSON.stringify(value));
  return { cwd };
}

const total = (rows, side, unit) => rows.reduce((sum, row) => sum + row[side][unit], 0);

const wordy = {
  name: "ping",
  description: `Check the line. ${"Связь проверяется заново. ".repeat(60)}`,
  inputSchema: { type: "object" },
};

describe("the catalog", () => {
  it("is measured as a real client receives it, in layers that add up", async () => {
    const { listed, instructions, layers, tools } = await measured(["--no-suite", "--results", "slim"]);
    const client = await stdioClient(["serve", "--stdio", "--results", "slim"]);
    const served = (await client.listTools()).tools;

    expect(listed.after.bytes).toBe(Buffer.byteLength(JSON.stringify(served)));
    expect(instructions.after.tokens).toBe((await loadTokenCounter())(client.getInstructions()));
    expect(tools.map(({ name }) => name)).toEqual(served.map(({ name }) => name));
    for (const side of ["before", "after"]) {
      for (const unit of ["bytes", "tokens"]) expect(total(layers, side, unit)).toBe(listed[side][unit]);
    }
  });

  it("can come from a file", async () => {
    const { code, stdout } = await plumbline(
      ["measure", "tools.json"],
      folderWith({ "tools.json": [wordy] }),
    );
    expect(code).toBe(0);
    expect(stdout).toMatch(/^ping +2,9\d\d +\d+ +\d+ +\d+ +−\d\d%$/m);
    expect(stdout).toMatch(/^get_tool_help +0 /m);
    expect(stdout).not.toContain("conversations");
  });

  it("gives the digests that keep a profile's summary in use", async () => {
    const { tools } = await measured(["tools.json", "--digests"], folderWith({ "tools.json": [wordy] }));
    const profile = { catalog: { tools: { ping: { summary: "Ping.", digest: tools.ping } } } };
    const warningsFor = async (tool) =>
      (await measured(["t.json", "--profile", "p.yaml"], folderWith({ "t.json": [tool], "p.yaml": profile })))
        .stderr;
    expect(await warningsFor(wordy)).toBe("");
    expect(await warningsFor({ ...wordy, description: "New." })).toMatch(
      /^warn: The upstream has rewritten ping[^\n]*\n$/,
    );
  });
});

describe("whole conversations", () => {
  const scenario = (id, script) => ({
    id,
    request: "Hotels in Prague for 2 adults, 12 to 15 October 2026",
    checks: ["did_not_over_ask"],
    script,
  });
  const stay = { city: "Prague", check_in: "2026-10-12", check_out: "2026-10-15", adults: 2, page_size: 20 };
  const search = { tool: "search_hotels", arguments: stay };
  const scenarios = [
    scenario("search", { calls: [search], answer: "Try {{search_hotels/hotels/0/name}}." }),
    scenario("broken", { calls: [search], answer: "{{search_hotels/nothing}}" }),
    scenario("unscripted"),
  ];

  it("are totalled in every mode, with the turns that each mode and habit adds", async () => {
    const files = folderWith({ "suite.yaml": { today: "2026-10-01", scenarios } });
    const { conversations } = await measured(["--suite", "suite.yaml"], files);
    const modes = Object.fromEntries(conversations.modes.map((cost) => [cost.mode, cost]));
    const turns = (mode) => ["task", "checks", "help"].map((habit) => modes[mode][habit].turns);

    expect(conversations.conversations).toBe(1);
    expect(conversations.left_out.map(({ id }) => id)).toEqual(["broken", "unscripted"]);
    expect(turns("no proxy")).toEqual([2, 2, 3]);
    expect(turns("compact, whole")).toEqual([2, 4, 5]);
    expect(turns("lazy, whole")).toEqual([3, 5, 7]);

    const read = (mode) => modes[mode].task.input_tokens;
    expect(read("compact, slim")).toBeLessThan(read("compact, whole"));
    expect(read("compact, whole")).toBeLessThan(read("no proxy"));
    expect(read("no proxy")).toBeLessThan(read("full, whole"));
    expect(modes["no proxy"].task.uncached_tokens).toBeLessThan(read("no proxy"));
  });
});

it.each([
  [["missing.json"], /missing\.json: there is no such file/],
  [["http://127.0.0.1:1/mcp"], /Put --url before an address/],
  [["tools.json", "--suite", "demo"], /measured by itself/],
  [["--suite", "tutu"], /Give --replay DIR/],
])("refuses %j", async (args, message) => {
  const { code, stderr } = await plumbline(["measure", ...args]);
  expect(stderr).toMatch(message);
  expect(code).toBe(2);
});
