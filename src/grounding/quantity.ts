import { convertUnit } from "../values/compare.js";
import type { Amount, Unit, Value } from "../values/types.js";

/** `plain` is a count, or a number whose unit is not known. Other dimensions are named by their base unit. */
export type Dimension = "plain" | "money" | "percent" | "seconds" | Unit;

export type Measure = {
  dimension: Dimension;
  /** Turns a written value into the base unit of its dimension. */
  factor: number;
  currencies?: readonly string[] | undefined;
};

export type Quantity = Measure & { value: number };

export const PLAIN: Measure = { dimension: "plain", factor: 1 };

export const DAY = 86_400;
export const MINUTES_A_DAY = 1440;

const BASE_UNITS: Unit[] = ["m", "m2", "kg", "l", "m/s", "MB"];

const SECONDS = {
  ms: 0.001,
  second: 1,
  minute: 60,
  hour: 3600,
  day: DAY,
  night: DAY,
  week: 7 * DAY,
  month: 30 * DAY,
  year: 365 * DAY,
};

export function timeMeasure(unit: keyof typeof SECONDS): Measure {
  return { dimension: "seconds", factor: SECONDS[unit] };
}

export function unitMeasure(unit: Unit): Measure {
  if (unit.startsWith("°")) return { dimension: "°", factor: 1 };
  for (const base of BASE_UNITS) {
    const factor = convertUnit(1, unit, base);
    if (factor !== undefined) return { dimension: base, factor };
  }
  return { dimension: unit, factor: 1 };
}

export function hasAmount(value: Value): value is Value & Amount {
  return "precision" in value;
}

export function quantityOf(value: Value): Quantity | undefined {
  switch (value.kind) {
    case "money":
      return { value: value.value, dimension: "money", factor: 1, currencies: value.currencies };
    case "percent":
      return { value: value.value, dimension: "percent", factor: 1 };
    case "duration":
      return { value: value.value, ...timeMeasure(value.unit) };
    case "number":
      return { value: value.value, ...(value.unit ? unitMeasure(value.unit) : PLAIN) };
    default:
      return undefined;
  }
}

export function inBaseUnit({ value, factor }: Quantity): number {
  return value * factor;
}

/** The shorter way round the clock between two minutes of the day. */
export function minutesApart(a: number, b: number): number {
  const gap = Math.abs(a - b);
  return Math.min(gap, MINUTES_A_DAY - gap);
}

export function sameCurrency(a: Measure, b: Measure): boolean {
  return !a.currencies || !b.currencies || a.currencies.some((code) => b.currencies?.includes(code));
}

/** A number without the noise of binary fractions. */
export function tidy(value: number): string {
  return String(Number(value.toFixed(Math.abs(value) < 10 ? 4 : 2)));
}
