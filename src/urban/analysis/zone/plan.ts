import { sum } from "../../../base/numbers.js";
import { type Provision, provide } from "../provision.js";
import type { Room } from "../room.js";
import { admits, newDemand, type Zone } from "./problem.js";

/** What one site gets: a count for each of the zone's options, and what follows from it. Never changed. */
export type Layout = { counts: number[]; places: number[]; free: Room };

/** A layout for each site. */
export type Plan = Layout[];

/** `provision` is each service's served share of its context's demand, and `objective` their weighted sum. */
export type Scored = { plan: Plan; objective: number; provision: number[] };

export function layoutOf(zone: Zone, site: number, counts: number[] = zone.options.map(() => 0)): Layout {
  const places = zone.contexts.map(() => 0);
  const free = { ...zone.sites[site]!.room };
  for (let option = 0; option < counts.length; option++) {
    const { service, unit } = zone.options[option]!;
    places[service]! += counts[option]! * unit.capacity;
    free.land -= counts[option]! * unit.siteArea;
    free.floor -= counts[option]! * unit.buildFloorArea;
  }
  return { counts, places, free };
}

export function emptyPlan(zone: Zone): Plan {
  return zone.sites.map((_, site) => layoutOf(zone, site));
}

export function withMore(zone: Zone, site: number, { counts }: Layout, option: number, more: number): Layout {
  return layoutOf(zone, site, counts.with(option, counts[option]! + more));
}

/** The most places of a service that a site may have while `freeFloor` is left for homes. */
export function mostPlaces(zone: Zone, site: number, service: number, freeFloor: number): number {
  const { norm, ceilings } = zone.contexts[service]!;
  return admits(zone.sites[site]!, norm)
    ? ceilings[site]! + newDemand(zone.sites[site]!, freeFloor, norm)
    : 0;
}

export function isAllowed(zone: Zone, site: number, { places, free }: Layout): boolean {
  return (
    free.land >= 0 &&
    free.floor >= 0 &&
    places.every((count, service) => count <= mostPlaces(zone, site, service, free.floor))
  );
}

/** Floor area given to one service takes homes away, which can leave another above its ceiling. Drops the excess. */
export function trimmed(zone: Zone, site: number, start: Layout): Layout {
  let layout = start;
  for (let service = 0; service < zone.contexts.length; service++) {
    for (;;) {
      const excess =
        layout.places[service]! - mostPlaces(zone, site, service, Math.max(0, layout.free.floor));
      if (excess <= 0) break;
      const { counts } = layout;
      const option = zone.options.findIndex((option, at) => option.service === service && counts[at]! > 0);
      // Half at a time, since the floor area that this frees raises the ceiling again.
      const surplus = Math.ceil(excess / zone.options[option]!.unit.capacity / 2);
      layout = withMore(zone, site, layout, option, -Math.min(counts[option]!, surplus));
    }
  }
  return layout;
}

/** Scores plans exactly. It solves a service again only for a change that it has not seen, and from its last solution. */
export class Scorer {
  solves = 0;
  private readonly zone: Zone;
  private readonly known = new Map<string, number>();
  private readonly latest: (Provision | undefined)[] = [];

  constructor(zone: Zone) {
    this.zone = zone;
  }

  score(plan: Plan): Scored {
    return this.scored(
      plan,
      this.zone.contexts.map((_, service) => this.provisionOf(plan, service)),
    );
  }

  /** The same plan with one site laid out anew. Most services are not touched by that, and keep their share. */
  rescore({ plan: before, provision }: Scored, site: number, layout: Layout): Scored {
    const { sites, contexts } = this.zone;
    const plan = before.with(site, layout);
    const was = before[site]!;
    const isTouched = (service: number): boolean => {
      const { norm } = contexts[service]!;
      return (
        layout.places[service] !== was.places[service] ||
        newDemand(sites[site]!, layout.free.floor, norm) !== newDemand(sites[site]!, was.free.floor, norm)
      );
    };
    return this.scored(
      plan,
      provision.map((share, service) => (isTouched(service) ? this.provisionOf(plan, service) : share)),
    );
  }

  private scored(plan: Plan, provision: number[]): Scored {
    const objective = sum(this.zone.contexts.map(({ weight }, service) => weight * provision[service]!));
    return { plan, provision, objective };
  }

  private provisionOf(plan: Plan, service: number): number {
    const { norm } = this.zone.contexts[service]!;
    const places = plan.map((layout) => layout.places[service]!);
    const needs = plan.map(({ free }, site) => newDemand(this.zone.sites[site]!, free.floor, norm));
    const key = `${service}/${places}/${needs}`;
    const share = this.known.get(key) ?? this.solve(service, places, needs);
    this.known.set(key, share);
    return share;
  }

  private solve(service: number, places: number[], needs: number[]): number {
    const { sites, contexts, mode } = this.zone;
    const context = contexts[service]!;
    const total = context.demand + sum(needs);
    // BlocksNet's rule for a context with nothing left to serve. Infill builds nothing just to satisfy it.
    if (total === context.served) return mode === "infill" || context.capacity + sum(places) > 0 ? 1 : 0;
    const demand = context.demandLeft.slice();
    const capacity = context.capacityLeft.slice();
    for (const site of sites.keys()) {
      demand[site]! += needs[site]!;
      capacity[site]! += places[site]!;
    }
    const provision = provide(
      context.travel,
      { demand, capacity, limit: context.norm.accessibility },
      this.latest[service],
    );
    this.latest[service] = provision;
    this.solves++;
    return (context.served + sum(provision.within)) / total;
  }
}
