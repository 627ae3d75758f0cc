import { amountMatches } from "../../../values/compare.js";
import { readValues } from "../../../values/read-values.js";
import type { Value } from "../../../values/types.js";

export type Amount = Extract<Value, { kind: "number" | "percent" }>;

/** The numbers and percentages that a text writes in digits. */
export function amountsIn(text: string): Amount[] {
  return readValues(text).filter(
    (value): value is Amount => (value.kind === "number" || value.kind === "percent") && !value.spelled,
  );
}

/** Results hold shares where prose has percentages. */
export function quotes(amount: Extract<Value, { precision: number }>, figure: unknown): boolean {
  return (
    typeof figure === "number" && amountMatches(amount, amount.kind === "percent" ? 100 * figure : figure)
  );
}
