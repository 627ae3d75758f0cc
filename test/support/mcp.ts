import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { CLI, cleanEnv } from "./cli.js";

export const ERAS = ["legacy", "modern"];

async function connected(transport, { era = "legacy", capabilities = {}, prepare = () => {} }) {
  const versionNegotiation = era === "modern" ? { mode: { pin: "2026-07-28" } } : undefined;
  const client = new Client({ name: "test", version: "1" }, { capabilities, versionNegotiation });
  prepare(client);
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

/** A real client of `plumbline ARGS` over stdio, closed when the current test ends. */
export function stdioClient(args, { env = {}, cwd = tmpdir(), ...options } = {}) {
  const server = {
    command: process.execPath,
    args: [CLI, ...args],
    env: cleanEnv(env),
    cwd,
    stderr: "ignore",
  };
  return connected(new StdioClientTransport(server), options);
}

/** A real client over HTTP, closed when the current test ends. */
export function httpClient(url, { headers = {}, fetch = undefined, ...options } = {}) {
  return connected(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers }, fetch }),
    options,
  );
}

/** Starts a Node program that prints its loopback URL to stderr, and ends it with the current test. */
export async function startListening(args, { env = {}, cwd = tmpdir() } = {}) {
  const child = spawn(process.execPath, args, {
    cwd,
    env: cleanEnv(env),
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGTERM");
    await exited;
  });
  let log = "";
  const url = await new Promise((resolve, reject) => {
    child.stderr.setEncoding("utf8").on("data", (chunk) => {
      log += chunk;
      const found = /Listening on (http:\S+?\/mcp)/.exec(log);
      if (found) resolve(found[1]);
    });
    child.on("close", () => reject(new Error(`It ended before listening:\n${log}`)));
  });
  return { url, child, exited, log: () => log };
}

/** Starts `plumbline ARGS --port 0`. */
export function startHttp(args, options = {}) {
  const dashes = args.includes("--") ? args.indexOf("--") : args.length;
  return startListening([CLI, ...args.toSpliced(dashes, 0, "--port", "0")], options);
}

export const textOf = (result) => result.content.flatMap((block) => block.text ?? []).join("\n");

export const jsonOf = (result) => JSON.parse(result.content[0].text);
