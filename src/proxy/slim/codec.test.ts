import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { describeWithShared, shared } from "../../../test/support/needs.js";
import { isObject } from "../../base/json.js";
import { loadTokenCounter } from "../../catalog/tokens.js";
import { loadProfile } from "../profile.js";
import { slimJson } from "./codec.js";

const hash = (seed) => createHash("sha1").update(String(seed)).digest("hex");
const rowsOf = (count, row) => Array.from({ length: count }, (_, index) => row(index));
const slimValue = (value, rules) => JSON.parse(slimJson(JSON.stringify(value), "test", rules).text);

/** Reads a slim result as its note tells a model to, sharing no code with the codec. */
function restore({ text, originals }) {
  const merge = (common, row) => {
    for (const [key, value] of Object.entries(common)) {
      if (key.endsWith("[*]")) for (const inner of row[key.slice(0, -3)]) merge(value, inner);
      else if (Object.hasOwn(row, key)) merge(value, row[key]);
      else row[key] = structuredClone(value);
    }
  };
  const read = (value) => {
    if (typeof value === "string" && /^§test\d+$/.test(value)) return JSON.parse(originals[value.slice(5)]);
    if (Array.isArray(value)) return value.map(read);
    if (!isObject(value)) return value;
    const fields = Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, read(inner)]));
    for (const list of Object.keys(fields).filter((key) => `${key}[*]` in fields)) {
      for (const row of fields[list]) merge(fields[`${list}[*]`], row);
      delete fields[`${list}[*]`];
    }
    return fields;
  };
  const { _slim, ...body } = read(JSON.parse(text));
  return body._rows ?? body;
}

describe("the round trip", () => {
  it("restores any JSON", () => {
    const key = fc.constantFrom("id", "name", "rows", "x_ref", "photo", "price", 'a"b', "");
    const scalar = fc.constantFrom(
      null,
      false,
      0,
      1.5,
      "",
      "Köln \\ \n ☃",
      hash(1),
      hash(2),
      `https://a.example/${hash(3)}.png`,
    );
    const record = (inner) => fc.dictionary(key, inner, { maxKeys: 5, noNullPrototype: true });
    const { value, rows } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        scalar,
        fc.array(tie("value"), { maxLength: 3 }),
        record(tie("value")),
        tie("rows"),
      ),
      // Variations on one row, as real lists are.
      rows: fc
        .tuple(record(tie("value")), fc.array(record(scalar), { minLength: 2, maxLength: 5 }))
        .map(([base, changes]) => changes.map((change) => ({ ...base, ...change }))),
    }));
    const alike = fc
      .array(rows, { minLength: 3, maxLength: 4 })
      .map((lists) =>
        lists.map((list) => ({ inner: { list: list.map((row) => ({ ...row, kind: "same" })) } })),
      );
    const seen = { slimmed: 0, hoisted: 0, nested: 0 };
    fc.assert(
      fc.property(fc.oneof(rows, alike, record(value)), fc.constantFrom(0, 2), (original, indent) => {
        const text = JSON.stringify(original, null, indent);
        const slimmed = slimJson(text, "test");
        if (!slimmed) return;
        expect(restore(slimmed)).toEqual(original);
        expect(slimmed.originals[0]).toBe(text);
        seen.slimmed++;
        if (slimmed.text.includes('[*]":')) seen.hoisted++;
        if (slimmed.text.includes('{"inner":{"list[*]"')) seen.nested++;
      }),
      { seed: 8, numRuns: 600 },
    );
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
  });

  it("keeps numbers digit for digit", () => {
    const numbers = ["9007199254740993123", "9007199254740993124", "1.10", "1e400", "-0.0"];
    const text = `[${numbers.map((number) => `{"n":${number},"id":"${hash(number)}"}`)}]`;
    for (const number of numbers) expect(slimJson(text, "test").text).toContain(`"n":${number},`);
  });

  it("leaves equal rows as they are, since empty rows would read as no data", () => {
    const rows = rowsOf(5, () => ({ status: "ok", region: "eu-west-1" }));
    expect(slimValue({ rows, ballast: rowsOf(20, hash) }).rows).toEqual(rows);
  });

  it("loses no filled field of mostly-null rows, and keeps null apart from absent", () => {
    const rows = rowsOf(12, (index) => ({
      index,
      first: null,
      second: null,
      third: null,
      rare: null,
      gone: null,
    }));
    rows[3].rare = 0;
    delete rows[5].gone;
    const slim = slimValue({ rows });
    expect(slim["rows[*]"]).toEqual({ first: null, second: null, third: null });
    expect(slim.rows.slice(3, 6)).toEqual([
      { index: 3, rare: 0, gone: null },
      { index: 4, rare: null, gone: null },
      { index: 5, rare: null },
    ]);
  });
});

