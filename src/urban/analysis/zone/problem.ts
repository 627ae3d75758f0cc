import { sum } from "../../../base/numbers.js";
import type { City, LandUse, Norm, Unit } from "../../city/model.js";
import { demandOf, type Rounding } from "../demand.js";
import { provide } from "../provision.js";
import { permits, type Room, roomLeft, roomWhenCleared } from "../room.js";
import type { Travel } from "../round.js";

export const ZONE_MODES = ["infill", "redevelop"] as const;

export type ZoneRequest = {
  blocks: number[];
  services: { name: string; weight: number; norm: Norm; capacity: Float64Array }[];
  mode: (typeof ZONE_MODES)[number];
  /** Without it, redevelopment is residential and infill keeps each block's own use. */
  landUse?: LandUse;
  rounding: Rounding;
};

/** Where `housing` is set, the floor area that services leave unused becomes homes. */
export type Site = { block: number; landUse: LandUse | null; room: Room; housing: boolean };

/** One service's baseline among the blocks that can reach the zone. */
export type Context = {
  name: string;
  weight: number;
  norm: Norm;
  demand: number;
  served: number;
  capacity: number;
  /** The only blocks that a plan can affect, numbered anew: the sites in order, then the needy and spare ones. */
  travel: Travel;
  demandLeft: Float64Array;
  capacityLeft: Float64Array;
  /** By site: the blocks with unmet demand that reach it, and those with free places that it reaches. */
  needy: number[][];
  spare: number[][];
  /** By site: the most places that it may get, beyond those for its new residents. */
  ceilings: number[];
};

/** A catalogue unit of the service at that index of `contexts`. */
export type Option = { service: number; unit: Unit };

export type Zone = {
  mode: ZoneRequest["mode"];
  sites: Site[];
  contexts: Context[];
  options: Option[];
};

/** Services that no site permits are left out. */
export function describeZone(city: City, request: ZoneRequest): Zone {
  const sites = request.blocks.map((block) => siteOf(city, block, request));
  const contexts = request.services
    .filter(({ norm }) => norm.units.length > 0 && sites.some((site) => admits(site, norm)))
    .map((service) => contextOf(city, request, sites, service));
  const options = contexts.flatMap(({ norm }, service) => norm.units.map((unit) => ({ service, unit })));
  return { mode: request.mode, sites, contexts, options };
}

export function admits({ landUse }: Site, norm: Norm): boolean {
  return landUse !== null && permits(norm, landUse);
}

function siteOf(city: City, block: number, { mode, landUse: chosen }: ZoneRequest): Site {
  if (mode === "redevelop") {
    const landUse = chosen ?? "residential";
    return {
      block,
      landUse,
      room: roomWhenCleared(city, block, landUse),
      housing: landUse === "residential",
    };
  }
  const landUse = chosen ?? city.landUse[block] ?? null;
  return {
    block,
    landUse,
    room: landUse ? roomLeft(city, block, landUse) : { land: 0, floor: 0 },
    housing: false,
  };
}

function contextOf(
  city: City,
  request: ZoneRequest,
  sites: Site[],
  service: ZoneRequest["services"][number],
): Context {
  const { name, weight, norm } = service;
  const standing = (values: Float64Array): Float64Array =>
    values.map((value, block) =>
      request.mode === "redevelop" && request.blocks.includes(block) ? 0 : value,
    );
  const demand = demandOf(standing(city.population), norm.demand, request.rounding);
  const capacity = standing(service.capacity);
  const baseline = provide(city, { demand, capacity, limit: norm.accessibility });

  const reaches = (from: number, to: number): boolean =>
    from === to || city.minutes[from * city.size + to]! <= norm.accessibility;
  const blocks = [...demand.keys()].filter((block) => request.blocks.some((site) => reaches(block, site)));
  const total = (values: Float64Array): number => sum(blocks.map((block) => values[block]!));
  // No unmet demand is in reach of a free place, so only new residents can use those outside the zone.
  const isSpare = (block: number): boolean =>
    baseline.capacityLeft[block]! > 0 && sites.some((site) => site.housing && reaches(site.block, block));
  const affected = [
    ...new Set([
      ...request.blocks,
      ...blocks.filter((block) => baseline.demandLeft[block] || isSpare(block)),
    ]),
  ];
  const demandLeft = Float64Array.from(affected, (block) => baseline.demandLeft[block]!);
  const capacityLeft = Float64Array.from(affected, (block) => baseline.capacityLeft[block]!);
  const nodes = [...affected.keys()];
  const needy = request.blocks.map((site) =>
    nodes.filter((at) => demandLeft[at] && reaches(affected[at]!, site)),
  );
  return {
    name,
    weight,
    norm,
    demand: total(demand),
    served: total(baseline.within),
    capacity: total(capacity),
    travel: travelAmong(city, affected),
    demandLeft,
    capacityLeft,
    needy,
    spare: request.blocks.map((site) =>
      nodes.filter((at) => capacityLeft[at] && reaches(site, affected[at]!)),
    ),
    ceilings: needy.map((near) => ceilingOf(sum(near.map((at) => demandLeft[at]!)), norm.units)),
  };
}

/** A search solves thousands of times, and each solve takes time for every block that it is shown. */
function travelAmong(city: Travel, blocks: number[]): Travel {
  const size = blocks.length;
  const minutes = new (city.minutes instanceof Float32Array ? Float32Array : Float64Array)(size * size);
  for (let from = 0; from < size; from++) {
    const row = blocks[from]! * city.size;
    for (let to = 0; to < size; to++) minutes[from * size + to] = city.minutes[row + blocks[to]!]!;
  }
  return { size, minutes };
}

function ceilingOf(unmet: number, units: Unit[]): number {
  const sizes = units.map(({ capacity }) => capacity).sort((a, b) => a - b);
  return unmet + (sizes.find((size) => size >= unmet) ?? sizes.at(-1)!);
}

// Services are taken to be 30% of what is built, and a resident to need 25 m².
const HOMES_PER_FREE_METRE = 1 / 0.3 - 1;
const METRES_PER_RESIDENT = 25;

export function newResidents(site: Site, freeFloor: number): number {
  return site.housing ? Math.floor((freeFloor * HOMES_PER_FREE_METRE) / METRES_PER_RESIDENT) : 0;
}

export function newDemand(site: Site, freeFloor: number, norm: Norm): number {
  return site.housing
    ? Math.floor((freeFloor * HOMES_PER_FREE_METRE * norm.demand) / (1000 * METRES_PER_RESIDENT))
    : 0;
}
