import { z } from "zod";

export const comparison = z.enum(["<", "<=", "=", ">=", ">"]);

export type Comparison = z.infer<typeof comparison>;

const TOLERANCE = 1e-9;

/** False whenever either side is NaN: no data satisfies nothing. */
export function holds(value: number, relation: Comparison, threshold: number): boolean {
  if (value === threshold || Math.abs(value - threshold) <= TOLERANCE) return relation.includes("=");
  return value < threshold ? relation.startsWith("<") : value > threshold && relation.startsWith(">");
}
