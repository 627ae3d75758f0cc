import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeWithShared, shared } from "../../test/support/needs.js";
import { estimateTokens, loadTokenCounter } from "./tokens.js";

const count = await loadTokenCounter();

it("counts o200k tokens", () => {
  expect(count("")).toBe(0);
  expect(count("Hello, world!")).toBe(4);
});

it("counts the spelling of a special token as ordinary text", () => {
  expect(count("<|endoftext|>")).toBeGreaterThan(1);
});

it.each([
  "Search the trains on sale between two cities on one day, with times, operators and fares.",
  "Найди самый дешёвый поезд из Петербурга в Москву на завтра и пришли ссылку на оплату.",
  "キーワードでノートを検索し、題名と更新日を一行ずつ返します。本文は返しません。",
])("estimates within a third: %s", (text) => {
  expect(Math.abs(estimateTokens(text) / count(text) - 1)).toBeLessThan(1 / 3);
});

describeWithShared("on real catalogs", () => {
  it("estimates within a tenth", () => {
    for (const file of readdirSync(shared("catalogs"))) {
      const text = JSON.stringify(JSON.parse(readFileSync(shared(`catalogs/${file}`), "utf8")).tools);
      expect(Math.abs(estimateTokens(text) / count(text) - 1), file).toBeLessThan(0.1);
    }
  });
});
