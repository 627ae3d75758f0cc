import { minMax } from "./statistics.js";

/** For each type of service, its facilities in each block. */
export type Counts = Float64Array[];

export function totalCount(size: number, counts: Counts): Float64Array {
  return new Float64Array(size).map((_, block) => counts.reduce((total, count) => total + count[block]!, 0));
}

export function shannonDiversity(size: number, counts: Counts): Float64Array {
  return totalCount(size, counts).map((total, block) =>
    counts.reduce((entropy, count) => {
      const share = count[block]! / total;
      return share > 0 ? entropy - share * Math.log(share) : entropy;
    }, 0),
  );
}

/** Blocks with both types over blocks with either; on the diagonal, with several over with any. NaN for none. */
export function collocation(counts: Counts): number[][] {
  const present = counts.map((count) => [...count.keys()].filter((block) => count[block]! > 0));
  return present.map((blocks, row) =>
    counts.map((other, column) => {
      if (row === column) return blocks.filter((block) => other[block]! > 1).length / blocks.length;
      const both = blocks.filter((block) => other[block]! > 0).length;
      return both / (blocks.length + present[column]!.length - both);
    }),
  );
}

export function servicesCentrality(
  connectivity: Float64Array,
  diversity: Float64Array,
  density: Float64Array,
): Float64Array {
  const parts = [connectivity, diversity, density].map(minMax);
  return connectivity.map(
    (_, block) => parts.reduce((total, part) => total + part[block]!, 0) / parts.length,
  );
}

export function populationCentrality(population: Float64Array, degree: Float64Array): Float64Array {
  const links = minMax(degree);
  return minMax(minMax(population).map((residents, block) => (1 + residents) * (1 + links[block]!)));
}
