import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Era } from "../../src/mcp/protocol.js";

export const NODE = process.execPath;
export const UPSTREAM = "bench/proxy/upstream.js";
export const PLUMBLINE = "dist/cli/main.js";

function clientOf(era: Era): Client {
  const versionNegotiation = era === "modern" ? { mode: "auto" as const } : undefined;
  return new Client({ name: "bench", version: "1" }, { versionNegotiation });
}

export async function overStdio(args: string[], era: Era = "legacy"): Promise<Client> {
  const client = clientOf(era);
  await client.connect(new StdioClientTransport({ command: NODE, args, stderr: "ignore" }));
  return client;
}

export async function overHttp(url: string, era: Era = "legacy"): Promise<Client> {
  const client = clientOf(era);
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  return client;
}

/** Starts a Node program on a free loopback port, and waits until it answers there. */
export async function listening(
  argsFor: (port: string) => string[],
): Promise<{ url: string; child: ChildProcess }> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));

  const child = spawn(NODE, argsFor(String(port)), { stdio: ["ignore", "ignore", "ignore", "ipc"] });
  process.on("exit", () => child.kill());
  for (let tries = 0; tries < 300; tries++) {
    const isUp = await fetch(`http://127.0.0.1:${port}/`).then(
      () => true,
      () => false,
    );
    if (isUp) return { url: `http://127.0.0.1:${port}/mcp`, child };
    await sleep(100);
  }
  throw new Error(`${argsFor("PORT").join(" ")} did not start.`);
}
