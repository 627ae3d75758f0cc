import { expect, it } from "vitest";
import { differences, summarise } from "./metrics.js";

const claim = (status) => ({ status, grounded: ["confirmed", "derived"].includes(status) });

const run = (id, repeat, { statuses = [], ...rest } = {}) => ({
  id,
  repeat,
  success: true,
  input_tokens: 1000,
  output_tokens: 10,
  duration_s: 1,
  checks: [],
  tool_calls: [],
  groundedness: { claims: statuses.map(claim) },
  ...rest,
});

it("pools claims, leaving out those that the user stated", () => {
  const { metrics, ranges } = summarise("proxy", {}, [
    run("a", 1, { statuses: ["confirmed", "derived", "confirmed", "user_stated"] }),
    run("b", 1, { statuses: ["contradicted", "unavailable", "assumed"] }),
  ]);
  expect(metrics).toMatchObject({
    total_claims: 7,
    checkable_claims: 6,
    fabricated_claims: 2,
    groundedness_rate: 0.5,
  });
  expect(ranges).toBeUndefined();
});

it("gives the range of one repeat", () => {
  const failed = { success: false };
  const runs = [
    run("a", 1),
    run("b", 1),
    run("a", 2, failed),
    run("b", 2),
    run("a", 3, failed),
    run("b", 3, failed),
  ];
  const { metrics, ranges } = summarise("proxy", {}, runs);
  expect([metrics.successes, ranges.successes]).toEqual([3, { min: 0, max: 2 }]);
  expect(ranges.groundedness_rate).toBeUndefined();
});

it("grows no surer of a difference by repeating the same outcomes", () => {
  const compare = (repeats) => {
    const side = (outcome) =>
      Array.from({ length: repeats }, (_, repeat) =>
        [..."abcdefgh"].map((id) => run(id, repeat, outcome(id))),
      ).flat();
    return differences(
      side((id) => ({ success: id > "b" })),
      side(() => ({ input_tokens: 900 })),
    );
  };
  const [success, , tokens] = compare(5);
  expect(success).toEqual(compare(1)[0]);
  expect(success).toMatchObject({ difference: 0.25, method: "paired t over 8 scenarios" });
  expect(success.low).toBeLessThan(0);
  expect(tokens.difference).toBe(-100 * 8 * 5);
});

it("compares a lone scenario repeat by repeat, and one pair not at all", () => {
  const runs = [run("a", 1), run("a", 2)];
  expect(differences(runs, runs)[0].method).toBe("paired t over 2 repeats");
  expect(differences(runs, runs.slice(1))).toBeUndefined();
});
