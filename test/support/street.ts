const SIDE = 200;

export const SCHOOL = {
  demand: 100,
  accessibility: 10,
  landUses: ["residential"],
  units: [
    { capacity: 50, siteArea: 5000, buildFloorArea: 500 },
    { capacity: 200, siteArea: 15_000, buildFloorArea: 2000 },
  ],
};

/**
 * A city small enough to work out by hand: square blocks of four hectares in a row, five minutes apart, with ids
 * 10, 20, 30… Each row of `blocks` is `{ people, use, floor }` and places by service.
 */
export function street(blocks, norms = { school: SCHOOL }) {
  const size = blocks.length;
  const column = (value) => Float64Array.from(blocks, value);
  const ids = blocks.map((_, at) => 10 * (at + 1));
  const steps = (by) => Uint32Array.from({ length: size + 1 }, (_, at) => by * at);
  const corners = (at) => [at, 0, at + 1, 0, at + 1, 1, at, 1, at, 0].map((value) => value * SIDE);
  const serviceOf = ([name, norm]) => {
    const capacity = column((block) => block[name] ?? 0);
    return [name, { name, aliases: [], norm, capacity, count: capacity.map(Math.sign) }];
  };
  return {
    name: "street",
    size,
    ids,
    positionOf: new Map(ids.map((id, at) => [id, at])),
    population: column(({ people = 0 }) => people),
    landUse: blocks.map(({ use = "residential" }) => use),
    siteArea: column(() => SIDE * SIDE),
    centroidX: column((_, at) => (at + 0.5) * SIDE),
    centroidY: column(() => SIDE / 2),
    buildFloorArea: column(({ floor = 0 }) => floor),
    attributes: new Map(),
    services: new Map(Object.entries(norms).map(serviceOf)),
    outlines: {
      xy: Float64Array.from(blocks.flatMap((_, at) => corners(at))),
      ringStarts: steps(5),
      polygonStarts: steps(1),
      blockStarts: steps(1),
    },
    crs: { name: "EPSG:32631", definition: "EPSG:32631" },
    minutes: Float32Array.from(
      { length: size * size },
      (_, at) => 5 * Math.abs(Math.floor(at / size) - (at % size)),
    ),
    notes: [],
  };
}
