import type { Amount, Unit } from "./types.js";

/** How far "about 500" may lie from the truth, as a share of it. */
const HEDGE_TOLERANCE = 0.05;
const NOISE = 1e-9;

function fits(value: number, precision: number, actual: number, approximate: boolean): boolean {
  const gap = Math.abs(value - actual);
  if (gap <= precision / 2 + NOISE) return true;
  if (!approximate) return false;
  // "About 5,500" is rounded to its last digit that is not zero.
  let step = precision;
  while (value !== 0 && Math.abs(value / (step * 10) - Math.round(value / (step * 10))) < NOISE) step *= 10;
  return gap < step && gap <= Math.max(precision, Math.abs(actual) * HEDGE_TOLERANCE);
}

/** Whether `actual`, rounded as the amount was written, gives that amount in either of its readings. */
export function amountMatches(
  { value, precision, approximate, alternative }: Omit<Amount, "spelled">,
  actual: number,
): boolean {
  if (fits(value, precision, actual, approximate)) return true;
  return alternative !== undefined && fits(alternative.value, alternative.precision, actual, approximate);
}

const SIZES: Partial<Record<Unit, number>>[] = [
  { mm: 0.001, cm: 0.01, m: 1, km: 1000, mi: 1609.344, ft: 0.3048 },
  { m2: 1, km2: 1e6, ha: 1e4, ft2: 0.09290304 },
  { mg: 0.001, g: 1, kg: 1000, t: 1e6, lb: 453.59237 },
  { ml: 1, l: 1000 },
  { "m/s": 3.6, "km/h": 1, mph: 1.609344 },
  { kB: 1, MB: 1e3, GB: 1e6, TB: 1e9 },
];

/** The value in another unit, or undefined when the two measure different things. */
export function convertUnit(value: number, from: Unit, to: Unit): number | undefined {
  if (from === to) return value;
  if (from === "°C" && to === "°F") return value * 1.8 + 32;
  if (from === "°F" && to === "°C") return (value - 32) / 1.8;
  if (from.startsWith("°") && to.startsWith("°")) return value;
  for (const { [from]: fromSize, [to]: toSize } of SIZES) {
    if (fromSize && toSize) return (value * fromSize) / toSize;
  }
  return undefined;
}
