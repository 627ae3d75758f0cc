import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { lintServer } from "../lint.js";
import { RULES } from "./index.js";

const findingsOf = (rule, example) =>
  lintServer(example, { preset: "strict" }).filter((finding) => finding.rule === rule.id);

const titled = (examples) =>
  examples.map((example) => [example.caption ?? JSON.stringify(example.tools[0]).slice(0, 140), example]);

describe.each(RULES.map((rule) => [rule.id, rule]))("%s", (_id, rule) => {
  it.each(titled(rule.bad))("reports %s", (_title, example) => {
    expect(findingsOf(rule, example)).not.toEqual([]);
  });

  it.each(titled(rule.good))("accepts %s", (_title, example) => {
    expect(findingsOf(rule, example)).toEqual([]);
  });
});

it("lists every rule file in the index, under the file's name", () => {
  const files = readdirSync(import.meta.dirname)
    .map((file) => file.replace(/\.ts$/, ""))
    .filter((name) => !["index", "examples", "rules.test"].includes(name));
  expect(RULES.map(({ id }) => id).sort()).toEqual(files.sort());
});
