export const LAND_USES = [
  "residential",
  "business",
  "recreation",
  "industrial",
  "transport",
  "special",
  "agriculture",
] as const;

export type LandUse = (typeof LAND_USES)[number];

/** One size in which a facility can be built. Areas are in square metres. */
export type Unit = { capacity: number; siteArea: number; buildFloorArea: number };

export type Norm = {
  /** Places per 1,000 residents. */
  demand: number;
  /** The longest acceptable trip, in minutes. */
  accessibility: number;
  /** Where the service may be built. */
  landUses: LandUse[];
  units: Unit[];
};

/** A kind of facility that the blocks, the norms or both know. */
export type Service = {
  name: string;
  nameRu?: string;
  /** Other names for it, in any language. */
  aliases: string[];
  norm?: Norm;
  /** Places in each block. Absent when the data says nothing, which is not the same as zero. */
  capacity?: Float64Array;
  /** Facilities in each block. */
  count?: Float64Array;
};

/**
 * Outlines in metres. Block `b` owns polygons `blockStarts[b]` up to `blockStarts[b + 1]`; polygons own
 * rings, and rings own points, in the same way. Point `p` is `xy[2p], xy[2p + 1]`. A polygon's first ring is
 * its shell and the rest are holes. A ring ends on its first point.
 */
export type Outlines = {
  xy: Float64Array;
  ringStarts: Uint32Array;
  polygonStarts: Uint32Array;
  blockStarts: Uint32Array;
};

/** The metric plane of the outlines. `definition` is for proj4, and absent when the file gave none. */
export type Crs = { name: string; definition?: string };

/**
 * The trip from block `i` to block `j` takes `minutes[i * size + j]`; `Infinity` means unreachable.
 * Single precision unless that would change a value. The memory is shared, so threads need no copy.
 */
export type Minutes = Float32Array | Float64Array;

/** Something about the data that every result must repeat. */
export type Note = {
  code: "made_up" | "times_estimated" | "times_doubtful" | "file_chosen";
  en: string;
  ru: string;
};

/** Plain data, never changed after loading. Arrays run over blocks by position, not by id. */
export type City = {
  name: string;
  size: number;
  ids: number[];
  positionOf: Map<number, number>;
  population: Float64Array;
  landUse: (LandUse | null)[];
  /** Square metres, measured from the outline. */
  siteArea: Float64Array;
  centroidX: Float64Array;
  centroidY: Float64Array;
  /** Square metres, NaN for an empty cell. Absent when the file has no such column. */
  footprintArea?: Float64Array;
  buildFloorArea?: Float64Array;
  livingArea?: Float64Array;
  nonLivingArea?: Float64Array;
  /** The file's remaining columns, by lower-case name. */
  attributes: Map<string, (number | string | null)[]>;
  /** By name, in alphabetical order. */
  services: Map<string, Service>;
  outlines: Outlines;
  crs: Crs;
  minutes: Minutes;
  notes: Note[];
};

/** The matrix grows with the square of this: 900 MB in single precision. */
export const MAX_BLOCKS = 15_000;

/** A block's polygons, each a list of rings, each a view of `x, y` pairs. */
export function polygonsOf(outlines: Outlines, block: number): Float64Array[][] {
  const { xy, ringStarts, polygonStarts, blockStarts } = outlines;
  const polygons: Float64Array[][] = [];
  for (let polygon = blockStarts[block]!; polygon < blockStarts[block + 1]!; polygon++) {
    const rings: Float64Array[] = [];
    for (let ring = polygonStarts[polygon]!; ring < polygonStarts[polygon + 1]!; ring++) {
      rings.push(xy.subarray(2 * ringStarts[ring]!, 2 * ringStarts[ring + 1]!));
    }
    polygons.push(rings);
  }
  return polygons;
}
