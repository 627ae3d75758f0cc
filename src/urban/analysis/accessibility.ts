import type { Travel } from "./round.js";
import { medianInPlace, ratio } from "./statistics.js";

export const STATISTICS = ["mean", "median", "max", "area"] as const;

export type Statistic = (typeof STATISTICS)[number];

export type Trips = {
  statistic: Statistic;
  /** Trips from each block, or else to it. */
  out: boolean;
  /** The other ends of the trips. */
  blocks: number[];
  siteArea: Float64Array;
};

/**
 * Minutes between each block and the others. A median counts an unreachable block as infinitely far. The rest leave
 * it out, or one island would make every value infinite; a block cut off from most others is itself infinitely far.
 */
export function accessibility(
  { size, minutes }: Travel,
  { statistic, out, blocks, siteArea }: Trips,
): { minutes: Float64Array; unreachable: Float64Array } {
  const result = { minutes: new Float64Array(size), unreachable: new Float64Array(size) };
  const times = new Float64Array(blocks.length);
  const weights = Float64Array.from(blocks, (block) => (statistic === "area" ? siteArea[block]! : 1));
  const [ownStride, otherStride] = out ? [size, 1] : [1, size];
  for (let block = 0; block < size; block++) {
    let unreachable = 0;
    let total = 0;
    let weight = 0;
    let longest = 0;
    for (let at = 0; at < times.length; at++) {
      const time = minutes[block * ownStride + blocks[at]! * otherStride]!;
      times[at] = time;
      if (time === Infinity) {
        unreachable++;
        continue;
      }
      total += time * weights[at]!;
      weight += weights[at]!;
      if (time > longest) longest = time;
    }
    result.unreachable[block] = unreachable;
    if (2 * unreachable >= times.length) result.minutes[block] = Infinity;
    else if (statistic === "median") result.minutes[block] = medianInPlace(times);
    else result.minutes[block] = statistic === "max" ? longest : total / weight;
  }
  return result;
}

/** Minutes from each block to the closest of `facilities`, and which that is: infinity and -1 if none is in reach. */
export function nearest(
  { size, minutes }: Travel,
  facilities: number[],
): { minutes: Float64Array; block: Int32Array } {
  const result = { minutes: new Float64Array(size).fill(Infinity), block: new Int32Array(size).fill(-1) };
  for (let from = 0; from < size; from++) {
    for (const to of facilities) {
      const time = minutes[from * size + to]!;
      if (time < result.minutes[from]!) {
        result.minutes[from] = time;
        result.block[from] = to;
      }
    }
  }
  return result;
}

export type SharedProvision = Record<
  "capacityWithin" | "populationWithin" | "provision" | "load",
  Float64Array
>;

/** Provision without competition: the places that a block can reach, and the residents who can reach it. */
export function sharedProvision(
  { size, minutes }: Travel,
  population: Float64Array,
  capacity: Float64Array,
  limit: number,
): SharedProvision {
  const capacityWithin = new Float64Array(size);
  const populationWithin = new Float64Array(size);
  for (let from = 0; from < size; from++) {
    for (let to = 0; to < size; to++) {
      if (minutes[from * size + to]! > limit) continue;
      capacityWithin[from]! += capacity[to]!;
      populationWithin[to]! += population[from]!;
    }
  }
  return {
    capacityWithin,
    populationWithin,
    provision: ratio(capacityWithin, population),
    load: ratio(populationWithin, capacity),
  };
}
