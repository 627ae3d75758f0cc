import fc from "fast-check";
import { expect, it } from "vitest";
import { pairedInterval, percentile } from "./statistics.js";

it("takes percentiles by nearest rank", () => {
  const values = [50, 15, 40, 20, 35];
  expect([5, 30, 40, 50, 95].map((percent) => percentile(values, percent))).toEqual([15, 20, 20, 35, 50]);
});

it("agrees with the textbook t interval where the padding is negligible", () => {
  // Student's sleep data, times 1,000: the published interval is 0.700 to 2.460.
  const { low, high } = pairedInterval([1200, 2400, 1300, 1300, 0, 1000, 1800, 800, 4600, 1400]);
  expect([Math.round(low), Math.round(high)]).toEqual([700, 2460]);
});

it("is not certain of a few equal differences", () => {
  expect(pairedInterval([1, 1]).low).toBeLessThan(0);
});

it.each([
  [5, 10, 10],
  [22, 15, 5],
  [22, 3, 0],
])(
  "covers the true difference of %i scenarios that win %i%% and lose %i%% of the time",
  (size, wins, losses) => {
    const outcome = fc.noBias(fc.nat(99)).map((draw) => (draw < wins ? 1 : draw < wins + losses ? -1 : 0));
    const samples = fc.sample(fc.array(outcome, { minLength: size, maxLength: size }), {
      seed: 1,
      numRuns: 1000,
    });
    const truth = (wins - losses) / 100;
    const covering = samples.map(pairedInterval).filter(({ low, high }) => low <= truth && truth <= high);
    expect(covering.length).toBeGreaterThanOrEqual(940);
  },
);
