import { SECONDS } from "./durations.js";
import { jointBetween } from "./joints.js";
import { readNumeral, tidy } from "./numerals.js";
import type { Quantity } from "./quantities.js";
import type { Source } from "./source.js";
import type { NumberValue, TimeValue, Value } from "./types.js";

export function isBareNumber(value: Value | undefined): value is NumberValue {
  return value?.kind === "number" && !value.unit && !value.label;
}

function isQuantity(value: Value): value is Quantity {
  return "precision" in value;
}

/** The low end of "3–5k" is in thousands too. */
function rescaled<Low extends Quantity>(source: Source, low: Low, high: Quantity): Low {
  const scale = readNumeral(source, high.start)?.scale ?? 1;
  if (scale < 1000 || low.precision > 1 || low.value * scale > high.value) return low;
  return { ...low, value: tidy(low.value * scale), precision: tidy(low.precision * scale) };
}

/** The bare end of a range, with the unit or currency of the other. */
function like(bare: NumberValue, other: Quantity): Quantity {
  const { kind: _kind, outOf: _outOf, ...amount } = bare;
  switch (other.kind) {
    case "money":
      return { ...amount, kind: "money", currencies: other.currencies };
    case "percent":
      return { ...amount, kind: "percent" };
    case "duration":
      return {
        ...amount,
        kind: "duration",
        unit: other.unit,
        seconds: tidy(bare.value * SECONDS[other.unit]),
      };
    case "number":
      return other.unit ? { ...bare, unit: other.unit } : bare;
  }
}

/** The start of "5–7 pm". */
function hourLike({ start, end, text, value }: NumberValue, other: TimeValue): Value | undefined {
  if (!Number.isInteger(value) || value < 1 || value > 12 || other.text.includes(":")) return undefined;
  const hour = value + 12 <= other.hour ? value + 12 : value;
  return { kind: "time", start, end, text, hour, minute: 0, twelveHour: other.twelveHour };
}

/** Gives both ends of each range what only one of them was written with. */
export function completeRanges(source: Source, values: Value[]): void {
  for (let index = values.length - 1; index > 0; index--) {
    const [left, right] = [values[index - 1], values[index]];
    if (!left || !right || !isQuantity(left) || (left.kind === "number" && left.ordinal)) continue;
    const joint = jointBetween(source, left, right);
    if (joint !== "dash" && joint !== "range" && joint !== "or") continue;
    if (right.kind === "time" && isBareNumber(left)) values[index - 1] = hourLike(left, right) ?? left;
    if (!isQuantity(right) || left.value > right.value) continue;
    if (isBareNumber(left)) values[index - 1] = like(rescaled(source, left, right), right);
    else if (left.kind === "money" && isBareNumber(right) && joint === "dash") {
      values[index - 1] = rescaled(source, left, right);
      values[index] = like(right, left);
    }
  }
}
