import { describe, expect, it, onTestFinished } from "vitest";
import { describeWithProgram } from "../../../test/support/needs.js";
import { startRedis } from "../../../test/support/redis.js";
import { silentLog } from "../../base/log.js";
import { MemoryStore } from "./memory-store.js";
import { RedisStore } from "./redis-store.js";
import { DEFAULT_LIMITS } from "./store.js";

const result = (text) => ({ callId: text, tool: "search", text });
const textsIn = async (store, key) => (await store.evidence(key)).kept.map(({ text }) => text);

function behavesAsAStore(open) {
  it("keeps facts one by one, and conversations apart", async () => {
    const store = await open({});
    expect(await store.facts("a")).toBeUndefined();
    await Promise.all([
      store.setFacts("a", { x: { text: "Ёж \ud83e" }, y: 1 }),
      store.setFacts("a", { z: null }),
    ]);
    await store.setFacts("a", { y: undefined });
    expect(await store.facts("a")).toEqual({ x: { text: "Ёж \ud83e" }, z: null });
    expect([await store.facts("b"), await store.evidence("b")]).toEqual([undefined, { kept: [], lost: 0 }]);
  });

  it("drops the oldest results past its bounds, but none for a result that is too large", async () => {
    const store = await open({ results: 3, size: 100 });
    for (const [text, size] of Object.entries({ a: 10, b: 10, c: 10, d: 45, huge: 51 }))
      await store.addEvidence("k", result(text), size);
    expect(await textsIn(store, "k")).toEqual(["b", "c", "d"]);
    await store.addEvidence("k", result("e"), 50);
    expect(await store.evidence("k")).toEqual({ kept: [result("d"), result("e")], lost: 4 });
    await store.clearEvidence("k");
    expect(await store.evidence("k")).toEqual({ kept: [], lost: 0 });
  });

  it("drops failed calls before any result, and counts them as no loss", async () => {
    const store = await open({ results: 3, size: 100 });
    await store.addEvidence("k", result("a"), 10);
    for (const text of ["w", "x", "y", "z"])
      await store.addEvidence("k", { ...result(text), isError: true }, 30);
    expect(await textsIn(store, "k")).toEqual(["a", "y", "z"]);
    await store.addEvidence("k", result("b"), 50);
    await store.addEvidence("k", result("c"), 40);
    expect(await store.evidence("k")).toEqual({ kept: ["a", "b", "c"].map(result), lost: 0 });
  });

  it("keeps a handle's first value, and takes no more than it has room for", async () => {
    const store = await open({ size: 20 });
    expect(await store.putHandles("k", { h1: "first" })).toBe(true);
    expect(await store.putHandles("k", { h1: "other", h2: "" })).toBe(true);
    expect(await store.putHandles("k", { h3: "x", h4: "far too long" })).toBe(false);
    expect(await store.getHandles("k", ["h3", "h1", "h2"])).toEqual([undefined, "first", ""]);
  });

  it("refuses a conversation past its limit, and expires idle ones", async () => {
    const full = await open({ conversations: 1 });
    await full.setFacts("a", { x: 1 });
    await expect(full.setFacts("b", { x: 1 })).rejects.toMatchObject({ status: "too_many_conversations" });

    const brief = await open({ conversations: 1, idleMs: 30 });
    await brief.setFacts("c", { x: 1 });
    await expect.poll(() => brief.setFacts("d", {}).then(() => true)).toBe(true);
    expect(await brief.facts("c")).toBeUndefined();
  });
}

function closedAfterTest(store) {
  onTestFinished(() => store.close());
  return store;
}

describe("the memory store", () => {
  const open = (limits, now) => closedAfterTest(new MemoryStore({ ...DEFAULT_LIMITS, ...limits }, now));
  behavesAsAStore(open);

  it("takes from the largest conversation when memory is full, and keeps a repeated result once", async () => {
    const store = open({ totalSize: 100 }, () => 0);
    for (const text of ["small", "small"]) await store.addEvidence("modest", result(text), 10);
    for (const text of ["a", "b", "c", "d"]) await store.addEvidence("greedy", result(text), 30);
    expect([await textsIn(store, "modest"), await textsIn(store, "greedy")]).toEqual([
      ["small"],
      ["b", "c", "d"],
    ]);
  });
});

describeWithProgram("redis-server")("the Redis store", () => {
  behavesAsAStore(async (limits) =>
    closedAfterTest(
      await RedisStore.open((await startRedis()).url, { ...DEFAULT_LIMITS, ...limits }, silentLog),
    ),
  );
});
