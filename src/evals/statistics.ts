import { sum } from "../base/numbers.js";

export const CONFIDENCE_LEVEL = 0.95;

export function mean(values: number[]): number {
  return sum(values) / values.length;
}

/** By nearest rank, so always one of the values. Zero when there are none. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((percent * values.length) / 100) - 1] ?? 0;
}

/** Student's t at 97.5%: exact for few degrees of freedom, and its series in 1/df beyond. */
function criticalT(degrees: number): number {
  const exact = [12.706, 4.303, 3.182, 2.776, 2.571][degrees - 1];
  return exact ?? 1.96 + 2.372 / degrees + 2.823 / degrees ** 2 + 2.556 / degrees ** 3;
}

/**
 * A 95% t interval for the mean of two or more paired differences. The squared deviations are padded by
 * one, as Agresti and Min pad paired proportions, so that a few equal differences do not read as certainty.
 */
export function pairedInterval(differences: number[]): { middle: number; low: number; high: number } {
  const count = differences.length;
  const middle = mean(differences);
  const variance = (1 + sum(differences.map((value) => (value - middle) ** 2))) / (count - 1);
  const margin = criticalT(count - 1) * Math.sqrt(variance / count);
  return { middle, low: middle - margin, high: middle + margin };
}
