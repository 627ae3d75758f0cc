import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bareBase, idsIn, opened, serveNotes } from "../../test/support/notes.js";
import { searchNotes } from "./search.js";
import { queryWords } from "./search-text.js";
import { openSqlite } from "./sqlite.js";

const NOTES = [
  { title: "検索精度の改善", body: "社内のRAGで試した。最後は税", tags: "ml,実験" },
  { title: "Ёлка в МОСКВЕ", body: "Купить билеты", tags: "Семья" },
  { title: "ＡＰＩ notes", body: "ｶﾀｶﾅ and 100% of snake_case", tags: "" },
  { title: "Quotes", body: `She said "it's fine" OR NOT (near) a*b in C#`, tags: null },
  { title: null, body: "1000 of snakeXcase\0after a NUL", tags: "ml" },
  { title: "Café in İstanbul", body: "за́мок, мой", tags: "" },
];

describe.each(["bare", "indexed"])("search in a %s file", (kind) => {
  async function searcher(notes) {
    const path = bareBase(notes);
    if (kind === "indexed") opened(path, { write: true });
    const call = await serveNotes(path);
    return (query, limit = undefined) => call("search_notes", { query, limit });
  }

  it.each([
    ["RAG 検索精度", [1]],
    ["検索精度　rag", [1]],
    ["精度", [1]],
    ["改善", [1]],
    ["税", [1]],
    ["москве елка", [2]],
    ["БИЛЕТ", [2]],
    ["api", [3]],
    ["ＲＡＧ", [1]],
    ["カタカナ", [3]],
    ["ml", [5, 1]],
    ["#実験", [1]],
    ["семья", [2]],
    ["%", [3]],
    ["100%", [3]],
    ["_", [3]],
    ["snake_case", [3]],
    [`"it's`, [4]],
    ['"', [4]],
    ["OR NOT (near) a*b", [4]],
    ["c#", [4]],
    ["after nul", [5]],
    ["rag билеты", []],
    ["cafe istanbul", [6]],
    ["CAFÉ замок", [6]],
    ["мои", []],
    ["zq", []],
  ])("%s finds %j", async (query, ids) => {
    const search = await searcher(NOTES);
    const text = await search(query);
    expect(text).not.toMatch(/^error/);
    expect(idsIn(text)).toEqual(ids);
  });

  it("puts hits in the title or tags first, then the newest, with an excerpt", async () => {
    const search = await searcher([
      { title: "Tax return", updated: "2020-01-01 00:00:00" },
      { title: "New", body: `${"Filler. ".repeat(50)}The tax is\ndue.`, updated: "2026-02-01 00:00:00" },
      { title: "Older", body: "tax", updated: "2025-01-01 00:00:00" },
    ]);
    const text = await search("tax");
    expect(idsIn(text)).toEqual([1, 2, 3]);
    expect(text).toMatch(/^2: New \(2026-02-01 00:00:00\) — ….{20,40}The tax is due\.$/m);
  });

  it("quotes the body as it was written", async () => {
    const search = await searcher([{ body: `${"㈱… ".repeat(90)}About 10² ｍ of ＣＡＢＬＥ.` }]);
    expect(await search("cable")).toMatch(/About 10² ｍ of ＣＡＢＬＥ\.$/);
  });

  it("looks past any number of notes that hold only pieces of the word", async () => {
    const decoys = Array.from({ length: 300 }, () => ({ body: "abc bcd" }));
    const search = await searcher([{ body: "abcd" }, ...decoys]);
    expect(idsIn(await search("abcd"))).toEqual([1]);
  });

  it("says what to try after an empty result, and which word is in no note", async () => {
    const text = await (await searcher(NOTES))("rag zebra");
    expect(text).toMatch(/fewer words.*list_recent_notes/);
    expect(text).toMatch(/no note at all: zebra$/);
  });
});

describe("the index", () => {
  it("never changes what a search finds", () => {
    const text = (maxLength) =>
      fc.string({ unit: fc.constantFrom(...'abAЁе検索ｶﾞ😀"%*# \n\0\u0301'), maxLength });
    const notes = fc.sample(fc.record({ title: text(6), body: text(40), tags: text(4) }), {
      seed: 1,
      numRuns: 80,
    });
    const bare = opened(bareBase(notes));
    const indexed = opened(bareBase(notes), { write: true });
    const found = (db, words) => searchNotes(db, words, 50).map(({ id }) => id);
    fc.assert(
      fc.property(text(5), (query) => {
        const words = queryWords(query);
        expect(found(indexed, words)).toEqual(found(bare, words));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it("does not hide what another program writes to the file", async () => {
    const path = bareBase([{ title: "first", body: "apples" }]);
    opened(path, { write: true });
    const call = await serveNotes(path);
    const other = openSqlite(path, "rwc");
    other.exec(
      "UPDATE notes SET body = 'pears'; INSERT INTO notes(title, body) VALUES ('second', 'more pears')",
    );
    other.close();
    expect(idsIn(await call("search_notes", { query: "pears" }))).toEqual([1, 2]);
    expect(idsIn(await call("search_notes", { query: "apples" }))).toEqual([]);
  });
});
