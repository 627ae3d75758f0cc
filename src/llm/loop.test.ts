import { describe, expect, it } from "vitest";
import { startModelServer } from "../../test/support/model-server.js";
import { createModel } from "./client.js";
import { runLoop } from "./loop.js";

const tools = [
  { name: "add", description: "Adds.", inputSchema: { type: "object", properties: { a: {}, b: {} } } },
  { name: "submit", inputSchema: { type: "object" } },
];
const add = (a, b) => ({ name: "add", arguments: { a, b } });

describe.each(["responses", "chat"])("the loop over %s", (api) => {
  async function run(script, options = {}) {
    const server = await startModelServer(script);
    const events = [];
    const model = createModel(server.settings(api));
    const result = await runLoop({
      model,
      system: "Be brief.",
      messages: [{ role: "user", text: "Add things." }],
      tools,
      callTool: (name, { a, b }) =>
        name === "submit" ? { text: "Taken.", finish: true } : { text: String(a + b) },
      maxTurns: 5,
      onEvent: (event) => events.push(event),
      ...options,
    });
    expect(server.rejected).toEqual([]);
    return { ...result, events, model, requests: server.requests };
  }

  it("answers parallel calls in order, and sends the whole history back", async () => {
    const result = await run([
      { text: "Adding.", calls: [add(1, 2), add(3, 4)] },
      { calls: [add(3, 7)] },
      { text: "10" },
    ]);
    expect(result).toMatchObject({ stop: "answered", answer: "10", turns: 3, usage: { outputTokens: 30 } });
    expect(result.requests[2]).toMatchObject({ system: "Be brief.", results: ["3", "7", "10"] });
    expect(result.events.map(({ type }) => type).join(" ")).toBe(
      "reply call result call result reply call result reply",
    );
  });

  it.each([
    [{ name: "add", arguments: '{"a": 1,' }, "not a JSON object"],
    [{ name: "add", arguments: "[1, 2]" }, "not a JSON object"],
    [{ name: "subtract" }, "The tools are: add, submit"],
  ])("tells the model what is wrong with %j and runs its other calls", async (call, cause) => {
    const { requests } = await run([{ calls: [call, add(1, 1)] }, { text: "Sorry." }]);
    expect(requests[1].results).toEqual([expect.stringContaining(cause), "2"]);
  });

  it("takes empty arguments as none, unless the reply was cut there", async () => {
    const call = { name: "submit", arguments: "" };
    const { stop, requests } = await run([{ calls: [call], truncated: true }, { calls: [call] }]);
    expect(requests[1].results[0]).toContain("cut off");
    expect(stop).toBe("finished");
  });

  it("asks again after a reply that was all reasoning, and gives up after two cuts", async () => {
    expect(await run([{ truncated: true }, { text: "Short." }])).toMatchObject({
      stop: "answered",
      answer: "Short.",
    });
    const cut = { text: "The sum is", truncated: true };
    expect(await run([cut, cut])).toMatchObject({ stop: "truncated", answer: "The sum is" });
  });

  it("hands a tool's exception to the model", async () => {
    const callTool = () => Promise.reject(new Error("Out of numbers."));
    const { requests } = await run([{ calls: [add(1, 1)] }, { text: "Oh." }], { callTool });
    expect(requests[1].results).toEqual(["Out of numbers."]);
  });

  it("sends a review back, and leaves a history that can go on after a terminal tool", async () => {
    const script = [{ text: "Done." }, { calls: [{ name: "submit" }, add(1, 1)] }, { text: "Bye." }];
    const { stop, messages, model, requests } = await run(script, { review: () => "Call submit." });
    expect(stop).toBe("finished");
    expect(requests[1].user).toEqual(["Add things.", "Call submit."]);
    expect((await model.complete({ messages })).text).toBe("Bye.");
    expect(requests[2].results).toEqual(["Taken.", expect.stringContaining("not run")]);
  });

  it("stops a model that never stops", async () => {
    expect(await run(() => ({ calls: [add(1, 1)] }))).toMatchObject({ stop: "max_turns", turns: 5 });
  });

  it("keeps what was done when the model fails", async () => {
    const result = await run([{ calls: [add(1, 1)] }, { status: 400, message: "Context too long." }]);
    expect(result).toMatchObject({ stop: "failed", turns: 1, error: { code: "MODEL_REJECTED" } });
    expect(result.messages.at(-1)).toMatchObject({ role: "tool", text: "2" });
  });

  it.each(["model", "tool"])("aborts while the %s hangs", async (who) => {
    const controller = new AbortController();
    const hang = () => {
      setImmediate(() => controller.abort());
      return new Promise(() => {});
    };
    const script = who === "model" ? hang : [{ calls: [add(1, 1)] }];
    expect((await run(script, { signal: controller.signal, callTool: hang })).stop).toBe("aborted");
  });

  it("calls tools whose MCP names the API does not allow", async () => {
    const names = ["files.read", "files_read", "x".repeat(100)];
    const { requests } = await run(
      [({ tools }) => ({ calls: tools.map((name) => ({ name })) }), { text: "Done." }],
      {
        tools: names.map((name) => ({ name, inputSchema: { type: "object" } })),
        callTool: (name) => ({ text: name }),
      },
    );
    expect(requests[1].results).toEqual(names);
  });
});
