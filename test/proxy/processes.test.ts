import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CreateMessageRequestSchema, ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { CLI, plumbline, tempDir } from "../support/cli.js";
import { httpClient, jsonOf, startHttp, stdioClient, textOf } from "../support/mcp.js";
import { asOperands, httpUpstream, isRunning, startProxy, stdioUpstream } from "../support/upstream.js";

const PATIENTLY = { timeout: 20_000 };
const pidOf = async (client) => jsonOf(await client.callTool({ name: "inspect" })).pid;

function throughShell({ command, args }) {
  // The trailing command keeps the shell from replacing itself with the server.
  return { command: "sh", args: ["-c", '"$@"; true', "sh", command, ...args] };
}

describe("a stdio upstream", () => {
  it("gets the environment, but not the proxy's own tokens", async () => {
    const env = { ACME_KEY: "k1", PLUMBLINE_TOKENS: "secret" };
    const client = await stdioClient(["serve", "--stdio", ...asOperands(stdioUpstream("legacy"))], { env });
    const read = async (name) =>
      jsonOf(await client.callTool({ name: "inspect", arguments: { env: name } })).env;
    expect([await read("ACME_KEY"), await read("PLUMBLINE_TOKENS")]).toEqual(["k1", undefined]);
  });

  it("may print banners and split a character across writes", async () => {
    const client = await httpClient(
      (await startProxy({ upstream: { target: stdioUpstream("legacy", "trickle") } })).url,
    );
    expect(
      textOf(await client.callTool({ name: "say", arguments: { text: "日本語🦔", times: 30_000 } })),
    ).toBe("日本語🦔".repeat(30_000));
  });

  it("may exit on a modern probe", async () => {
    const { url } = await startProxy({ upstream: { target: stdioUpstream("legacy", "strict") } });
    expect(await pidOf(await httpClient(url, { era: "modern" }))).toBeGreaterThan(0);
  });

  it("is started again after a crash, and the call that crashed it is not repeated", async () => {
    const client = await httpClient(
      (await startProxy({ upstream: { target: stdioUpstream("legacy") } })).url,
    );
    const before = await pidOf(client);
    const crashed = await client.callTool({ name: "crash" });
    expect(crashed.isError).toBe(true);
    expect(jsonOf(crashed)).toEqual({
      status: "upstream_unavailable",
      tool: "crash",
      error: "The upstream failed: it exited with code 3.",
    });
    const after = jsonOf(await client.callTool({ name: "inspect" }));
    expect(after.pid).not.toBe(before);
    expect(after.calls).toEqual(["inspect"]);
  });

  it.skipIf(process.platform === "win32")(
    "under a shell ends when a stdio client leaves, though it ignores signals",
    async () => {
      const client = await stdioClient([
        "serve",
        "--stdio",
        ...asOperands(throughShell(stdioUpstream("legacy", "stubborn"))),
      ]);
      const pid = await pidOf(client);
      await client.close();
      await expect.poll(() => isRunning(pid), PATIENTLY).toBe(false);
    },
  );

  it.skipIf(process.platform === "win32")(
    "ends when an HTTP client leaves, and when the proxy stops",
    async () => {
      const { url, child, exited } = await startHttp([
        "serve",
        ...asOperands(throughShell(stdioUpstream("legacy", "stubborn"))),
      ]);
      const [leaving, staying] = [await httpClient(url), await httpClient(url)];
      const [first, second] = [await pidOf(leaving), await pidOf(staying)];
      await leaving.close();
      await expect.poll(() => isRunning(first), PATIENTLY).toBe(false);
      expect(await pidOf(staying)).toBe(second);
      child.kill("SIGTERM");
      expect(await exited).toEqual([0, null]);
      await expect.poll(() => isRunning(second), PATIENTLY).toBe(false);
    },
  );

  it("is started again when it dies right after the handshake", async () => {
    const target = stdioUpstream("modern", "brittle", join(tempDir(), "crashed"));
    const client = await stdioClient(["serve", "--stdio", ...asOperands(target)]);
    expect(await pidOf(client)).toBeGreaterThan(0);
  });

  it.skipIf(process.platform === "win32").each(["SIGINT", "SIGTERM"])(
    "ends with a command that is interrupted by %s",
    async (signal) => {
      const silent = ["-e", "console.error(process.pid); setInterval(() => {}, 1000)"];
      const child = spawn(process.execPath, [CLI, "tools", "--", process.execPath, ...silent]);
      const pid = Number((await once(child.stderr, "data"))[0]);
      onTestFinished(() => void (isRunning(pid) && process.kill(pid)));
      child.kill(signal);
      expect(await once(child, "exit")).toEqual([null, signal]);
      await expect.poll(() => isRunning(pid), PATIENTLY).toBe(false);
    },
  );

  it("that does not exist is named in the error", async () => {
    const { code, stderr } = await plumbline(["tools", "--", "no-such-server"]);
    expect([code, stderr]).toEqual([2, 'error: Cannot start "no-such-server": there is no such command.\n']);
  });
});

