import { Basis } from "./basis.js";

/** Node `n` owns the arcs from `starts[n]` up to `ends[n]`. Sixteen bits hold any block's position. */
export type Arcs = { starts: Int32Array; ends: Int32Array; heads: Uint16Array; weights: Float64Array };

/**
 * Ship whole amounts from sources to sinks for the greatest total weight; nobody has to ship or fill everything.
 * Weights are positive whole numbers, and the largest at each sink (or source) add up to at most `WEIGHT_BUDGET`.
 */
export type Transport = {
  sources: Uint16Array;
  sinks: Uint16Array;
  /** By node: what a source has, or what a sink can take. Positive for both. */
  amounts: Float64Array;
  arcs: Arcs;
};

/** The arcs of an optimal tree, leaves first. Some carry nothing. */
export type Shipments = { from: Uint16Array; to: Uint16Array; amounts: Float64Array };

/** Keeps every potential and every sum of them a whole number that a double holds exactly. */
export const WEIGHT_BUDGET = 2 ** 51;

/**
 * The network simplex method, in exact arithmetic. Where several optima tie it returns the one that ships most,
 * and always the same one, so `earlier`, the answer to a similar problem, changes the time and never the result.
 */
export function solveTransport(problem: Transport, earlier?: Shipments): Shipments {
  const basis = optimalBasis(problem, earlier);
  breakTies(basis, problem);
  return shipmentsOf(basis, problem);
}

/** Much quicker where most optima tie, for a caller that needs only the total weight. */
export function anyOptimum(problem: Transport): Shipments {
  return shipmentsOf(optimalBasis(problem), problem);
}

function optimalBasis(problem: Transport, earlier?: Shipments): Basis {
  const basis = firstBasis(problem, earlier);
  improve(basis, problem, problem.arcs, new Float64Array(basis.root));
  return basis;
}

/** Fills the earlier arcs, then each source's heaviest. Every step uses a node up, so the arcs form a tree. */
function firstBasis({ sources, sinks, amounts, arcs }: Transport, earlier?: Shipments): Basis {
  const { starts, ends, heads, weights } = arcs;
  const isSource = new Uint8Array(amounts.length);
  for (let at = 0; at < sources.length; at++) isSource[sources[at]!] = 1;
  const basis = new Basis(isSource);
  const left = amounts.slice();
  const weightAbove = new Float64Array(amounts.length);
  // A node that is used up gets a potential that no arc can outweigh.
  const usedUp = new Float64Array(amounts.length);

  const fill = (source: number, arc: number): void => {
    const sink = heads[arc]!;
    const child = left[sink]! <= left[source]! ? sink : source;
    const parent = child === sink ? source : sink;
    basis.attach(child, parent, left[child]!);
    left[parent]! -= left[child]!;
    weightAbove[child] = weights[arc]!;
    usedUp[child] = -Infinity;
  };

  for (let at = 0; earlier && at < earlier.from.length; at++) {
    const source = earlier.from[at]!;
    const sink = earlier.to[at]!;
    if (!isSource[source] || usedUp[source] || usedUp[sink] || !left[sink]) continue;
    const arc = heads.indexOf(sink, starts[source]);
    if (arc >= 0 && arc < ends[source]!) fill(source, arc);
  }
  for (const source of largestFirst(sources, amounts)) {
    while (!usedUp[source]) {
      const arc = left[source] ? bestArc(heads, weights, usedUp, starts[source]!, ends[source]!, 0) : -1;
      if (arc < 0) {
        basis.attach(source, basis.root, left[source]!);
        break;
      }
      fill(source, arc);
    }
  }
  for (let at = 0; at < sinks.length; at++) {
    const sink = sinks[at]!;
    if (!usedUp[sink]) basis.attach(sink, basis.root, left[sink]!);
  }
  basis.price(weightAbove);
  return basis;
}

/** Sorts packed numbers, since a typed array sorts far faster without a comparator. */
function largestFirst(nodes: Uint16Array, amounts: Float64Array): Uint16Array {
  const keys = new Float64Array(nodes.length);
  for (let at = 0; at < nodes.length; at++) {
    keys[at] = Math.min(amounts[nodes[at]!]!, 2 ** 36) * 2 ** 16 + nodes[at]!;
  }
  return new Uint16Array(keys.sort().reverse());
}

