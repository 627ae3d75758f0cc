import { describe, expect, it } from "vitest";
import { ERAS, httpClient, jsonOf, textOf } from "../support/mcp.js";
import { httpUpstream, startProxy } from "../support/upstream.js";

const PATIENTLY = { timeout: 30_000 };

async function setUp(era, options = {}) {
  const upstream = await httpUpstream(era);
  const { url } = await startProxy({ upstream: { target: { url: upstream.url }, ...options } });
  const client = await httpClient(url);
  return { upstream, url, client, call: (name, args = {}) => client.callTool({ name, arguments: args }) };
}

/** Answers the next `times` tool calls in place of the server, and notes when each call arrives. */
function interceptCalls(upstream, times, answer) {
  const arrivals = [];
  upstream.intercept = (body, response) => {
    if (body.method !== "tools/call") return false;
    return arrivals.push(Date.now()) <= times && Boolean(answer(response));
  };
  return arrivals;
}

describe.each(ERAS)("a %s upstream", (era) => {
  it("that is slow times out; only a read is tried again", async () => {
    const { upstream, call } = await setUp(era, { timeoutMs: 1500 });
    const [write, read] = await Promise.all([call("hang"), call("hang_reading")]);
    expect([write.isError, jsonOf(write).status, jsonOf(read).status]).toEqual([
      true,
      "upstream_timeout",
      "upstream_timeout",
    ]);
    expect(upstream.world.calls.toSorted()).toEqual(["hang", "hang_reading", "hang_reading"]);
    await expect.poll(() => upstream.world.cancelled, PATIENTLY).toBe(3);
  });

  it("is left no open request by a call that was given up", async () => {
    const { upstream, client } = await setUp(era);
    const responses = [];
    upstream.intercept = ({ method }, response) => void (method === "tools/call" && responses.push(response));
    const abort = new AbortController();
    const hanging = client.callTool({ name: "hang" }, { signal: abort.signal });
    await expect.poll(() => upstream.world.calls, PATIENTLY).toContain("hang");
    abort.abort();
    await expect(hanging).rejects.toThrow();
    await expect.poll(() => responses.map(({ closed }) => closed), PATIENTLY).toEqual([true]);
  });

  it("that dies mid-call fails the call at once, and is found again when it is back", async () => {
    const { upstream, client, call } = await setUp(era);
    const hanging = call("hang");
    await expect.poll(() => upstream.world.calls, PATIENTLY).toContain("hang");
    await upstream.stop();
    expect(jsonOf(await hanging).status).toBe("upstream_unavailable");
    expect(jsonOf(await call("echo")).error).toContain("connection was refused");
    expect((await client.listTools()).tools.length).toBeGreaterThan(10);

    const back = await httpUpstream(era, { port: upstream.port });
    expect(textOf(await call("count"))).toBe("1");
    expect(back.world.calls).toEqual(["count"]);
  });

  it("that is down at the start is announced when it comes up", async () => {
    const gone = await httpUpstream(era);
    await gone.stop();
    const { url } = await startProxy({ upstream: { target: { url: gone.url } } });
    const heard = [];
    const client = await httpClient(url, {
      prepare: (one) => one.setNotificationHandler("notifications/tools/list_changed", () => heard.push(1)),
    });
    await expect(client.listTools()).rejects.toMatchObject({
      code: -32603,
      data: { status: "upstream_unavailable" },
    });
    expect(jsonOf(await client.callTool({ name: "echo" }))).toMatchObject({
      status: "upstream_unavailable",
      tool: "echo",
    });
    expect((await fetch(url.replace("/mcp", "/readyz"))).status).toBe(503);

    await httpUpstream(era, { port: gone.port });
    await expect.poll(() => heard.length, PATIENTLY).toBeGreaterThan(0);
    expect((await client.listTools()).tools[0].name).toBe("echo");
    expect((await fetch(url.replace("/mcp", "/readyz"))).status).toBe(200);
  });
});

describe("rate limits", () => {
  const limited = (retryAfter) => (response) => response.writeHead(429, { "retry-after": retryAfter }).end();

  it("are waited out before a read is tried again", async () => {
    const { upstream, call } = await setUp("legacy");
    const arrivals = interceptCalls(upstream, 1, limited("1"));
    expect(textOf(await call("say", { text: "hi" }))).toBe("hi");
    expect(arrivals[1] - arrivals[0]).toBeGreaterThanOrEqual(1000);
  });

  it("never repeat a write", async () => {
    const { upstream, call } = await setUp("legacy");
    const arrivals = interceptCalls(upstream, 1, limited("1"));
    expect(jsonOf(await call("count"))).toMatchObject({ status: "upstream_unavailable", retry_after_s: 1 });
    expect(arrivals).toHaveLength(1);
  });

  it("that are long are passed on, and hold back other clients too", async () => {
    const { upstream, url, call } = await setUp("legacy");
    const other = await httpClient(url);
    const arrivals = interceptCalls(upstream, 9, limited(new Date(Date.now() + 600_000).toUTCString()));
    expect(jsonOf(await call("echo")).retry_after_s).toBeGreaterThan(500);
    expect(jsonOf(await other.callTool({ name: "echo" })).error).toContain("rate-limiting");
    expect(arrivals).toHaveLength(1);
  });
});

describe("a legacy upstream that forgets its session", () => {
  it("gets a new one, with the subscriptions of the old, and each call once", async () => {
    const { upstream, client, call } = await setUp("legacy");
    await client.subscribeResource({ uri: "test://note" });
    upstream.sessions.clear();
    const results = await Promise.all([call("count"), call("count")]);
    expect(results.map(textOf).toSorted()).toEqual(["1", "2"]);
    expect(upstream.world.calls).toEqual(["count", "count"]);
    await expect.poll(() => upstream.world.subscribed, PATIENTLY).toEqual(["test://note", "test://note"]);
  });

  it.each([
    ["a reset", (response) => response.destroy()],
    ["an HTTP 502", (response) => response.writeHead(502).end()],
  ])("is not sent a write again after %s, since it may have had effects", async (_name, answer) => {
    const { upstream, call } = await setUp("legacy");
    const arrivals = interceptCalls(upstream, 1, answer);
    expect(jsonOf(await call("count")).status).toBe("upstream_unavailable");
    expect(arrivals).toHaveLength(1);
  });
});

it.each([
  ["application/json", '{"hello": "world"}'],
  ["application/json", "{"],
  ["text/html", "<h1>Sign in</h1>"],
])("an answer that is not MCP is called that: %s %s", async (type, body) => {
  const { upstream, call } = await setUp("legacy");
  interceptCalls(upstream, 1, (response) => response.writeHead(200, { "content-type": type }).end(body));
  expect(jsonOf(await call("count")).error).toBe(
    "The upstream failed: its answer was not a valid MCP message.",
  );
});

it("a null structuredContent, as some servers write an absent one, changes nothing", async () => {
  const { upstream, url } = await setUp("legacy");
  const result = { content: [{ type: "text", text: '{"items":[]}' }], structuredContent: null };
  upstream.intercept = ({ id, method }, response) =>
    method === "tools/call" &&
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ jsonrpc: "2.0", id, result }));
  const relayed = await (await httpClient(url)).callTool({ name: "echo" });
  expect(relayed.structuredContent).toBeUndefined();
  expect(jsonOf(relayed)).toEqual({ items: [], _empty_result_note: expect.any(String) });
});
