import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { tempDir } from "../../test/support/cli.js";
import { loadSuite, playOf, selectScenarios, VARIANTS } from "./suite.js";

function write(text) {
  const path = join(tempDir(), "mine.yaml");
  writeFileSync(path, text);
  return path;
}

const scenario = (rest = "checks: [used_find]") =>
  `scenarios:\n  - id: one\n    request: Find it.\n    ${rest}\n`;
const dated = (text) => `today: 2026-10-01\n${text}`;

it("needs only a date and a scenario, and finds a profile beside the suite", async () => {
  const path = write(dated(`profile: rules.yaml\n${scenario()}`));
  expect(await loadSuite(path)).toMatchObject({ name: "mine", profile: join(dirname(path), "rules.yaml") });
});

it.each([
  [scenario(), /line 1: today/],
  [`today: 2026-02-31\n${scenario()}`, /line 1: today: must be a date/],
  [`version: 2\nrubric: {}\n${scenario()}`, /version: is newer than this Plumbline reads/],
  [dated(scenario("checks: [constructor]")), /line 5: .*"constructor" is not under the suite's checks/],
  [dated(scenario("checks: [min_grounded_prize_1]")), /min_grounded_KIND_N/],
  [dated(scenario("checks: []")), /line 5: scenarios.0.checks/],
  [
    dated(`${scenario()}  - { id: one, request: Again., checks: [used_find] }`),
    /line 6: .*"one" is used twice/,
  ],
  [
    dated(scenario("checks: [used_find]\n    script: { answer: Hi., fails: [used_fnd] }")),
    /"used_fnd" is expected to fail/,
  ],
  [dated(`checks:\n  odd: { says: "/(/" }\n${scenario()}`), /line 3: .*Invalid regular expression/],
  [dated(`checks:\n  odd: { with: { a: 1 } }\n${scenario()}`), /line 3: .*needs says, never_says or calls/],
])("names the line and the cause of a mistake: %#", async (text, message) => {
  await expect(loadSuite(write(text))).rejects.toThrow(message);
});

it.each(["demo", "tutu"])("has a script for every scenario of %s", async (name) => {
  const { scenarios } = await loadSuite(name);
  expect(scenarios.filter((one) => VARIANTS.some((variant) => !playOf(one, variant).answer))).toEqual([]);
});

it("selects by id and by domain, and refuses an empty selection", async () => {
  const suite = await loadSuite("tutu");
  expect(selectScenarios(suite, {})).toHaveLength(22);
  expect(selectScenarios(suite, { domains: ["bus", "avia"] }).map(({ id }) => id)).toEqual([
    "avia_basic",
    "bus_basic",
  ]);
  expect(() => selectScenarios(suite, { scenarios: ["nope"] })).toThrow('no scenario "nope"');
  expect(() => selectScenarios(suite, { scenarios: ["bus_basic"], domains: ["rail"] })).toThrow(
    "None of those",
  );
});
