import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { plumbline, tempDir } from "../support/cli.js";
import { ERAS, httpClient, jsonOf, startHttp, textOf } from "../support/mcp.js";
import { httpUpstream, startProxy } from "../support/upstream.js";

const PATIENTLY = { timeout: 20_000 };
const LIST = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
const INITIALIZE = JSON.stringify({
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "t", version: "1" } },
});
const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** Plain node:http, because fetch will not send a foreign Host. */
function post(url, body = LIST, headers = {}) {
  const all = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    ...headers,
  };
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", headers: all }, async (response) => {
      resolve({
        status: response.statusCode,
        headers: response.headers,
        text: (await response.toArray()).join(""),
      });
    })
      .on("error", reject)
      .end(body);
  });
}

describe("the HTTP server", () => {
  it("refuses a foreign Host or Origin unless it is allowed", async () => {
    const { url } = await startProxy({}, { allowedHosts: ["mcp.example.com"] });
    const statusWith = async (headers) => (await post(url, LIST, headers)).status;
    expect(await statusWith({ origin: "http://localhost:6274" })).toBe(200);
    expect(await statusWith({ host: "mcp.example.com" })).toBe(200);
    expect(await statusWith({ host: "evil.example.com" })).toBe(403);
    expect(await statusWith({ origin: "https://evil.example.com" })).toBe(403);
    expect(await statusWith({ origin: "null" })).toBe(403);
  });

  it("takes an allowed host as a name, with a port or as an address", async () => {
    const hosts = ["A.example.com", "b.example.com:8443", "https://c.example.com/mcp"];
    const { url } = await startHttp(["serve", ...hosts.flatMap((host) => ["--allow-host", host])]);
    for (const host of ["a.example.com", "b.example.com:8443", "c.example.com"])
      expect((await post(url, LIST, { host })).status).toBe(200);
  });

  it("refuses bodies that are too large, too deep or not JSON, and goes on serving", async () => {
    const { url } = await startProxy();
    const large = JSON.stringify({ text: "x".repeat(5 * 2 ** 20) });
    expect((await post(url, large)).status).toBe(413);
    expect((await post(url, large, { "transfer-encoding": "chunked" })).status).toBe(413);
    expect((await post(url, `${"[".repeat(100_000)}${"]".repeat(100_000)}`)).text).toContain(
      "nested more than 64",
    );
    expect(JSON.parse((await post(url, "{")).text).error.code).toBe(-32700);
    expect((await post(url, LIST, { "content-type": "text/plain" })).status).toBe(415);
    expect((await post(url)).text).toContain("assess_request");
  });

  it("limits each caller's rate apart", async () => {
    let time = 0;
    const { url } = await startProxy({}, { tokens: ["a", "b"], rateLimit: 2, now: () => time });
    const statusOf = async (token) => (await post(url, LIST, bearer(token))).status;
    expect([await statusOf("a"), await statusOf("a"), await statusOf("a"), await statusOf("b")]).toEqual([
      200, 200, 429, 200,
    ]);
    time += 500;
    expect([await statusOf("a"), await statusOf("a")]).toEqual([200, 429]);
  });

  it("refuses a session past its limit, until one has been idle", async () => {
    let time = 0;
    const { url } = await startProxy({}, { maxSessions: 1, now: () => time });
    const start = () => post(url, INITIALIZE);
    const first = await start();
    expect([first.status, (await start()).status]).toEqual([200, 503]);
    time += 61_000;
    expect((await start()).status).toBe(200);
    expect((await post(url, LIST, { "mcp-session-id": first.headers["mcp-session-id"] })).status).toBe(404);
  });

  it("as a replica, serves a session that has been busy elsewhere for an hour", async () => {
    let time = 0;
    const { url } = await startProxy({}, { replicaSecret: "shared", now: () => time });
    const session = { "mcp-session-id": (await post(url, INITIALIZE)).headers["mcp-session-id"] };
    time += 3_600_000;
    expect((await post(url, LIST, session)).status).toBe(200);
  });
});

