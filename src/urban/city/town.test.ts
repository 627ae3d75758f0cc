import fc from "fast-check";
import { expect, it } from "vitest";
import { generateTown } from "./town.js";

const total = (values) => values.reduce((sum, value) => sum + value, 0);

it("is the same for one seed and different for another", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => generateTown({ blocks: 80, seed }));
  expect(again.outlines).toEqual(first.outlines);
  expect(again.services).toEqual(first.services);
  expect(other.population).not.toEqual(first.population);
});

it("has residents, land and lawful facilities at any size", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 400 }), fc.nat(), (blocks, seed) => {
      const town = generateTown({ blocks, seed });
      expect(town.ids).toHaveLength(blocks);
      expect(total(town.population)).toBeGreaterThan(0);
      expect(Math.min(...town.siteArea)).toBeGreaterThan(1000);
      for (const { capacity, norm } of town.services.values()) {
        expect(
          capacity.every((places, block) => places === 0 || norm.landUses.includes(town.landUse[block])),
        ).toBe(true);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

it("is short of schools, and says that it is made up", () => {
  const { services, population, notes } = generateTown();
  expect(total(services.get("school").capacity)).toBeLessThan(total(population) * 0.12);
  expect(notes[0].en).toContain("made up");
});

it("refuses a size past the limit", () => {
  expect(() => generateTown({ blocks: 1e6 })).toThrow("the limit is 15,000");
});