/** The arc whose weight and head's potential add up to the most, if that beats `floor`; otherwise -1. */
function bestArc(
  heads: Uint16Array,
  weights: Float64Array,
  potential: Float64Array,
  start: number,
  end: number,
  floor: number,
): number {
  let best = -1;
  let most = floor;
  for (let arc = start; arc < end; arc++) {
    const value = weights[arc]! + potential[heads[arc]!]!;
    if (value > most) {
      most = value;
      best = arc;
    }
  }
  return best;
}

/** Pivots on each node's most profitable arc in turn, until none is. `idle` weighs a node's arc to the root. */
function improve(basis: Basis, { sources, sinks }: Transport, arcs: Arcs, idle: Float64Array): void {
  for (let pivots = 1; pivots > 0; ) {
    pivots = 0;
    for (let at = 0; at < sources.length; at++) pivots += improveSource(basis, sources[at]!, arcs, idle);
    for (let at = 0; at < sinks.length; at++) {
      const sink = sinks[at]!;
      const gain = idle[sink]! + basis.potential[sink]!;
      if (gain > 0) {
        basis.pivot(basis.root, sink, gain);
        pivots++;
      }
    }
  }
}

function improveSource(basis: Basis, source: number, arcs: Arcs, idle: Float64Array): number {
  const { potential } = basis;
  const { heads, weights } = arcs;
  const floor = Math.max(potential[source]!, idle[source]!);
  const arc = bestArc(heads, weights, potential, arcs.starts[source]!, arcs.ends[source]!, floor);
  const head = arc < 0 ? basis.root : heads[arc]!;
  const gain = (arc < 0 ? floor : weights[arc]! + potential[head]!) - potential[source]!;
  if (gain <= 0) return 0;
  basis.pivot(source, head, gain);
  return 1;
}

/** The optima are exactly the flows on arcs that neither gain nor lose, so solve again on those alone. */
function breakTies(basis: Basis, problem: Transport): void {
  const { root, parent, potential } = basis;
  const { sources, sinks, arcs } = problem;
  const starts = new Int32Array(root);
  const ends = new Int32Array(root);
  const heads: number[] = [];
  const weights: number[] = [];
  const weightAbove = new Float64Array(root);
  const idle = new Float64Array(root);
  for (let at = 0; at < sources.length; at++) {
    const source = sources[at]!;
    const end = arcs.ends[source]!;
    // No arc gains any more and weights are whole, so whatever beats this floor breaks even.
    const floor = potential[source]! - 1;
    starts[source] = heads.length;
    let arc = bestArc(arcs.heads, arcs.weights, potential, arcs.starts[source]!, end, floor);
    for (; arc >= 0; arc = bestArc(arcs.heads, arcs.weights, potential, arc + 1, end, floor)) {
      const sink = arcs.heads[arc]!;
      const weight = tieWeight(source, sink);
      heads.push(sink);
      weights.push(weight);
      if (parent[source] === sink) weightAbove[source] = weight;
      if (parent[sink] === source) weightAbove[sink] = weight;
    }
    ends[source] = heads.length;
    if (potential[source] !== 0) idle[source] = -Infinity;
  }
  for (let at = 0; at < sinks.length; at++) if (potential[sinks[at]!] !== 0) idle[sinks[at]!] = -Infinity;
  basis.price(weightAbove);
  improve(
    basis,
    problem,
    { starts, ends, heads: new Uint16Array(heads), weights: new Float64Array(weights) },
    idle,
  );
}

/** A large reward for shipping at all, and a small one that looks random but depends on the pair alone. */
function tieWeight(source: number, sink: number): number {
  let hash = Math.imul(source ^ (sink << 16), 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return 2 ** 36 + (hash >>> 8);
}

function shipmentsOf(basis: Basis, { arcs }: Transport): Shipments {
  const { root, parent, flow } = basis;
  const order = basis.topDown();
  const from = new Uint16Array(order.length);
  const to = new Uint16Array(order.length);
  const amounts = new Float64Array(order.length);
  let count = 0;
  for (let at = order.length - 1; at > 0; at--) {
    const node = order[at]!;
    const above = parent[node]!;
    if (above === root) continue;
    const isSource = arcs.ends[node]! > arcs.starts[node]!;
    from[count] = isSource ? node : above;
    to[count] = isSource ? above : node;
    amounts[count++] = flow[node]!;
  }
  return { from: from.subarray(0, count), to: to.subarray(0, count), amounts: amounts.subarray(0, count) };
}
