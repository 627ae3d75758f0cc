import fc from "fast-check";
import { expect, it } from "vitest";
import { timeStatistics } from "./matrix-statistics.js";
import { medianInPlace, minMax, quantile, sortedFinite } from "./statistics.js";

const time = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.double({ min: 1e-6, max: 1e6, noNaN: true }));

it("finds the medians that sorting finds", () => {
  const property = fc.property(fc.array(time, { minLength: 1, maxLength: 60 }), (times) => {
    const median = quantile(sortedFinite(Float64Array.from(times)), 0.5);
    expect(medianInPlace(Float64Array.from(times)) / median).toBeCloseTo(1, 12);
    expect(timeStatistics(Float64Array.from([0, Infinity, ...times])).median / median).toBeCloseTo(1, 12);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

it("scales a constant to zero, and counts no data as zero", () => {
  expect([...minMax(Float64Array.of(3, 3))]).toEqual([0, 0]);
  expect([...minMax(Float64Array.of(Number.NaN, 1, 4))]).toEqual([0, 0.25, 1]);
});
