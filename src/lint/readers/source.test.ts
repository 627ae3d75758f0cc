import { expect, it } from "vitest";
import { readProject } from "../../../test/support/sources.js";
import { readLive } from "./live.js";
import { readSources } from "./source.js";
import { findSourceFiles } from "./source-files.js";

const tool = (name, owner = "mcp") => `@${owner}.tool()\ndef ${name}(): "Text."\n`;
const namesByServer = async (files) =>
  (await readProject(files)).servers.map(({ tools }) => tools.map(({ name }) => name));

it("keeps servers apart, within a file and across files", async () => {
  const files = {
    "a.py": `reads = FastMCP("r")\nwrites = FastMCP("w")\n${tool("get", "reads")}${tool("put", "writes")}`,
    "b.py": `mcp = FastMCP("b")\n${tool("get")}`,
  };
  expect(await namesByServer(files)).toEqual([["get"], ["put"], ["get"]]);
});

it("gives tools in other files to the nearest server", async () => {
  const files = {
    "one/main.py": 'mcp = FastMCP("one")',
    "one/tools/a.py": tool("a"),
    "one/tools/b.py": tool("b"),
    "two/main.py": 'mcp = FastMCP("two")',
    "two/c.py": tool("c"),
  };
  expect(await namesByServer(files)).toEqual([["a", "b"], ["c"]]);
});

it("skips dependencies, build output and tests", async () => {
  const skipped = [".venv/x.py", "node_modules/x.py", "dist/x.py", "tests/x.py", "test_x.py"];
  const files = Object.fromEntries([...skipped, "app.py"].map((file, index) => [file, tool(`t${index}`)]));
  expect(await namesByServer(files)).toEqual([["t5"]]);
});

it("reads the server's instructions", async () => {
  const { servers } = await readProject({
    "a.py": `mcp = FastMCP("a", instructions="Be brief.")\n${tool("get")}`,
    "b.js": 'const s = new McpServer({ name: "b" }, { instructions: "Be kind." });\ns.tool("get", run);',
  });
  expect(servers.map(({ instructions }) => instructions)).toEqual(["Be brief.", "Be kind."]);
});

it("gives the line of a syntax error", async () => {
  const { syntaxErrors } = await readProject({
    "a.py": `${tool("get")}x = = 1\n`,
    "b.ts": "// mcp\nconst = 1;",
  });
  expect(syntaxErrors.map(({ line }) => line)).toEqual([3, 2]);
});

it("reads from the reference server's source what it lists when it runs", async () => {
  const folder = "node_modules/@modelcontextprotocol/server-everything/dist";
  const { servers } = await readSources(await findSourceFiles(folder, () => false));
  const { tools } = await readLive({ command: process.execPath, args: [`${folder}/index.js`] });
  const essentials = ({ name, description, inputSchema }) => ({
    name,
    description,
    keys: Object.keys(inputSchema?.properties ?? {}),
    required: inputSchema?.required ?? [],
  });
  expect(tools.length).toBeGreaterThan(10);
  expect(servers.flatMap((server) => server.tools.map(essentials))).toEqual(
    expect.arrayContaining(tools.map(essentials)),
  );
});
