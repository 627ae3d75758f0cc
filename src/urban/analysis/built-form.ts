/** Square metres in each block. */
export type BuiltAreas = Record<"site" | "footprint" | "floor" | "living" | "nonLiving", Float64Array>;

type Density = Record<
  "fsi" | "gsi" | "mxi" | "l" | "osr" | "share_living" | "share_non_living",
  Float64Array
>;

const toShare = (value: number): number => Math.min(1, Math.max(0, value));

/** The Spacematrix indicators. An unbuilt block has NaN for ratios of built areas, and infinite open space. */
export function densityIndicators({ site, footprint, floor, living, nonLiving }: BuiltAreas): Density {
  return {
    fsi: floor.map((area, block) => area / site[block]!),
    gsi: footprint.map((area, block) => toShare(area / site[block]!)),
    mxi: living.map((area, block) => toShare(area / floor[block]!)),
    l: floor.map((area, block) => Math.max(1, area / footprint[block]!)),
    osr: floor.map((area, block) => (site[block]! - footprint[block]!) / area),
    share_living: living.map((area, block) => area / footprint[block]!),
    share_non_living: nonLiving.map((area, block) => area / footprint[block]!),
  };
}

/** The areas that the indicators imply. They differ from the input only where an indicator was clipped. */
export function developmentIndicators(areas: BuiltAreas): Record<string, Float64Array> {
  const { fsi, gsi, mxi } = densityIndicators(areas);
  const floor = fsi.map((value, block) => value * areas.site[block]!);
  const living = mxi.map((value, block) => (value || 0) * floor[block]!);
  return {
    build_floor_area: floor,
    footprint_area: gsi.map((value, block) => value * areas.site[block]!),
    living_area: living,
    non_living_area: floor.map((area, block) => area - living[block]!),
  };
}
