import type { Unit } from "../city/model.js";
import type { OnProgress } from "./progress.js";
import { type Provision, provide, totalsOf } from "./provision.js";
import { fits, type Room, roomAfter } from "./room.js";
import type { Travel } from "./round.js";
import { createScout, type Prospects } from "./site-scout.js";

export type Facility = { block: number; unit: Unit };

export type SiteRequest = {
  travel: Travel;
  baseline: Provision;
  units: Unit[];
  /** The blocks where the service may go. */
  rooms: Map<number, Room>;
  /** The most facilities and the most places to add; one of them may be infinite. */
  count: number;
  places: number;
  /** Stop once this much demand is served. */
  enough: number;
  onProgress?: OnProgress;
};

/** Facilities, with the exact provision that they lead to. */
export type Siting = {
  facilities: Facility[];
  provision: Provision;
  within: number;
  unserved: number;
  /** How many of the facilities stand in blocks that have nothing today. */
  inNeed: number;
  places: number;
};

/** The search's effort, in arcs and blocks visited. Counting work and not time keeps it repeatable. */
const WORK = 4e7;
const LEAST_SHORTLIST = 3;
/** A budget of places is spread over about this many facilities at most, when larger units allow it. */
const SPREAD = 30;
export const MAX_FACILITIES = 300;

/** Positive when `a` is better: more served, then fewer blocks left with nothing, then a site in such a block. */
const compare = (a: Siting, b: Siting): number =>
  a.within - b.within || b.unserved - a.unserved || a.inNeed - b.inNeed || b.places - a.places;

/**
 * Adds facilities one at a time, then tries to move each. Cheap estimates only pick the shortlist: every choice
 * rests on an exact solve, since a new facility also draws people who were already served.
 */
export function searchSites(request: SiteRequest): Siting & { solves: number } {
  const search = new SiteSearch(request);
  const starts = [search.build(Infinity)];
  if (request.places < Infinity) starts.push(search.build(Math.min(request.count, SPREAD)));
  const best = starts.reduce((a, b) => (compare(a, b) >= 0 ? a : b));
  return { ...search.relocate(best), solves: search.solves };
}

class SiteSearch {
  solves = 0;
  private readonly request: SiteRequest;
  private readonly units: Unit[];
  private readonly scout: (provision: Provision) => Prospects;
  private readonly empty: Siting;
  private readonly affordable: number;
  private readonly shortlist: number;

  constructor(request: SiteRequest) {
    const { travel, baseline, count, places } = request;
    this.request = request;
    // Of two units of one size, the one with a plot of its own leaves floor area for others.
    this.units = request.units.toSorted((a, b) => a.capacity - b.capacity || b.siteArea - a.siteArea);
    this.scout = createScout(travel, baseline.market.limit);
    this.empty = this.describe([], baseline);
    this.affordable = WORK / (baseline.rounds[0]!.problem.arcs.heads.length + 4 * travel.size);
    const facilities = Math.min(count, SPREAD, Math.ceil(places / this.units[0]!.capacity));
    const steps = (places < Infinity ? 3 : 2) * facilities - 1;
    this.shortlist = Math.max(LEAST_SHORTLIST, Math.floor(this.affordable / steps));
  }

  /** Greedy. With a finite `spread`, it sizes units so as to share the budget among that many facilities. */
  build(spread: number): Siting {
    const { count, places, enough } = this.request;
    let siting = this.empty;
    while (siting.facilities.length < Math.min(count, MAX_FACILITIES) && siting.within < enough) {
      const left = places - siting.places;
      const size = spread === Infinity ? left : left / Math.max(1, spread - siting.facilities.length);
      const next = this.extend(siting, size, places < Infinity && (count === Infinity || spread < Infinity));
      if (!next) break;
      siting = next;
    }
    return siting;
  }

  /** Takes each facility out and puts back the best one, which may be elsewhere, of another size, or none. */
  relocate(start: Siting): Siting {
    let best = start;
    const movable = start.facilities.length > 1 || this.request.places < Infinity ? start.facilities : [];
    for (const facility of movable.slice(-SPREAD)) {
      const without = this.solve(
        best.facilities.filter((other) => other !== facility),
        best,
      );
      const needless = without.within >= Math.min(best.within, this.request.enough);
      const moved = needless ? without : this.extend(without, Infinity, false);
      if (moved && (needless || compare(moved, best) > 0)) best = moved;
    }
    return best;
  }

