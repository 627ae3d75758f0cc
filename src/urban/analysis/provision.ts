import { type Round, solveRound, type Travel } from "./round.js";

/** Places needed and offered in each block, the longest acceptable trip, and how many multiples of it to try. */
export type Market = { demand: Float64Array; capacity: Float64Array; limit: number; depth?: number };

/** Arrays run over blocks. `within` is demand served inside the limit, self-supply included. */
export type Provision = {
  market: Market;
  within: Float64Array;
  without: Float64Array;
  demandLeft: Float64Array;
  capacityLeft: Float64Array;
  rounds: Round[];
};

export type ProvisionTotals = {
  demand: number;
  capacity: number;
  within: number;
  without: number;
  capacityLeft: number;
  /** Shares of demand; NaN when there is none. */
  strong: number;
  weak: number;
  full: number;
  partial: number;
  /** Blocks with nothing served, including those that need nothing. */
  missing: number;
  /** Blocks with demand and nothing served. */
  unserved: number;
};

/**
 * Competitive provision: each block serves itself, then the rest compete for the places in reach.
 * `earlier`, a result on the same travel times, makes a similar market quicker to solve.
 */
export function provide(travel: Travel, market: Market, earlier?: Provision): Provision {
  const { size } = travel;
  const { demand, capacity, limit, depth = 1 } = market;
  const within = new Float64Array(size);
  const without = new Float64Array(size);
  const demandLeft = new Float64Array(size);
  const capacityLeft = new Float64Array(size);
  for (let block = 0; block < size; block++) {
    const places = Math.floor(capacity[block]!);
    const own = Math.min(demand[block]!, places);
    within[block] = own;
    demandLeft[block] = demand[block]! - own;
    capacityLeft[block] = places - own;
  }

  const rounds: Round[] = [];
  for (let step = 0; step < depth; step++) {
    const round = solveRound(travel, demandLeft, capacityLeft, limit * (step + 1), earlier?.rounds[step]);
    rounds.push(round);
    if (round.problem.sources.length === 0 || round.problem.sinks.length === 0) break;
    // An optimal round leaves no demand in reach of a free place, so later rounds are all beyond the limit.
    const served = step === 0 ? within : without;
    const { from, to, amounts } = round.shipments;
    for (let at = 0; at < amounts.length; at++) {
      served[from[at]!]! += amounts[at]!;
      demandLeft[from[at]!]! -= amounts[at]!;
      capacityLeft[to[at]!]! -= amounts[at]!;
    }
  }
  return { market, within, without, demandLeft, capacityLeft, rounds };
}

export function totalsOf(provision: Provision): ProvisionTotals {
  const needs = provision.market.demand;
  let demand = 0;
  let within = 0;
  let without = 0;
  let capacityLeft = 0;
  let full = 0;
  let partial = 0;
  let unserved = 0;
  for (let block = 0; block < needs.length; block++) {
    capacityLeft += provision.capacityLeft[block]!;
    const need = needs[block]!;
    if (need === 0) continue;
    const served = provision.within[block]!;
    demand += need;
    within += served;
    without += provision.without[block]!;
    if (served === need) full++;
    else if (served > 0) partial++;
    else unserved++;
  }
  return {
    demand,
    capacity: within + without + capacityLeft,
    within,
    without,
    capacityLeft,
    strong: within / demand,
    weak: (within + without) / demand,
    full,
    partial,
    missing: needs.length - full - partial,
    unserved,
  };
}

export type Link = { from: number; to: number; places: number };

/** Who goes where, by block position. Self-supply is not a link. */
export function linksOf({ rounds }: Provision): Link[] {
  return rounds
    .flatMap(({ shipments: { from, to, amounts } }) =>
      Array.from(amounts, (places, at) => ({ from: from[at]!, to: to[at]!, places })),
    )
    .filter(({ places }) => places > 0)
    .sort((a, b) => a.from - b.from || a.to - b.to);
}
