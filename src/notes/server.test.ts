import { describe, expect, it } from "vitest";
import { bareBase, idsIn, serveNotes } from "../../test/support/notes.js";
import { lintTools } from "../lint/lint.js";
import { notesTools } from "./catalog.js";
import { openSqlite } from "./sqlite.js";

const now = () => new Date("2026-10-01T12:00:00Z");

async function bothServers(notes, options = {}) {
  const path = bareBase(notes);
  const read = await serveNotes(path, { now, ...options });
  return { read, write: await serveNotes(path, { write: true, now, ...options }) };
}

describe.each(["en", "ja", "ru"])("the catalogs in %s", (lang) => {
  it.each([false, true])("pass the strict preset, with truthful annotations (write: %s)", (write) => {
    const tools = notesTools({ lang, write });
    expect(lintTools(tools, { preset: "strict" })).toEqual([]);
    for (const { name, annotations } of tools) {
      expect(annotations).toMatchObject({
        readOnlyHint: !write,
        destructiveHint: write && name !== "create_note",
      });
    }
  });
});

describe("the read server", () => {
  it("bounds every reply", async () => {
    const huge = (index) => ({
      title: "t".repeat(5000),
      body: "word ".repeat(9000),
      tags: `${index}${"g".repeat(900)}`,
    });
    const call = await serveNotes(bareBase(Array.from({ length: 130 }, (_, index) => huge(index))));
    const replies = [
      await call("search_notes", { query: "word", limit: 1e6 }),
      await call("list_recent_notes", { limit: 1e6 }),
      await call("list_tags"),
      await call("get_note", { note_id: 1 }),
    ];
    for (const reply of replies) expect(reply.length).toBeLessThan(16_000);
    expect(idsIn(replies[0])).toHaveLength(50);
    expect(replies[1]).toMatch(/at most 50/);
    expect(replies[2]).toMatch(/not shown: 30/);
    expect(await call("list_recent_notes", { limit: -1 })).toMatch(/^error: .*limit/);
  });

  it("pages a long body by its own directions, losing nothing", async () => {
    const body = Array.from({ length: 5000 }, (_, index) => `${index}😀`).join("");
    const call = await serveNotes(bareBase([{ title: "Long", body }]));
    const parts = [];
    for (let offset = "0"; offset; ) {
      const reply = await call("get_note", { note_id: 1, offset: Number(offset) });
      parts.push(reply.split("\n")[1]);
      offset = /note_id=1, offset=(\d+)/.exec(reply)?.[1];
    }
    expect(parts).toHaveLength(3);
    expect(parts.join("")).toBe(body);
    expect(await call("get_note", { note_id: 1, offset: 1e6 })).toMatch(/^error: .*smaller offset/);
  });

  it("lists and counts", async () => {
    const notes = [
      { title: "New", tags: "a, b,a", updated: "2026-09-30 10:00:00" },
      { title: "Old", tags: "b、c", updated: "2026-01-01 10:00:00" },
      { title: "Undated", tags: null, updated: null },
    ];
    const call = await serveNotes(bareBase(notes), { now });
    expect(await call("list_recent_notes", { limit: 2 })).toMatch(
      /^1: New \(.*\n2: Old \(.*\nThere are more/,
    );
    expect(await call("list_tags")).toBe("b: 2\na: 1\nc: 1");
    expect(await call("get_stats")).toBe("Notes: 3\nNot updated for 90 days: 1\nTags: 3\nIn the trash: 0");
  });

  it("survives text that is not UTF-8", async () => {
    const path = bareBase();
    const other = openSqlite(path, "rwc");
    other.exec("INSERT INTO notes VALUES (1, CAST(x'ff41' AS TEXT), x'42ff', 7, 20260101)");
    other.close();
    const call = await serveNotes(path);
    expect(await call("get_note", { note_id: 1 })).toBe("## \uFFFDA\nB\uFFFD\n\ntags: 7 / updated: 20260101");
  });

  it.each([
    ["en", /There is no note 9/],
    ["ja", /ノート 9 はありません/],
    ["ru", /Заметки 9 нет/],
  ])("answers an unknown id in %s with the tool that finds ids", async (lang, wording) => {
    const reply = await (await serveNotes(bareBase(), { lang }))("get_note", { note_id: 9 });
    expect(reply).toMatch(wording);
    expect(reply).toMatch(/^error: .*search_notes/);
  });
});

describe("the write server", () => {
  it("keeps every overwritten version, and can return to any", async () => {
    const { read, write } = await bothServers([{ title: "Plan", body: "The original text", tags: "x" }]);
    expect(await write("update_note", { note_id: 1, body: "Summary" })).toMatch(
      /version=1.*\n.*from 17 to 7/,
    );
    await write("update_note", { note_id: 1, append: "More", tags: "y, z" });
    expect(await read("get_note", { note_id: 1 })).toMatch(/Summary\nMore\n\ntags: y, z .* version: 3$/);
    expect(idsIn(await read("search_notes", { query: "original" }))).toEqual([]);

    expect(await write("restore_note", { note_id: 1, version: 1 })).toMatch(/kept as version 3/);
    expect(await read("get_note", { note_id: 1 })).toMatch(/The original text\n\ntags: x /);
    expect(idsIn(await read("search_notes", { query: "original" }))).toEqual([1]);
    await write("restore_note", { note_id: 1 });
    expect(await read("get_note", { note_id: 1 })).toMatch(/Summary\nMore/);
    expect(await write("restore_note", { note_id: 1, version: 9 })).toMatch(/^error: .*1 to 4/);
  });

  it.each([
    "UPDATE notes SET body = 'new'",
    "REPLACE INTO notes(id, title, body) VALUES (1, 'Plan', 'new')",
    "DELETE FROM notes",
  ])("can undo another program's %s", async (sql) => {
    const path = bareBase([{ title: "Plan", body: "original" }]);
    const write = await serveNotes(path, { write: true });
    const other = openSqlite(path, "rwc");
    other.exec(sql);
    other.close();
    expect(await write("restore_note", { note_id: 1 })).toMatch(/from version 1/);
    expect(await (await serveNotes(path))("get_note", { note_id: 1 })).toContain("original");
  });

  it("refuses a change that is empty or misspelt", async () => {
    const { write } = await bothServers([{ title: "Plan" }]);
    expect(await write("update_note", { note_id: 1 })).toMatch(/^error: Nothing to change/);
    expect(await write("update_note", { note_id: 1, text: "x" })).toMatch(/^error: .*text/);
    expect(await write("update_note", { note_id: 1, title: "Plan" })).toMatch(/nothing was changed/);
    expect(await write("restore_note", { note_id: 1 })).toMatch(/^error: .*never been changed/);
  });

  it("restores a deleted note as it was, and never reuses its id", async () => {
    const { read, write } = await bothServers([{ title: "Keep me", body: "text", tags: "x" }]);
    await write("delete_note", { note_id: 1 });
    expect(await read("get_note", { note_id: 1 })).toMatch(/^error: .*trash.*restore_note/);
    expect(idsIn(await read("search_notes", { query: "keep" }))).toEqual([]);
    expect(await read("get_stats")).toMatch(/Notes: 0.*In the trash: 1/s);
    expect(await write("create_note", { title: "Next", body: "" })).toBe("Created note 2.");
    await write("restore_note", { note_id: 1 });
    expect(await read("get_note", { note_id: 1 })).toMatch(
      /^## Keep me\ntext\n\ntags: x \/ updated: 2026-01-01/,
    );
  });

  it("purges only what a preview showed, and only into the trash", async () => {
    const { read, write } = await bothServers([
      { title: "Old" },
      { title: "Also old" },
      { title: "Fresh", updated: "2026-09-30 00:00:00" },
      { title: "Undated", updated: "" },
    ]);
    const left = async () => idsIn(await read("list_recent_notes")).sort();
    expect(await write("purge_notes", { days: 90, confirm: true })).toMatch(/^Not confirmed/);
    expect(idsIn(await write("purge_notes", { days: 90 }))).toEqual([1, 2]);
    await write("update_note", { note_id: 2, append: "Still needed" });
    expect(await write("purge_notes", { days: 90, confirm: true })).toMatch(/^Not confirmed/);
    expect(await left()).toEqual([1, 2, 3, 4]);

    expect(await write("purge_notes", { days: 90, confirm: true })).toMatch(/moved to the trash: 1/);
    expect(await left()).toEqual([2, 3, 4]);
    await write("restore_note", { note_id: 1 });
    expect(await left()).toEqual([1, 2, 3, 4]);
  });

  it("erases the trash for good, and nothing else", async () => {
    const { read, write } = await bothServers([{ title: "Live" }, { title: "Gone" }], { now: undefined });
    await write("update_note", { note_id: 1, body: "edited" });
    await write("delete_note", { note_id: 2 });
    expect(await write("purge_notes", { days: 30, from: "trash" })).toMatch(/nothing to purge/);
    expect(idsIn(await write("purge_notes", { days: 0, from: "trash" }))).toEqual([2]);
    expect(await write("purge_notes", { days: 0, from: "trash", confirm: true })).toMatch(/for good: 1/);
    expect(await write("restore_note", { note_id: 2 })).toMatch(/^error: There is no note 2/);
    expect(await read("get_note", { note_id: 1 })).toMatch(/version: 2/);
    expect(await write("create_note", { title: "Next", body: "" })).toBe("Created note 3.");
  });
});
