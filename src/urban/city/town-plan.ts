import type { LandUse } from "./model.js";

/** `remoteness` runs from 0 at the centre to 1 at the edge of town. */
export type Plot = { corners: number[][]; landUse: LandUse; remoteness: number };

type Random = () => number;

/** A smooth random surface over the street grid, roughly between -1 and 1. */
type Field = (column: number, row: number) => number;

const STREET_SPACING = 260;
const ORIGIN = [500_000, 3_300_000] as const;

function smoothField(wavelength: number, random: Random): Field {
  const waves = Array.from({ length: 5 }, () => {
    const heading = random() * 2 * Math.PI;
    const frequency = ((0.6 + random()) * 2 * Math.PI) / wavelength;
    return {
      east: Math.cos(heading) * frequency,
      north: Math.sin(heading) * frequency,
      phase: random() * 2 * Math.PI,
    };
  });
  return (column, row) =>
    waves.reduce((sum, wave) => sum + Math.sin(wave.east * column + wave.north * row + wave.phase), 0) / 3;
}

/** Where streets cross: a grid that bends, is jostled a little, and widens toward the outskirts. */
function streetCorners(radius: number, random: Random): (column: number, row: number) => number[] {
  const [bendEast, bendNorth] = [smoothField(22, random), smoothField(22, random)];
  const [jostleEast, jostleNorth] = [smoothField(2.3, random), smoothField(2.3, random)];
  return (column, row) => {
    const spacing = STREET_SPACING * (0.8 + (0.35 * Math.hypot(column, row)) / radius);
    return [
      ORIGIN[0] + spacing * (column + 0.9 * bendEast(column, row) + 0.17 * jostleEast(column, row)),
      ORIGIN[1] + spacing * (row + 0.9 * bendNorth(column, row) + 0.17 * jostleNorth(column, row)),
    ];
  };
}

function zoning(
  radius: number,
  random: Random,
): (column: number, row: number, remoteness: number) => LandUse {
  const [meander, industry, greenery] = [
    smoothField(18, random),
    smoothField(13, random),
    smoothField(7, random),
  ];
  return (column, row, remoteness) => {
    const chance = random();
    if (remoteness === 0) return "residential";
    if (Math.abs(row - 0.3 * radius - 2.5 * meander(column, 0)) < 0.6) return "recreation";
    if (remoteness < 0.3 && chance < 0.65 - remoteness) return "business";
    if (remoteness > 0.85 && greenery(column, row) > 0) return "agriculture";
    if (remoteness > 0.45 && industry(column, row) > 0.55) return chance < 0.15 ? "transport" : "industrial";
    if (greenery(column, row) > 0.75) return "recreation";
    if (chance > 0.98) return "special";
    return chance > 0.92 ? "business" : "residential";
  };
}

/** The cells of a street grid that lie nearest its centre, within a ragged edge, from north-west to south-east. */
export function layOutPlots(count: number, random: Random): Plot[] {
  const radius = Math.sqrt(count / Math.PI);
  const reach = Math.ceil(1.6 * radius) + 1;
  const raggedness = smoothField(1.4 * radius + 3, random);
  const cells: { column: number; row: number; distance: number }[] = [];
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      cells.push({
        column,
        row,
        distance: Math.hypot(column / 1.15, row) * (1 + 0.16 * raggedness(column, row)),
      });
    }
  }
  const kept = cells.sort((a, b) => a.distance - b.distance).slice(0, count);
  const edge = kept.at(-1)!.distance || 1;
  const corner = streetCorners(radius, random);
  const landUseAt = zoning(radius, random);
  return kept
    .sort((a, b) => b.row - a.row || a.column - b.column)
    .map(({ column, row, distance }) => ({
      corners: [
        corner(column, row),
        corner(column + 1, row),
        corner(column + 1, row + 1),
        corner(column, row + 1),
      ],
      landUse: landUseAt(column, row, distance / edge),
      remoteness: distance / edge,
    }));
}