describe("the proxy on stdio", () => {
  it("answers requests that are piped in, and refuses one nested too deep", async () => {
    const clientInfo = { name: "pipe", version: "1" };
    const lines = [
      {
        id: 1,
        method: "initialize",
        params: { protocolVersion: "2024-11-05", capabilities: {}, clientInfo },
      },
      { id: 2, method: "tools/call", params: JSON.parse(`${'{"a":'.repeat(100)}1${"}".repeat(100)}`) },
    ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\r\n`);
    const child = spawn(process.execPath, [CLI, "serve", "--stdio"], { stdio: ["pipe", "pipe", "ignore"] });
    const answers = new Map();
    child.stdin.write(lines.join(""));
    for await (const line of createInterface(child.stdout)) {
      answers.set(JSON.parse(line).id, JSON.parse(line));
      if (answers.size === 2)
        child.stdin.end(`${JSON.stringify({ jsonrpc: "2.0", id: 3, method: "tools/list" })}\n`);
    }
    expect(child.exitCode ?? (await once(child, "exit"))[0]).toBe(0);
    expect(answers.get(1).result.protocolVersion).toBe("2024-11-05");
    expect(answers.get(2).error.message).toContain("nested");
    expect(answers.get(3).result.tools.length).toBeGreaterThan(2);
  });

  it("goes on when nobody reads its log", async () => {
    const child = spawn(process.execPath, [CLI, "serve", "--stdio"]);
    child.stderr.destroy();
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n`);
    child.stdout.once("data", () => child.stdin.end());
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it("fails one call, not the process, on a result that is too deep to write", async () => {
    const upstream = await httpUpstream("legacy");
    const client = await stdioClient(["serve", "--stdio", "--url", upstream.url]);
    const deep = `{"content":[],"deep":${"[".repeat(50_000)}${"]".repeat(50_000)}}`;
    upstream.intercept = ({ id, params }, response) =>
      params?.name === "echo" &&
      response
        .writeHead(200, { "content-type": "application/json" })
        .end(`{"jsonrpc":"2.0","id":${id},"result":${deep}}`);
    await expect(client.callTool({ name: "echo" })).rejects.toMatchObject({ code: -32603 });
    expect(textOf(await client.callTool({ name: "count" }))).toBe("1");
  });

  it("serves server-everything to a client of the 1.x SDK", async () => {
    const everything = fileURLToPath(
      import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js"),
    );
    async function open(args) {
      const client = new OldClient(
        { name: "old", version: "1" },
        { capabilities: { sampling: {}, roots: {}, elicitation: {} } },
      );
      client.setRequestHandler(ListRootsRequestSchema, () => ({
        roots: [{ uri: "file:///project", name: "project" }],
      }));
      client.setRequestHandler(CreateMessageRequestSchema, () => ({
        model: "m",
        role: "assistant",
        content: { type: "text", text: "sampled" },
      }));
      onTestFinished(() => client.close());
      await client.connect(new OldStdio({ command: process.execPath, args, stderr: "ignore" }));
      return client;
    }
    const direct = await open([everything, "stdio"]);
    const proxied = await open([CLI, "serve", "--stdio", "--", process.execPath, everything, "stdio"]);

    const names = async (client) => (await client.listTools()).tools.map(({ name }) => name);
    expect(await names(proxied)).toEqual(expect.arrayContaining(await names(direct)));
    expect(await proxied.listResources()).toEqual(await direct.listResources());
    expect(await proxied.listPrompts()).toEqual(await direct.listPrompts());
    for (const call of [
      { name: "get-sum", arguments: { a: 2, b: 3 } },
      { name: "get-tiny-image" },
      { name: "get-structured-content", arguments: { location: "Chicago" } },
      { name: "get-annotated-message", arguments: { messageType: "error", includeImage: true } },
      { name: "trigger-sampling-request", arguments: { prompt: "Hi" } },
    ]) {
      expect(await proxied.callTool(call)).toEqual(await direct.callTool(call));
    }
    expect(textOf(await proxied.callTool({ name: "get-roots-list" }))).toContain("file:///project");
  });
});
