import type { LandUse, Norm, Service } from "../model.js";

export type NormedService = Pick<Service, "name" | "nameRu" | "aliases" | "norm">;

type Size = [capacity: number, siteArea: number, buildFloorArea: number];

const BUILT_UP: LandUse[] = ["residential", "business"];
const OPEN_AIR: LandUse[] = [...BUILT_UP, "recreation"];

function normed(
  name: string,
  demand: number,
  accessibility: number,
  landUses: LandUse[],
  sizes: Size[],
): NormedService {
  const units = sizes.map(([capacity, siteArea, buildFloorArea]) => ({ capacity, siteArea, buildFloorArea }));
  const norm: Norm = { demand, accessibility, landUses, units };
  return { name, aliases: [], norm };
}

/** The unit sizes are round, plausible figures, not a building code. One with no land is a ground-floor tenant. */
export const BUILT_IN_NORMS: NormedService[] = [
  normed("school", 120, 15, BUILT_UP, [
    [275, 14_000, 4000],
    [550, 22_000, 7500],
    [825, 28_000, 11_000],
    [1100, 34_000, 14_000],
  ]),
  normed("kindergarten", 61, 7, BUILT_UP, [
    [50, 0, 600],
    [120, 4500, 1800],
    [220, 7700, 3200],
    [320, 10_500, 4500],
  ]),
  normed("polyclinic", 13, 10, BUILT_UP, [
    [40, 0, 450],
    [150, 3000, 2000],
    [400, 5000, 5000],
  ]),
  normed(
    "hospital",
    9,
    60,
    [...BUILT_UP, "special"],
    [
      [100, 20_000, 9000],
      [300, 42_000, 25_000],
      [600, 66_000, 48_000],
    ],
  ),
  normed("pharmacy", 15, 15, BUILT_UP, [
    [20, 0, 50],
    [50, 0, 110],
    [100, 400, 200],
  ]),
  normed("convenience", 180, 5, BUILT_UP, [
    [60, 0, 90],
    [150, 0, 220],
    [350, 900, 480],
  ]),
  normed("supermarket", 600, 15, BUILT_UP, [
    [800, 0, 1100],
    [2000, 5000, 2700],
    [5000, 13_000, 6500],
  ]),
  normed("pitch", 10, 60, OPEN_AIR, [
    [10, 200, 0],
    [25, 500, 0],
    [50, 1000, 0],
    [100, 2000, 0],
  ]),
  normed("playground", 2, 5, OPEN_AIR, [
    [2, 120, 0],
    [5, 280, 0],
    [12, 600, 0],
  ]),
  normed("park", 150, 30, OPEN_AIR, [
    [200, 5000, 0],
    [1000, 24_000, 0],
    [4000, 90_000, 0],
  ]),
  normed("swimming_pool", 8, 30, OPEN_AIR, [
    [40, 2500, 1400],
    [100, 5000, 3200],
    [220, 9000, 6500],
  ]),
  normed("cafe", 25, 15, OPEN_AIR, [
    [20, 0, 70],
    [50, 0, 160],
    [100, 800, 320],
  ]),
  normed(
    "bus_stop",
    20,
    6,
    [...OPEN_AIR, "industrial", "transport"],
    [
      [25, 30, 0],
      [60, 70, 0],
    ],
  ),
];
