import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packageFile } from "../src/base/package.js";
import { CLI, plumbline, tempDir } from "./support/cli.js";
import { startModelServer } from "./support/model-server.js";

it("runs with nothing else, and says that the result is no model's", async () => {
  const { code, stdout } = await plumbline(["select"], { cwd: tempDir() });
  expect(stdout).toMatch(/no model's result[\s\S]*notes +\d+\/60 .*% to .*%[\s\S]*Expected +Picked/);
  expect(code).toBe(0);
});

it("asks a model about a running server, saves the run and fails below a threshold", async () => {
  const cwd = tempDir();
  const model = await startModelServer(() => ({ calls: [{ name: "search_notes" }] }));
  const flags = ["--lang", "ru", "--model", "m", "--out", "run.json", "--min-accuracy", "0.5"];
  await plumbline(["notes", "import", packageFile("examples/notes"), "--db", "kb.db"], { cwd });
  const server = [process.execPath, CLI, "notes", "serve", "--db", "kb.db"];
  const { code } = await plumbline(["select", ...flags, "--", ...server], { cwd, env: model.env });
  expect(JSON.parse(readFileSync(join(cwd, "run.json"), "utf8"))).toMatchObject({
    chooser: { kind: "model", label: "m" },
    catalogs: [{ total: 20, correct: 4 }],
  });
  expect(code).toBe(1);
});

it.each([
  [["--chooser", "model"], "OPENAI_API_KEY is not set"],
  [["--model", "m", "--picks", "p.jsonl"], "two choosers"],
  [["--lang", "fr"], "They have en, ja, ru"],
])("refuses %j with the cause", async (flags, cause) => {
  expect(await plumbline(["select", ...flags], { cwd: tempDir() })).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
