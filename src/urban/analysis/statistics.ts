/** NaN where the divisor is zero: no data is not zero. */
export function ratio(dividends: Float64Array, divisors: Float64Array): Float64Array {
  const ratios = new Float64Array(dividends.length);
  for (let at = 0; at < ratios.length; at++) {
    ratios[at] = divisors[at] === 0 ? Number.NaN : dividends[at]! / divisors[at]!;
  }
  return ratios;
}

export function sortedFinite(values: Float64Array): Float64Array {
  // A typed array sorts NaN last, after infinity.
  const sorted = values.toSorted();
  let start = 0;
  let end = sorted.length;
  while (start < end && sorted[start] === -Infinity) start++;
  while (end > start && !Number.isFinite(sorted[end - 1])) end--;
  return sorted.subarray(start, end);
}

/** Interpolates linearly between neighbours, as NumPy does. NaN for no values. */
export function quantile(sorted: Float64Array, share: number): number {
  const at = (sorted.length - 1) * share;
  const below = sorted[Math.floor(at)] ?? Number.NaN;
  return below + (sorted[Math.ceil(at)]! - below) * (at % 1);
}

/** In linear time. Reorders `values`, which must hold no NaN. */
export function medianInPlace(values: Float64Array): number {
  const middle = values.length >> 1;
  let low = 0;
  let high = values.length - 1;
  while (low < high) {
    const pivot = values[middle]!;
    let left = low;
    let right = high;
    while (left <= right) {
      while (values[left]! < pivot) left++;
      while (values[right]! > pivot) right--;
      if (left > right) break;
      const held = values[left]!;
      values[left++] = values[right]!;
      values[right--] = held;
    }
    if (right < middle) low = left;
    if (middle < left) high = right;
  }
  if (values.length % 2 === 1) return values[middle]!;
  let below = -Infinity;
  for (let at = 0; at < middle; at++) below = Math.max(below, values[at]!);
  return (below + values[middle]!) / 2;
}

/** Scaled to 0…1 over all blocks, or all 0 when constant. A value that is not finite counts as 0. */
export function minMax(values: Float64Array): Float64Array {
  const finite = values.map((value) => (Number.isFinite(value) ? value : 0));
  const min = finite.reduce((a, b) => Math.min(a, b), Infinity);
  const range = finite.reduce((a, b) => Math.max(a, b), -Infinity) - min;
  return finite.map((value) => (range > 0 ? (value - min) / range : 0));
}
