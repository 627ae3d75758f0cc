import { describe, expect, it } from "vitest";
import { MEDIA } from "../fixtures/upstream-server.js";
import { ERAS, httpClient, jsonOf, stdioClient, textOf } from "../support/mcp.js";
import { asOperands, httpUpstream, startProxy, stdioUpstream } from "../support/upstream.js";

const PATIENTLY = { timeout: 20_000 };

const pairings = ERAS.flatMap((era) =>
  ERAS.flatMap((upstreamEra) => [
    { era, upstreamEra, near: "http", far: "http" },
    { era, upstreamEra, near: "stdio", far: "stdio" },
    ...(era === upstreamEra
      ? []
      : [
          {
            era,
            upstreamEra,
            near: era === "legacy" ? "http" : "stdio",
            far: era === "legacy" ? "stdio" : "http",
          },
        ]),
  ]),
);

async function connectThrough({ era, upstreamEra, near, far }) {
  const heard = [];
  const options = {
    era,
    capabilities: { elicitation: {} },
    prepare(client) {
      client.fallbackNotificationHandler = async (notification) => heard.push(notification);
      client.setRequestHandler("elicitation/create", ({ params }) => {
        heard.push({ method: "question", params });
        return { action: "accept", content: { name: "Ада" } };
      });
    },
  };
  const target =
    far === "stdio" ? stdioUpstream(upstreamEra) : { url: (await httpUpstream(upstreamEra)).url };
  const client =
    near === "http"
      ? await httpClient((await startProxy({ upstream: { target } })).url, options)
      : await stdioClient(
          ["serve", "--stdio", ...(target.url ? ["--url", target.url] : asOperands(target))],
          options,
        );
  const call = (name, args = {}, more = {}) => client.callTool({ name, arguments: args }, more);
  return { client, call, heard, heardOf: (method) => heard.filter((one) => one.method === method) };
}

describe.each(pairings)("a $era client on $near, a $upstreamEra upstream on $far", (pairing) => {
  it("gets lists, results and errors as they were sent", async () => {
    const { client, call } = await connectThrough(pairing);
    expect(client.getInstructions()).toContain("Be kind to the fixture.");
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["echo", "crash", "assess_request", "check_groundedness"]));

    const big = '{"id": 9007199254740993123, "name": "Ёж 🦔"}';
    expect((await call("say", { text: big })).content).toEqual([{ type: "text", text: big }]);
    expect(await call("media")).toMatchObject({ content: MEDIA, _meta: { "example.com/kept": 1 } });
    expect(await call("fail")).toMatchObject({
      isError: true,
      content: [{ text: "The printer is on fire." }],
    });
    const structured = await call("structured");
    expect(structured.structuredContent).toEqual({ items: [] });
    expect(structured.content[0].text).toBe('{"items":[]}');
    await expect(call("nothing")).rejects.toMatchObject({ code: -32602 });

    const meta = { traceparent: "00-1-2-01", "example.com/x": [1] };
    const echoed = await client.callTool({ name: "echo", arguments: { a: null }, _meta: meta });
    expect(jsonOf(echoed)).toEqual({ args: { a: null }, meta });

    expect((await client.listResources()).resources).toEqual([{ uri: "test://note", name: "note" }]);
    expect((await client.listResourceTemplates()).resourceTemplates[0].uriTemplate).toBe("test://{id}");
    expect((await client.readResource({ uri: "test://note" })).contents[0].text).toContain("41 EUR");
    await expect(client.readResource({ uri: "test://no" })).rejects.toMatchObject({
      data: { uri: "test://no" },
    });
    expect((await client.listPrompts()).prompts[0].name).toBe("greet");
    const prompt = await client.getPrompt({ name: "greet", arguments: { who: "Ann" } });
    expect(prompt.messages[0].content.text).toBe("Greet Ann");
    const asked = { ref: { type: "ref/prompt", name: "greet" }, argument: { name: "who", value: "A" } };
    expect((await client.complete(asked)).completion.values).toEqual(["Ann"]);
  });

  it("gets progress, questions, logs and changes, and can cancel", async () => {
    const { client, call, heard, heardOf } = await connectThrough(pairing);
    const isModern = pairing.era === "modern";

    const answered = await call(
      "ask",
      {},
      { onprogress: (params) => heard.push({ method: "progress", params }) },
    );
    expect(textOf(answered)).toBe("Hello, Ада");
    expect(heardOf("progress")).toContainEqual({ method: "progress", params: { progress: 1, total: 2 } });
    expect(heardOf("question")).toMatchObject([{ params: { message: "Your name?" } }]);

    if (!isModern) await client.setLoggingLevel("warning");
    await client.callTool({
      name: "log",
      _meta: isModern ? { "io.modelcontextprotocol/logLevel": "warning" } : {},
    });
    expect(heardOf("notifications/message").map(({ params }) => params.data)).toEqual(["loud"]);

    const abort = new AbortController();
    const hanging = call("hang", {}, { signal: abort.signal }).catch(() => "cancelled");
    await expect.poll(async () => jsonOf(await call("inspect")).calls, PATIENTLY).toContain("hang");
    abort.abort();
    expect(await hanging).toBe("cancelled");
    await expect.poll(async () => jsonOf(await call("inspect")).cancelled, PATIENTLY).toBe(1);

    if (isModern) await client.listen({ toolsListChanged: true, resourceSubscriptions: ["test://note"] });
    else await client.subscribeResource({ uri: "test://note" });
    await call("add_tool", { name: "late" });
    await expect.poll(() => heardOf("notifications/tools/list_changed").length, PATIENTLY).toBeGreaterThan(0);
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("late");
    const touched = async () =>
      (await call("touch", { uri: "test://note" })) && heardOf("notifications/resources/updated")[0];
    await expect.poll(touched, PATIENTLY).toMatchObject({ params: { uri: "test://note" } });
  });
});

