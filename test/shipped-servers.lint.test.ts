import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packageFile } from "../src/base/package.js";
import { CLI, plumbline, tempDir } from "./support/cli.js";

const DEMO_SERVER = `
import { createDemoServer } from ${JSON.stringify(new URL("../dist/demo/server.js", import.meta.url))};
import { serveOverStdio } from ${JSON.stringify(new URL("../dist/mcp/serve-stdio.js", import.meta.url))};
await serveOverStdio(() => createDemoServer());`;

async function expectClean(preset, nodeArgs) {
  const args = ["lint", "--preset", preset, "--no-config", "--", process.execPath, ...nodeArgs];
  const { code, stdout, stderr } = await plumbline(args, { cwd: tempDir() });
  expect(stdout, stderr).toMatch(/^No problems in \d+ tools?\.\n$/);
  expect(code).toBe(0);
}

describe("strict", () => {
  it.each(["en", "ja", "ru"])("passes both notes servers in %s", async (lang) => {
    const db = join(tempDir(), "kb.db");
    await plumbline(["notes", "import", packageFile("examples/notes"), "--db", db]);
    const serve = [CLI, "notes", "serve", "--db", db, "--lang", lang];
    await expectClean("strict", serve);
    await expectClean("strict", [...serve, "--write"]);
  });

  it("passes the urban server", () => expectClean("strict", [CLI, "urban", "serve"]));
});

describe("recommended", () => {
  it("passes the demo server", () =>
    expectClean("recommended", ["--input-type=module", "--eval", DEMO_SERVER]));

  it.each(["compact", "lazy", "full"])("passes the proxy with a %s catalog", (mode) =>
    expectClean("recommended", [CLI, "serve", "--stdio", "--catalog", mode, "--results", "slim"]),
  );
});
