import { sum } from "../../../base/numbers.js";
import { fits } from "../room.js";
import { type Layout, layoutOf, mostPlaces, type Plan, trimmed, withMore } from "./plan.js";
import { newDemand, type Zone } from "./problem.js";

/** What steers one site's greedy choices, as factors: its turn, its price of land, each service, each option. */
type Leanings = { turn: number; landPrice: number; services: Float64Array; options: Float64Array };

const widthOf = ({ contexts, options }: Zone): number => 2 + contexts.length + options.length;

/** The dimension of the points that `greedyPlan` takes. */
export function leaningCount(zone: Zone): number {
  return zone.sites.length * widthOf(zone);
}

/** A coordinate of 0.5 is neutral, and the ends of 0…1 multiply or divide by about 20. */
function leaningsOf(zone: Zone, point: Float64Array, site: number): Leanings {
  const width = widthOf(zone);
  const factors = point
    .subarray(site * width, (site + 1) * width)
    .map((value) => Math.exp(6 * (value - 0.5)));
  const split = 2 + zone.contexts.length;
  return {
    turn: factors[0]!,
    landPrice: factors[1]!,
    services: factors.subarray(2, split),
    options: factors.subarray(split),
  };
}

/** Adding and trimming can chase each other, so a site's steps are capped. */
const MAX_STEPS = 400;

/** What a site's greedy filling knows of each service. */
type Outlook = { worth: number; unmet: number; spare: number };

/** A plan within every limit: site by site, the units that serve most for the room that they take. */
export function greedyPlan(zone: Zone, point: Float64Array): Plan {
  const { sites, contexts } = zone;
  const leanings = sites.map((_, site) => leaningsOf(zone, point, site));
  const unmet = contexts.map(({ demandLeft }) => demandLeft.slice());
  const spare = contexts.map(({ capacityLeft }) => capacityLeft.slice());
  const worth = contexts.map(
    ({ weight, demand, norm }) =>
      weight / (1 + demand + sum(sites.map((site) => newDemand(site, site.room.floor, norm)))),
  );
  // Cramped sites go first, while there is still a choice of what to put there.
  const turn = sites.map(({ room }, site) => (room.land + room.floor) * leanings[site]!.turn);
  const plan: Plan = [];
  for (const site of [...sites.keys()].sort((a, b) => turn[a]! - turn[b]!)) {
    const outlooks = contexts.map((context, service) => ({
      worth: worth[service]! * leanings[site]!.services[service]!,
      unmet: sum(context.needy[site]!.map((block) => unmet[service]![block]!)),
      spare: sum(context.spare[site]!.map((block) => spare[service]![block]!)),
    }));
    const layout = fill(zone, site, outlooks, leanings[site]!);
    plan[site] = layout;
    for (const [service, context] of contexts.entries()) {
      const surplus = layout.places[service]! - newDemand(sites[site]!, layout.free.floor, context.norm);
      if (surplus > 0) take(unmet[service]!, context.needy[site]!, surplus);
      else take(spare[service]!, context.spare[site]!, -surplus);
    }
  }
  return plan;
}

/** In proportion, since only the exact solve knows who gets the places. */
function take(amounts: Float64Array, blocks: number[], taken: number): void {
  const kept = Math.max(0, 1 - taken / sum(blocks.map((block) => amounts[block]!))) || 0;
  for (const block of blocks) amounts[block]! *= kept;
}

function fill(
  zone: Zone,
  site: number,
  outlooks: Outlook[],
  { landPrice, options: liking }: Leanings,
): Layout {
  let layout = layoutOf(zone, site);
  for (let step = 0; step < MAX_STEPS; step++) {
    const { places, free } = layout;
    const needs = outlooks.map(({ unmet, spare }, service) => {
      const own = newDemand(zone.sites[site]!, free.floor, zone.contexts[service]!.norm);
      return own + (unmet >= 1 ? unmet : -spare) - places[service]!;
    });
    let best = -1;
    let bestValue = 0;
    for (let option = 0; option < zone.options.length; option++) {
      const { service, unit } = zone.options[option]!;
      if (needs[service]! < 0.5 || !fits(unit, free)) continue;
      const cost = (landPrice * unit.siteArea) / (free.land + 1) + unit.buildFloorArea / (free.floor + 1);
      const value =
        (liking[option]! * outlooks[service]!.worth * Math.min(unit.capacity, needs[service]!)) /
        (cost + 1e-12);
      if (value <= bestValue) continue;
      if (
        places[service]! + unit.capacity >
        mostPlaces(zone, site, service, free.floor - unit.buildFloorArea)
      )
        continue;
      best = option;
      bestValue = value;
    }
    if (best < 0) break;
    // Half of what is wanted and fits at a time, so that a vast site takes few steps.
    const { service, unit } = zone.options[best]!;
    const most = Math.min(
      needs[service]! / unit.capacity,
      (free.land + 1) / unit.siteArea,
      (free.floor + 1) / unit.buildFloorArea,
    );
    layout = trimmed(zone, site, withMore(zone, site, layout, best, Math.max(1, Math.floor(most / 2))));
  }
  return layout;
}
