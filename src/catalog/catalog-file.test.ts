import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { tempDir } from "../../test/support/cli.js";
import { parseCatalog, readCatalogFile } from "./catalog-file.js";

const tools = [{ inputSchema: { type: "object" }, name: "ping", description: "Check the line.", vendor: 1 }];

it.each([
  ["a bare array", tools],
  ["an object", { tools, nextCursor: "x" }],
  ["a JSON-RPC reply", { jsonrpc: "2.0", id: 1, result: { tools } }],
])("reads %s and keeps every key in its order", (_shape, value) => {
  expect(JSON.stringify(parseCatalog(value, "a.json"))).toBe(JSON.stringify({ tools }));
});

it("reads the server's instructions", () => {
  expect(parseCatalog({ tools, instructions: "Be brief." }, "a.json").instructions).toBe("Be brief.");
});

it("takes null for absent, as Python dumps write it", () => {
  expect(
    parseCatalog({ tools: [{ name: "a", description: null, title: null }], instructions: null }, "a"),
  ).toEqual({
    tools: [{ name: "a", inputSchema: { type: "object" } }],
  });
});

it.each([
  [{ tool: [] }, /a\.json is not a tool catalog/],
  [{ tools: [{ description: "x" }] }, /a\.json: tools\.0\.name/],
  [{ error: { code: -32601, message: "Method not found" } }, /error reply.*Method not found/],
])("names what is wrong with %j", (value, message) => {
  expect(() => parseCatalog(value, "a.json")).toThrow(message);
});

it("reads a file that PowerShell saved as UTF-16", async () => {
  const path = join(tempDir(), "tools.json");
  writeFileSync(path, `\uFEFF${JSON.stringify(tools, null, 2).replaceAll("\n", "\r\n")}`, "utf16le");
  expect(await readCatalogFile(path)).toEqual({ tools });
});