describe("handles", () => {
  const ballast = rowsOf(20, hash);
  const shown = (key, value, rules = {}, beside = {}) =>
    slimValue({ [key]: value, ballast, ...beside }, rules)[key];

  it.each([
    ["id", "98355f9f-d15a-4f66-8ccd-2889d5b92a4b"],
    ["blob", Buffer.from(hash(1), "hex").toString("base64")],
    ["next_cursor", "page:two;of:the-results-by-date"],
    ["cover", `https://cdn.example/${hash(2)}.jpg?w=500`],
    ["details_ref", { kind: "train", station: 2004001, key: hash(3), other: hash(4) }],
  ])("stand for an opaque %s", (key, value) => {
    expect(shown(key, value)).toBe("§test1");
  });

  it.each([
    ["checkout_url", `https://shop.example/pay?hash=${hash(1)}`],
    ["file", `/var/cache/${hash(2)}`],
    ["name", hash(3)],
    ["tracking_number", "1Z999AA10123456784X9B7C3D2"],
    ["slug", "grand_hotel_on_the_old_market_square_2024"],
    ["departs", "2026-08-25T00:12:00.000000+03:00"],
    ["account", "40817810099910004312000001"],
    [
      "head_ref",
      {
        name: "feature/only-here",
        message: "A branch that nothing else in the result names",
        protected: true,
      },
    ],
  ])("never stand for a %s that someone may read", (key, value) => {
    expect(shown(key, value)).toEqual(value);
  });

  it("follow a profile's lists", () => {
    expect(shown("ticket", { price: 5 }, { opaque: ["ticket"] })).toBe("§test1");
    expect(shown("sha", hash(99), { keep: ["sha"] })).toBe(hash(99));
  });

  it("never hide a number that would be rounded in a later call", () => {
    const text = `{"ticket":{"id":9007199254740993123},"ballast":${JSON.stringify(ballast)}}`;
    expect(slimJson(text, "test", { opaque: ["ticket"] }).text).toContain('{"id":9007199254740993123}');
  });
});

const hashes = JSON.stringify(rowsOf(20, hash));

it.each([
  ["is not JSON", `# Guide\n${hashes}`],
  ["is cut short", hashes.slice(0, -1)],
  ["would not shrink", `{"id":"${hash(1)}"}`],
  ["repeats a key", `{"a":${hashes},"a":1}`],
  ["has a key like ours", `{"a[*]":${hashes}}`],
  ["holds text like a handle", `{"a":${hashes},"b":"§test1"}`],
  ["is nested without end", `${"[".repeat(5000)}${hashes}${"]".repeat(5000)}`],
])("leaves alone a result that %s", (_why, text) => {
  expect(slimJson(text, "test")).toBeUndefined();
});

describeWithShared("on Tutu's recorded replies", () => {
  const replies = () =>
    readdirSync(shared("tutu/recordings"), { recursive: true })
      .filter((file) => file.endsWith(".json") && !file.startsWith("_meta"))
      .map((file) => JSON.parse(readFileSync(shared(`tutu/recordings/${file}`), "utf8")).result.text)
      .filter((text) => text.startsWith("{"));

  it.each(["with", "without"])(
    "cuts two fifths of the tokens and loses nothing, %s the profile",
    async (how) => {
      const rules = how === "with" ? (await loadProfile("tutu")).slim : {};
      const count = await loadTokenCounter();
      const total = { whole: 0, slim: 0 };
      for (const text of replies()) {
        const slimmed = slimJson(text, "test", rules);
        total.whole += count(text);
        total.slim += count(slimmed?.text ?? text);
        if (!slimmed) continue;
        expect(restore(slimmed)).toEqual(JSON.parse(text));
        const spoken = text.match(
          /"(amount|name|departure_at|arrival_at|checkout_url|search_results_url)":("[^"]*"|[\d.]+)/g,
        );
        expect([...new Set(spoken)].filter((field) => !slimmed.text.includes(field))).toEqual([]);
      }
      expect(total.slim / total.whole).toBeLessThan(0.6);
    },
  );
});