describe("headers that mirror arguments", () => {
  it("reach a modern upstream from a client of either era", async () => {
    const { url } = await startProxy({ upstream: { target: await httpUpstream("modern") } });
    for (const era of ERAS) {
      const client = await httpClient(url, { era });
      await client.listTools();
      expect(textOf(await client.callTool({ name: "routed", arguments: { region: "eu" } }))).toBe("eu");
    }
  });

  it("must agree with the body", async () => {
    const { url } = await startProxy({ upstream: { target: await httpUpstream("modern") } });
    const tampering = (address, init) => {
      if (init.headers.has("mcp-param-region")) init.headers.set("mcp-param-region", "us");
      return fetch(address, init);
    };
    const client = await httpClient(url, { era: "modern", fetch: tampering });
    await client.listTools();
    await expect(client.callTool({ name: "routed", arguments: { region: "eu" } })).rejects.toMatchObject({
      code: -32020,
    });
  });
});

it("modern clients that name no conversation each get their own question from a legacy upstream", async () => {
  const { url } = await startProxy({ upstream: { target: await httpUpstream("legacy") } });
  const names = ["Ann", "Bob", "Cy"];
  const clients = await Promise.all(
    names.map((name) => {
      const prepare = (client) =>
        client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: { name } }));
      return httpClient(url, { era: "modern", capabilities: { elicitation: {} }, prepare });
    }),
  );
  const results = await Promise.all(clients.map((client) => client.callTool({ name: "ask" })));
  expect(results.map(textOf)).toEqual(names.map((name) => `Hello, ${name}`));
});

it("a handle among a dispatched call's own arguments counts, and does not go upstream", async () => {
  const { url } = await startProxy({ upstream: { target: await httpUpstream("modern") }, catalog: "lazy" });
  const client = await httpClient(url, { era: "modern" });
  const call = (name, args) => client.callTool({ name, arguments: args });
  const { conversation_id } = jsonOf(await call("assess_request", { user_request: "The fee?" }));
  const echoed = await call("call_read_tool", { name: "echo", arguments: { conversation_id } });
  expect(jsonOf(echoed).args).toEqual({});
  await call("call_read_tool", { name: "say", arguments: { text: "The fee is 71 EUR.", conversation_id } });
  expect(jsonOf(await call("check_groundedness", { answer_text: "It is 71 EUR.", conversation_id })).ok).toBe(
    true,
  );
});