  /** The best addition of about `size` places, by gain or, when `thrifty`, by gain for each place. */
  private extend(siting: Siting, size: number, thrifty: boolean): Siting | undefined {
    const yieldOf = (next: Siting): number => (next.within - siting.within) / (next.places - siting.places);
    let best: Siting | undefined;
    const consider = (facility: Facility): void => {
      const next = this.solve([...siting.facilities, facility], siting);
      if (next.within <= siting.within) return;
      if (
        !best ||
        ((thrifty && Math.min(1, yieldOf(next)) - Math.min(1, yieldOf(best))) || compare(next, best)) > 0
      ) {
        best = next;
      }
    };
    const candidates = this.candidates(siting, size, thrifty);
    for (const [rank, facility] of candidates.entries()) {
      if (rank >= this.shortlist * (best ? 1 : 3)) break;
      consider(facility);
    }
    const chosen = best?.facilities.at(-1);
    if (chosen) {
      for (const unit of this.unitsFor(siting, chosen.block)) {
        const differs = unit.capacity !== chosen.unit.capacity;
        if (differs && unit.capacity <= size) consider({ block: chosen.block, unit });
      }
    }
    return best;
  }

  /** For each block the unit that suits the need in reach, then the largest; the most promising first. */
  private candidates(siting: Siting, size: number, thrifty: boolean): Facility[] {
    const { unmet, pull } = this.scout(siting.provision);
    const ranked = [...this.request.rooms.keys()].flatMap((block) => {
      const units = this.unitsFor(siting, block);
      const largest = units.find((unit) => unit.capacity >= size) ?? units.at(-1);
      if (!largest) return [];
      const wanted = Math.min(size, unmet[block]!);
      const filled = thrifty
        ? (units.findLast((unit) => unit.capacity <= unmet[block]!) ?? units[0]!)
        : largest;
      const enough = units.find((unit) => unit.capacity >= wanted) ?? largest;
      const suited = filled.capacity < enough.capacity ? filled : enough;
      const gain = Math.min(suited.capacity, unmet[block]!);
      const choices = thrifty || suited.capacity === largest.capacity ? [suited] : [suited, largest];
      return choices.map((choice, second) => ({
        block,
        unit: units.find((unit) => unit.capacity === choice.capacity)!,
        gain: second ? gain / 2 : gain,
        use: thrifty ? gain / choice.capacity : 0,
        inNeed: Number(hasNothing(siting.provision, block)),
      }));
    });
    return ranked
      .sort(
        (a, b) => b.use - a.use || b.gain - a.gain || b.inNeed - a.inNeed || pull[b.block]! - pull[a.block]!,
      )
      .map(({ block, unit }) => ({ block, unit }));
  }

  private unitsFor({ facilities, places }: Siting, block: number): Unit[] {
    let room = this.request.rooms.get(block)!;
    for (const facility of facilities) if (facility.block === block) room = roomAfter(room, facility.unit);
    return this.units.filter((unit) => fits(unit, room) && places + unit.capacity <= this.request.places);
  }

  private solve(facilities: Facility[], similar: Siting): Siting {
    const { travel, baseline, onProgress } = this.request;
    this.solves++;
    onProgress?.(Math.min(1, this.solves / this.affordable));
    const capacity = baseline.market.capacity.slice();
    for (const { block, unit } of facilities) capacity[block]! += unit.capacity;
    return this.describe(facilities, provide(travel, { ...baseline.market, capacity }, similar.provision));
  }

  private describe(facilities: Facility[], provision: Provision): Siting {
    const { within, unserved } = totalsOf(provision);
    const blocks = new Set(facilities.map(({ block }) => block));
    return {
      facilities,
      provision,
      within,
      unserved,
      inNeed: [...blocks].filter((block) => hasNothing(this.request.baseline, block)).length,
      places: facilities.reduce((total, { unit }) => total + unit.capacity, 0),
    };
  }
}

function hasNothing({ market, within }: Provision, block: number): boolean {
  return market.demand[block]! > 0 && within[block] === 0;
}
