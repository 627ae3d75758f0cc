import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadReferenceSolver, objectiveOf } from "../../../test/support/highs.js";
import { demandOf } from "./demand.js";
import { linksOf, provide, totalsOf } from "./provision.js";

const solveWithHighs = await loadReferenceSolver();
const LIMIT = 10;

const amounts = (size, max) =>
  fc
    .array(fc.oneof(fc.constant(0), fc.integer({ min: 1, max })), { minLength: size, maxLength: size })
    .map((values) => Float64Array.from(values));

/** Half the cases draw on so few values that nearly every optimum is tied and degenerate. */
const cases = fc.tuple(fc.integer({ min: 1, max: 28 }), fc.boolean()).chain(([size, tied]) => {
  const time = tied
    ? fc.constantFrom(0, 1, 1, 3, Infinity)
    : fc.integer({ min: 0, max: 2000 }).map((t) => t / 128);
  const market = fc.record({
    demand: amounts(size, tied ? 2 : 900),
    capacity: amounts(size, tied ? 3 : 2000),
    limit: fc.constant(LIMIT),
  });
  const minutes = fc.array(time, { minLength: size * size, maxLength: size * size });
  return fc.record({
    travel: minutes.map((times) => ({ size, minutes: Float64Array.from(times) })),
    market,
    other: market,
  });
});

const travelOf = (rows) => ({ size: rows.length, minutes: Float64Array.from(rows.flat()) });
const marketOf = (demand, capacity, depth) => ({
  demand: Float64Array.from(demand),
  capacity: Float64Array.from(capacity),
  limit: LIMIT,
  depth,
});

describe("provide", () => {
  it("is feasible, whole and as good as HiGHS", () => {
    const property = fc.property(cases, ({ travel, market }) => {
      const provision = provide(travel, market);
      const { objective } = solveWithHighs(travel, market);
      expect(Math.abs(objectiveOf(travel, provision) - objective)).toBeLessThanOrEqual(1e-9 * objective);
      expect(Math.min(...provision.demandLeft, ...provision.capacityLeft)).toBeGreaterThanOrEqual(0);
      expect(provision.rounds[0].shipments.amounts.every((x) => Number.isInteger(x) && x >= 0)).toBe(true);
      expect(
        linksOf(provision).every(({ from, to }) => travel.minutes[from * travel.size + to] <= LIMIT),
      ).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("gives the same flows from any earlier solution, ties included", () => {
    const property = fc.property(cases, fc.nat(), ({ travel, market, other }, changed) => {
      const deep = { ...market, depth: 2 };
      const similar = { ...deep, capacity: market.capacity.with(changed % travel.size, 5) };
      const cold = linksOf(provide(travel, deep));
      for (const start of [deep, similar, other, { ...other, limit: 2 }]) {
        expect(linksOf(provide(travel, deep, provide(travel, start)))).toEqual(cold);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });

  it("serves the most among tied optima", () => {
    // One trip of no time weighs as much as two trips of a minute.
    const travel = travelOf([
      [0, 99, 0, 1],
      [99, 0, 1, 99],
      [99, 99, 0, 99],
      [99, 99, 99, 0],
    ]);
    expect(totalsOf(provide(travel, marketOf([1, 1, 0, 0], [0, 0, 1, 1]))).within).toBe(2);
  });

  it("counts the limit as within, a later round as without, and never serves an unreachable block", () => {
    const travel = travelOf([
      [0, 1, 1, 1, 1],
      [10, 0, 1, 1, 1],
      [20, 1, 0, 1, 1],
      [Infinity, 1, 1, 0, 1],
      [1, 1, 1, 1, 0],
    ]);
    expect(totalsOf(provide(travel, marketOf([5, 5, 5, 5, 0], [100, 0, 0, 0, 0], 3)))).toMatchObject({
      strong: 0.5,
      weak: 0.75,
      full: 2,
      missing: 3,
      unserved: 2,
      capacityLeft: 85,
    });
  });
});

describe("demandOf", () => {
  it("rounds up without floating-point excess", () => {
    expect([...demandOf(Float64Array.of(0, 1, 700, 701), 10)]).toEqual([0, 1, 7, 8]);
    expect([...demandOf(Float64Array.of(50_000), 1.1)]).toEqual([55]);
  });

  it("rounds halves to even on request", () => {
    expect([...demandOf(Float64Array.of(250, 750, 1250), 2, "half_even")]).toEqual([0, 2, 2]);
  });
});
