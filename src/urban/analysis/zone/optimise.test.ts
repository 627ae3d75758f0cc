import fc from "fast-check";
import { expect, it } from "vitest";
import { street } from "../../../../test/support/street.js";
import { sum } from "../../../base/numbers.js";
import { seededRandom } from "../random.js";
import { optimiseZone } from "./optimise.js";
import { isAllowed, layoutOf, Scorer } from "./plan.js";
import { describeZone } from "./problem.js";
import { nextPoint } from "./tpe.js";

const BUDGET = { trials: 60, solves: 2000, seconds: 60, seed: 1 };

// Large enough that no block holds more than two, so that every plan can be tried.
const unit = fc.record({
  capacity: fc.integer({ min: 10, max: 400 }),
  siteArea: fc.integer({ min: 11_000, max: 30_000 }),
  buildFloorArea: fc.integer({ min: 0, max: 20_000 }),
});

const norm = (units) =>
  fc.record({
    demand: fc.integer({ min: 20, max: 150 }),
    accessibility: fc.constantFrom(5, 10),
    landUses: fc.constant(["residential"]),
    units: fc.array(unit, { minLength: units, maxLength: units }),
  });

const block = fc.record({
  people: fc.integer({ min: 0, max: 3000 }),
  floor: fc.integer({ min: 0, max: 30_000 }),
  a: fc.constantFrom(0, 0, 300),
  b: fc.constantFrom(0, 0, 100),
});

const zones = fc
  .tuple(
    fc.array(block, { minLength: 5, maxLength: 5 }),
    norm(2),
    norm(1),
    fc.constantFrom("infill", "redevelop"),
  )
  .map(([blocks, a, b, mode]) => {
    const city = street(blocks, { a, b });
    const services = [...city.services.values()].map((service, at) => ({ ...service, weight: 1 - 0.3 * at }));
    return describeZone(city, { blocks: [1, 3], services, mode, rounding: "up" });
  });

function bestOfAll(zone) {
  const counts = Array.from({ length: 27 }, (_, n) => [n % 3, Math.floor(n / 3) % 3, Math.floor(n / 9)]);
  const [first, second] = [0, 1].map((site) =>
    counts.map((count) => layoutOf(zone, site, count)).filter((layout) => isAllowed(zone, site, layout)),
  );
  const scorer = new Scorer(zone);
  return Math.max(...first.flatMap((a) => second.map((b) => scorer.score([a, b]).objective)));
}

it("returns an allowed plan with its own score, nearly always the optimum, under a bound that no plan beats", () => {
  let optimal = 0;
  const property = fc.property(zones, (zone) => {
    const { best, empty, upperBound } = optimiseZone(zone, BUDGET);
    const optimum = bestOfAll(zone);
    expect(best.plan.every((layout, site) => isAllowed(zone, site, layout))).toBe(true);
    expect(new Scorer(zone).score(best.plan).objective).toBe(best.objective);
    expect(best.objective).toBeGreaterThanOrEqual(empty.objective);
    if (best.objective > optimum - 1e-9) optimal++;
    expect(upperBound).toBeGreaterThanOrEqual(optimum);
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
  expect(optimal).toBeGreaterThanOrEqual(95);
});

it("repeats itself for a seed, and keeps to its budgets", () => {
  for (const zone of fc.sample(zones, { seed: 5, numRuns: 10 })) {
    expect(optimiseZone(zone, BUDGET)).toEqual(optimiseZone(zone, BUDGET));
    expect(optimiseZone(zone, { ...BUDGET, trials: 3 }).trials).toBeLessThanOrEqual(3);
    expect(optimiseZone(zone, { ...BUDGET, seconds: 0 }).trials).toBe(1);
  }
});

it("homes in on a peak that as many random points miss", () => {
  const trialAt = (point) => ({ point, score: -Math.hypot(...point.map((value) => value - 0.8)) });
  const missOf = (propose) =>
    sum(
      [1, 2, 3, 4, 5, 6, 7].map(seededRandom).map((random) => {
        const trials = [trialAt(new Float64Array(8).fill(0.5))];
        while (trials.length < 150) trials.push(trialAt(propose(trials, random)));
        return -Math.max(...trials.map(({ score }) => score));
      }),
    );
  expect(missOf(nextPoint)).toBeLessThan(0.6 * missOf((_, random) => new Float64Array(8).map(random)));
});
