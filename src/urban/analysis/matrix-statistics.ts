import type { Minutes } from "../city/model.js";

const BINS = 1 << 16;

type TimeStatistics = Record<"min" | "max" | "mean" | "median" | "unreachable", number>;

/** Over the finite, positive times. A large matrix fills most of the memory, so this never copies it. */
export function timeStatistics(minutes: Minutes): TimeStatistics {
  let [min, max, total, count, unreachable] = [Infinity, -Infinity, 0, 0, 0];
  for (let at = 0; at < minutes.length; at++) {
    const time = minutes[at]!;
    if (time === Infinity) unreachable++;
    else if (time > 0) {
      if (time < min) min = time;
      if (time > max) max = time;
      total += time;
      count++;
    }
  }
  const lower = count > 0 ? ranked(minutes, (count - 1) >> 1, min, max) : Number.NaN;
  const upper = count % 2 === 0 && count > 0 ? ranked(minutes, count >> 1, min, max) : lower;
  return { min, max, mean: total / count, median: (lower + upper) / 2, unreachable };
}

/** The time at `rank` among those from `low` to `high`, found by narrowing a histogram to the bin that holds it. */
function ranked(minutes: Minutes, rank: number, low: number, high: number): number {
  if (low === high) return low;
  const counts = new Int32Array(BINS + 1);
  const lows = new Float64Array(BINS + 1).fill(Infinity);
  const highs = new Float64Array(BINS + 1);
  for (let at = 0; at < minutes.length; at++) {
    const time = minutes[at]!;
    if (time < low || time > high) continue;
    const bin = Math.floor(((time - low) / (high - low)) * BINS);
    counts[bin]!++;
    if (time < lows[bin]!) lows[bin] = time;
    if (time > highs[bin]!) highs[bin] = time;
  }
  let bin = 0;
  let left = rank;
  while (left >= counts[bin]!) left -= counts[bin++]!;
  return ranked(minutes, left, lows[bin]!, highs[bin]!);
}
