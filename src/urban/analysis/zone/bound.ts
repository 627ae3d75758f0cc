import { sum } from "../../../base/numbers.js";
import { fits, type Room } from "../room.js";
import { anyOptimum, type Transport, WEIGHT_BUDGET } from "../transport.js";
import { admits, type Context, newDemand, type Zone } from "./problem.js";

const ITERATIONS = 80;
/** A multiple of Polyak's step, which would close the gap to a known score. It shrinks to nothing over the iterations. */
const FIRST_STRIDE = 1.5;
/** Covers the rounding of sums of doubles. */
const MARGIN = 1e-10;

/**
 * A score that no plan can beat. Units may be built in fractions, every place goes where it helps most, and new
 * residents count as served. Room is priced instead of limited (a Lagrangian relaxation): any prices give a true
 * bound, and subgradient steps towards `known`, the score of some plan, look for prices that give a low one.
 */
export function upperBound(zone: Zone, known: number): number {
  let bound = sum(zone.contexts.map(({ weight }) => weight));
  let prices = zone.sites.map(() => ({ land: 0, floor: 0 }));
  const networks = zone.contexts.map(networkOf);
  for (let step = 0; step < ITERATIONS && bound > known + 2 * MARGIN; step++) {
    const { value, overuse } = relax(zone, networks, prices);
    bound = Math.min(bound, value + MARGIN);
    const slope = overuse.map(({ land, floor }, site) => ({
      land: prices[site]!.land > 0 ? land : Math.max(0, land),
      floor: prices[site]!.floor > 0 ? floor : Math.max(0, floor),
    }));
    const steepness = sum(slope.map(({ land, floor }) => land * land + floor * floor));
    if (steepness === 0) break;
    const stride = (FIRST_STRIDE * (1 - step / ITERATIONS) * (value - known)) / steepness;
    prices = prices.map(({ land, floor }, site) => ({
      land: Math.max(0, land + stride * slope[site]!.land),
      floor: Math.max(0, floor + stride * slope[site]!.floor),
    }));
  }
  return bound;
}

/** `prices` are for the whole of a site's land and floor area, and `overuse` is in the same shares. */
function relax(zone: Zone, networks: Network[], prices: Room[]): { value: number; overuse: Room[] } {
  const overuse = prices.map(() => ({ land: -1, floor: -1 }));
  let value = sum(prices.map(({ land, floor }) => land + floor));
  for (const [service, context] of zone.contexts.entries()) {
    const { weight, norm, demand, served } = context;
    const total = demand + sum(zone.sites.map((site) => newDemand(site, site.room.floor, norm)));
    const worth = total > 0 ? weight / total : 0;
    const offers = zone.sites.map((_, site) => cheapestPlace(zone, context, site, prices[site]!));
    const profits = offers.map((offer) => (offer ? worth - offer.price : 0));
    const { places, profit } = bestPlaces(
      networks[service]!,
      profits,
      offers.map((offer) => offer?.most ?? 0),
    );
    value += weight - worth * (demand - served) + profit;
    for (const [site, offer] of offers.entries()) {
      overuse[site]!.land += places[site]! * (offer?.land ?? 0);
      overuse[site]!.floor += places[site]! * (offer?.floor ?? 0);
    }
  }
  return { value, overuse };
}

/** The shares of a site that one place takes, their price, and the most places that the site could hold. */
type Offer = Room & { price: number; most: number };

function cheapestPlace(
  zone: Zone,
  { norm, ceilings }: Context,
  site: number,
  prices: Room,
): Offer | undefined {
  const { room } = zone.sites[site]!;
  if (!admits(zone.sites[site]!, norm)) return undefined;
  const units = norm.units.filter((unit) => fits(unit, room));
  const alone = units.map(({ capacity, siteArea, buildFloorArea }) => {
    const count = Math.min(
      siteArea ? room.land / siteArea : Infinity,
      buildFloorArea ? room.floor / buildFloorArea : Infinity,
    );
    return capacity * Math.floor(count);
  });
  const most = Math.min(ceilings[site]!, sum(alone));
  return units
    .map(({ capacity, siteArea, buildFloorArea }) => {
      const land = siteArea && siteArea / room.land / capacity;
      const floor = buildFloorArea && buildFloorArea / room.floor / capacity;
      return { land, floor, price: land * prices.land + floor * prices.floor, most };
    })
    .sort((a, b) => a.price - b.price)[0];
}

/** Who could serve whom. The sites are the first nodes; their amounts and the arcs' weights are left to fill in. */
type Network = Omit<Transport, "sources">;

/** Blocks in need that reach the same sites are one sink, as nothing here tells them apart. */
function networkOf({ needy, demandLeft }: Context): Network {
  const reached = new Map<number, number[]>();
  for (const [site, blocks] of needy.entries()) {
    for (const block of blocks) reached.set(block, [...(reached.get(block) ?? []), site]);
  }
  const amounts = needy.map(() => 0);
  const headsOf = needy.map((): number[] => []);
  const sinks = new Map<string, number>();
  for (const [block, sites] of reached) {
    const key = sites.join();
    if (!sinks.has(key)) {
      for (const site of sites) headsOf[site]!.push(amounts.length);
      sinks.set(key, amounts.length);
      amounts.push(0);
    }
    amounts[sinks.get(key)!]! += demandLeft[block]!;
  }
  const starts = new Int32Array(amounts.length);
  const ends = new Int32Array(amounts.length);
  for (const [site, { length }] of headsOf.entries()) {
    starts[site] = ends[site - 1] ?? 0;
    ends[site] = starts[site] + length;
  }
  const heads = Uint16Array.from(headsOf.flat());
  return {
    sinks: Uint16Array.from(sinks.values()),
    amounts: Float64Array.from(amounts),
    arcs: { starts, ends, heads, weights: new Float64Array(heads.length) },
  };
}

/** The most profitable way for the sites to serve unmet demand: a transportation problem, with profits rounded up. */
function bestPlaces(
  network: Network,
  profits: number[],
  most: number[],
): { places: number[]; profit: number } {
  const { amounts, arcs } = network;
  const open = [...profits.keys()].filter((site) => profits[site]! > 0 && most[site]! >= 1);
  const scale = WEIGHT_BUDGET / 2 / sum(open.map((site) => profits[site]!));
  const weightOf = (site: number): number => Math.ceil(profits[site]! * scale);
  for (const site of open) {
    amounts[site] = Math.floor(most[site]!);
    arcs.weights.fill(weightOf(site), arcs.starts[site], arcs.ends[site]);
  }
  const { from, amounts: flows } = anyOptimum({ ...network, sources: Uint16Array.from(open) });
  const places = profits.map(() => 0);
  for (const [at, site] of from.entries()) places[site]! += flows[at]!;
  return { places, profit: sum(open.map((site) => (places[site]! * weightOf(site)) / scale)) };
}
