import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { z } from "zod";
import { tempDir } from "../../test/support/cli.js";
import { parseJson, parseYaml, readJson } from "./documents.js";
import { loadSettings } from "./settings.js";

it("reads JSON saved as UTF-16 with comments and a trailing comma", async () => {
  const file = join(tempDir(), "a.json");
  writeFileSync(file, Buffer.from('\uFEFF{\r\n// note\r\n"город": 1,\r\n}', "utf16le"));
  expect(await readJson(file)).toEqual({ город: 1 });
});

it("names the line of a JSON error", () => {
  expect(() => parseJson('{\n"a": 1\n"b": 2}', "a.json")).toThrow(
    "a.json, line 3: not valid JSON (comma expected)",
  );
});

it("names the line and field of a YAML value that breaks the schema", () => {
  const schema = z.strictObject({ a: z.strictObject({ b: z.number() }) });
  expect(() => parseYaml("# c\na:\n  b: x\n", "p.yaml", schema)).toThrow(/^p.yaml, line 3: a.b: /);
  expect(() => parseYaml("a:\n  b: 1\n  c: 2\n", "p.yaml", schema)).toThrow(/^p.yaml, line 3: .*"c"/);
});

it("prefers exported variables to .env, and treats empty ones as unset", () => {
  const file = join(tempDir(), ".env");
  writeFileSync(file, "\uFEFFA=file\r\nB=file\r\nC=\r\n");
  expect(loadSettings({ A: "exported", B: "" }, file)).toEqual({ A: "exported", B: "file" });
});
