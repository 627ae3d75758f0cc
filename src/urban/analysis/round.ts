import type { Minutes } from "../city/model.js";
import { type Arcs, type Shipments, solveTransport, type Transport, WEIGHT_BUDGET } from "./transport.js";

export type Travel = { size: number; minutes: Minutes };

/** One solved round of provision, with all that a similar round can reuse. */
export type Round = { limit: number; problem: Transport; shipments: Shipments };

/**
 * Sends demand to capacity within `limit` minutes, for the greatest sum of `flow × demand × capacity / (time + 1)`.
 * No block may have both demand and capacity.
 */
export function solveRound(
  travel: Travel,
  demand: Float64Array,
  capacity: Float64Array,
  limit: number,
  earlier?: Round,
): Round {
  const sources = new Uint16Array(travel.size);
  const sinks = new Uint16Array(travel.size);
  const amounts = new Float64Array(travel.size);
  let sourceCount = 0;
  let sinkCount = 0;
  let largestDemand = 1;
  let totalCapacity = 1;
  for (let block = 0; block < travel.size; block++) {
    if (demand[block]! > 0) {
      sources[sourceCount++] = block;
      amounts[block] = demand[block]!;
      largestDemand = Math.max(largestDemand, demand[block]!);
    } else if (capacity[block]! > 0) {
      sinks[sinkCount++] = block;
      amounts[block] = capacity[block]!;
      totalCapacity += capacity[block]!;
    }
  }
  // The heaviest arc into a sink is at most the largest demand times its capacity, so this keeps to the budget.
  const scale = 2 ** Math.floor(Math.log2(WEIGHT_BUDGET / (largestDemand * totalCapacity)));
  const nodes = { sources: sources.subarray(0, sourceCount), sinks: sinks.subarray(0, sinkCount), amounts };
  const reusable = earlier?.limit === limit ? earlier : undefined;
  const problem = { ...nodes, arcs: findArcs(travel, nodes, capacity, limit, scale, reusable?.problem) };
  return { limit, problem, shipments: solveTransport(problem, earlier?.shipments) };
}

/** A source that the earlier problem knew needs a look only at the sinks that it reached then, and at new ones. */
function findArcs(
  { size, minutes }: Travel,
  { sources, sinks, amounts }: Omit<Transport, "arcs">,
  capacity: Float64Array,
  limit: number,
  scale: number,
  earlier?: Transport,
): Arcs {
  const wasSource = marks(size, earlier?.sources);
  const wasSink = marks(size, earlier?.sinks);
  const newSinks = earlier ? sinks.filter((sink) => !wasSink[sink]) : sinks;
  const newSources = earlier ? sources.filter((source) => !wasSource[source]) : sources;
  const most =
    (earlier?.arcs.heads.length ?? 0) +
    newSources.length * sinks.length +
    (sources.length - newSources.length) * newSinks.length;
  const starts = new Int32Array(size);
  const ends = new Int32Array(size);
  const heads = new Uint16Array(most);
  const weights = new Float64Array(most);

  const scan = (source: number, candidates: Uint16Array, from: number, to: number, first: number): number => {
    const row = source * size;
    const pull = amounts[source]! * scale;
    let count = first;
    for (let at = from; at < to; at++) {
      const sink = candidates[at]!;
      const time = minutes[row + sink]!;
      if (time <= limit && capacity[sink]! > 0) {
        heads[count] = sink;
        weights[count++] = Math.ceil((pull * capacity[sink]!) / (time + 1));
      }
    }
    return count;
  };

  let count = 0;
  for (let at = 0; at < sources.length; at++) {
    const source = sources[at]!;
    starts[source] = count;
    if (earlier && wasSource[source]) {
      count = scan(
        source,
        earlier.arcs.heads,
        earlier.arcs.starts[source]!,
        earlier.arcs.ends[source]!,
        count,
      );
      count = scan(source, newSinks, 0, newSinks.length, count);
    } else {
      count = scan(source, sinks, 0, sinks.length, count);
    }
    ends[source] = count;
  }
  return { starts, ends, heads: heads.subarray(0, count), weights: weights.subarray(0, count) };
}

function marks(size: number, nodes: Iterable<number> = []): Uint8Array {
  const marked = new Uint8Array(size);
  for (const node of nodes) marked[node] = 1;
  return marked;
}
