import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { loadProfile } from "../../src/proxy/profile.js";
import { createProxy } from "../../src/proxy/proxy.js";
import { openSession } from "../../src/proxy/session.js";
import { MEDIA } from "../fixtures/upstream-server.js";
import { tempDir } from "../support/cli.js";
import { ERAS, httpClient, jsonOf, startHttp, textOf } from "../support/mcp.js";
import { describeWithShared, shared } from "../support/needs.js";
import { httpUpstream } from "../support/upstream.js";

const jsonFilesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".json"))
    .sort();

async function open(upstream, options = { bare: true }) {
  const proxy = await createProxy({ upstream, ...options });
  onTestFinished(() => proxy.close());
  const session = await openSession(proxy);
  return { ...session, call: async (name, args) => (await session.call(name, args)).result };
}

describe("recordings", () => {
  it("replay whole results with the server gone, and hold no credentials", async () => {
    const [record, upstream] = [tempDir(), await httpUpstream("legacy")];
    const live = await open({
      target: { url: upstream.url, headers: { authorization: "Bearer s3cret-token" } },
      record,
    });
    const calls = [["media"], ["structured"], ["fail"], ["say", { text: '{"id":9007199254740993123}' }]];
    const results = await Promise.all(calls.map(([name, args]) => live.call(name, args)));
    expect(textOf(await live.call("inspect"))).toContain("s3cret-token");
    await upstream.stop();

    const replayed = await open({ replay: record });
    expect([replayed.tools, replayed.instructions]).toEqual([live.tools, live.instructions]);
    for (const [index, [name, args]] of calls.entries())
      expect(await replayed.call(name, args)).toMatchObject(results[index]);
    expect((await replayed.call("media")).content).toEqual(MEDIA);
    expect(
      jsonFilesIn(record)
        .map((file) => readFileSync(join(record, file), "utf8"))
        .join(),
    ).not.toContain("s3cret");
    expect(readdirSync(record, { recursive: true }).filter((file) => file.endsWith(".tmp"))).toEqual([]);
  });

  it("with a live server fill only the gaps, and never with an error", async () => {
    const [folder, upstream] = [tempDir(), await httpUpstream("modern")];
    for (const text of ["one", "two"]) {
      const { call } = await open({ target: { url: upstream.url }, replay: folder, record: folder });
      for (const args of [{ text: "one" }, { text }]) expect(textOf(await call("say", args))).toBe(args.text);
      await call("fail");
    }
    expect(upstream.world.calls).toEqual(["say", "fail", "say", "fail"]);
    expect(jsonFilesIn(join(folder, "say"))).toEqual([
      expect.stringMatching(/^auto_one_[0-9a-f]{8}\.json$/),
      expect.stringMatching(/^auto_two_/),
    ]);
  });

  it("keep a tool's name from leading out of the folder", async () => {
    const [parent, upstream] = [tempDir(), await httpUpstream("legacy")];
    upstream.world.added.push("../escape", "_meta");
    const record = join(parent, "recordings");
    const live = await open({ target: { url: upstream.url }, record });
    for (const name of upstream.world.added) await live.call(name);
    expect([readdirSync(parent), readdirSync(join(record, "_meta")).length]).toEqual([["recordings"], 2]);
    expect(textOf(await (await open({ replay: record })).call("../escape"))).toBe("new");
  });

  it("ignore defaults and blanks, and tell a miss from a corrupt file, a newer format and an unknown tool", async () => {
    const record = tempDir();
    const trip = { origin: "Paris", destination: "Lyon", departure_date: "2027-03-03" };
    const recorded = await (await open({ record })).call("search_trains", trip);
    const [file] = jsonFilesIn(join(record, "search_trains"));
    const path = join(record, "search_trains", file);
    const saved = readFileSync(path, "utf8");
    writeFileSync(path, `\uFEFF${saved.replaceAll("\n", "\r\n")}`);

    const { call } = await open({ replay: record });
    expect(await call("search_trains", { page: 1, carriers: [], price_max: null, ...trip })).toMatchObject(
      recorded,
    );
    const miss = await call("search_trains", { ...trip, destination: "Nice", page: 2 });
    expect([miss.isError, jsonOf(miss).status]).toEqual([true, "fixture_not_found"]);
    expect(jsonOf(miss).error).toContain(
      `search_trains/${file}: destination is "Nice" here and "Lyon" there; page is 2 here and absent there`,
    );
    expect(jsonOf(await call("search_ships")).status).toBe("unknown_tool");

    for (const [content, cause] of [
      [saved.slice(0, 99), "not valid JSON"],
      [saved.replace('"format_version": 1', '"format_version": 2'), "newer Plumbline"],
    ]) {
      writeFileSync(path, content);
      const failure = jsonOf(await (await open({ replay: record })).call("search_trains", trip));
      expect(failure).toMatchObject({ status: "fixture_corrupt", error: expect.stringContaining(cause) });
    }
  });
});

describeWithShared("Tutu's recordings", () => {
  const folder = shared("tutu/recordings");
  const read = (file) => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const all = () =>
    jsonFilesIn(folder)
      .filter((file) => !file.startsWith("_meta"))
      .map(read);
  const throughProfile = async () => open({ replay: folder }, { profile: await loadProfile("tutu") });

  it.each(ERAS)("all replay whole to a %s client, from the settings alone", async (era) => {
    const env = { TUTU_PROXY_MODE: "mock", TUTU_FIXTURES_DIR: folder };
    const client = await httpClient((await startHttp(["serve", "--profile", "tutu"], { env })).url, { era });
    expect((await client.listTools()).tools).toHaveLength(18);
    const recordings = all();
    expect(recordings).toHaveLength(98);
    for (const { tool, arguments: args, result } of recordings) {
      const answer = await client.callTool({ name: tool, arguments: args });
      expect(answer.isError).toBe(result.is_error);
      expect(answer.content[0].text.replace(/,"_empty_result_note":".*"\}$/, "}")).toBe(result.text);
    }
  });

  it("explain each empty list, and no other", async () => {
    const { call } = await throughProfile();
    const notes = [];
    for (const { tool, arguments: args } of all())
      notes.push(/"_empty_result_note":"(.*)"\}$/.exec((await call(tool, args)).content[0].text)?.[1]);
    expect(
      notes.filter((note) => /^The list is empty. Page \d+ is past the end[^.]*\.$/.test(note)),
    ).toHaveLength(9);
    expect(notes.filter((note) => /train_numbers=.* removed 48 rows.*on sale/.test(note))).toHaveLength(4);
    expect(notes.filter((note) => /price_max=.* removed (58|88) rows/.test(note))).toHaveLength(2);
    expect(notes.filter(Boolean)).toHaveLength(15);
  });

  it("attach a tool's full help to an error about its arguments, but not to a plain miss", async () => {
    const { call } = await throughProfile();
    const { tool, arguments: args } = read("search_rail/invalid_date.json");
    const { description } = read("_meta/tools_list.json").find(({ name }) => name === tool);
    expect(textOf(await call(tool, args))).toContain(description.trim());
    expect(textOf(await call(tool, { ...args, page: "first" }))).toContain(description.trim());
    expect((await call(tool, { ...args, departure_date: "2031-01-01" })).content).toHaveLength(1);
  });
});