describe("bearer tokens", () => {
  it("are required, keep sessions apart, and never go upstream", async () => {
    const file = join(tempDir(), "tokens.txt");
    writeFileSync(file, "\uFEFF# team\r\nalpha-token\r\n\r\n");
    const upstream = await httpUpstream("legacy");
    const args = ["serve", "--url", upstream.url, "--token-file", file];
    const { url } = await startHttp(args, { env: { PLUMBLINE_TOKENS: "beta-token" } });

    const refused = await post(url, LIST, bearer("alpha-toke"));
    expect([refused.status, refused.headers["www-authenticate"]]).toEqual([401, 'Bearer realm="plumbline"']);
    expect((await post(url)).status).toBe(401);
    expect((await fetch(url.replace("/mcp", "/metrics"))).status).toBe(401);
    expect((await fetch(url.replace("/mcp", "/healthz"))).status).toBe(200);

    for (const era of ERAS) {
      const client = await httpClient(url, { era, headers: bearer("alpha-token") });
      expect(jsonOf(await client.callTool({ name: "inspect" })).authorization).toBeNull();
      if (era === "modern") continue;
      const stolen = { ...bearer("beta-token"), "mcp-session-id": client.transport.sessionId };
      expect((await post(url, LIST, stolen)).status).toBe(404);
    }
  });

  it("or an explicit flag are needed to bind beyond loopback", async () => {
    const { code, stderr } = await plumbline(["serve", "--host", "0.0.0.0", "--port", "0"]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/^error: .*--allow-unauthenticated\.\n$/);
  });
});

describe("in operation", () => {
  it("sends --header upstream, and keeps users' text out of JSON logs and metrics", async () => {
    const upstream = await httpUpstream("legacy");
    const args = [
      "--url",
      `${upstream.url}?key=url-secret`,
      "--header",
      "Authorization: Bearer up-secret",
      "--log-format",
      "json",
      "--verbose",
    ];
    const { url, log } = await startHttp(["serve", ...args]);
    const client = await httpClient(url);
    expect(jsonOf(await client.callTool({ name: "inspect" })).authorization).toBe("Bearer up-secret");
    await client.callTool({ name: "assess_request", arguments: { user_request: "my secret plan" } });
    await client.callTool({ name: "secret_name" }).catch(() => {});
    await client.callTool({ name: "say", arguments: { text: "a secret word" } });

    const metrics = await (await fetch(url.replace("/mcp", "/metrics"))).text();
    expect(metrics).toContain('plumbline_tool_calls_total{tool="say",outcome="ok"} 1');
    expect(metrics).toContain("plumbline_sessions 1");
    const lines = () =>
      log()
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    await expect
      .poll(lines, PATIENTLY)
      .toContainEqual(expect.objectContaining({ level: "info", tool: "say", outcome: "ok" }));
    expect(log() + metrics).not.toContain("secret");
  });

  it("finishes running calls on SIGTERM, and takes no new ones", async () => {
    const upstream = await httpUpstream("legacy");
    const { url, child, exited } = await startHttp(["serve", "--url", upstream.url]);
    let answer = null;
    const asked = (client) =>
      client.setRequestHandler("elicitation/create", () => new Promise((resolve) => (answer = resolve)));
    const client = await httpClient(url, { capabilities: { elicitation: {} }, prepare: asked });
    const running = client.callTool({ name: "ask" });
    await expect.poll(() => answer, PATIENTLY).not.toBeNull();

    child.kill("SIGTERM");
    await expect.poll(async () => (await fetch(url.replace("/mcp", "/readyz"))).status, PATIENTLY).toBe(503);
    expect((await post(url)).status).toBe(503);
    answer({ action: "accept", content: { name: "Bo" } });
    expect(textOf(await running)).toBe("Hello, Bo");
    expect(await exited).toEqual([0, null]);
  });
});
