import { sum } from "../../base/numbers.js";
import { inBaseUnit, type Measure, type Quantity, sameCurrency, tidy } from "../quantity.js";
import { type Multiplier, type Operand, type Operands, operandOfFact } from "./operands.js";

export type Compute = (...values: number[]) => number;

/** `pattern` has a `#` for each operand. The result is in the unit of the first, unless `measure` says otherwise. */
export type Formula = {
  pattern: string;
  operands: Operand[];
  compute: Compute;
  measure?: Measure | undefined;
};

const LONGEST_SHOWN_SUM = 6;
/** Formulas of three or more parts take only this many operands, or they would explain anything. */
export const FEW = 8;

export function formula(pattern: string, operands: Operand[], compute: Compute, measure?: Measure): Formula {
  return { pattern, operands, compute, measure };
}

function inputsOf({ operands }: Formula, part: "value" | "rounded"): number[] {
  const first = operands[0] as Operand;
  return operands.map((each) =>
    each.dimension === first.dimension ? (each[part] * each.factor) / first.factor : each[part],
  );
}

/** From the exact operands, or from the answer's own rounded ones. */
export function resultOf(formula: Formula, part: "value" | "rounded" = "value"): Quantity {
  const { dimension, factor, currencies } = formula.measure ?? (formula.operands[0] as Operand);
  return { dimension, factor, currencies, value: formula.compute(...inputsOf(formula, part)) };
}

export function equationOf(formula: Formula): string {
  const { value, dimension } = resultOf(formula);
  const left = inputsOf(formula, "value").reduce(
    (text, input) => text.replace("#", tidy(input)),
    formula.pattern,
  );
  return `${left} = ${tidy(value)}${dimension === "percent" ? "%" : ""}`;
}

export function areAlike(a: Operand, b: Operand): boolean {
  if (a === b || a.dimension !== b.dimension || !sameCurrency(a, b)) return false;
  if (a.isTotal && b.isTotal && a.value === b.value) return false;
  if ((a.named && b.named) || a.dimension !== "plain" || !a.fact || !b.fact) return true;
  const [first, second] = [a.fact, b.fact];
  return (
    first.field === second.field ||
    first.entity === second.entity ||
    first.field.stems.some((stem) => second.field.stems.includes(stem))
  );
}

/** Pairs that can be added or subtracted, the larger first. */
export function pairsOf(values: Operand[]): Operand[][] {
  const pairs: Operand[][] = [];
  values.forEach((a, at) => {
    for (let next = at + 1; next < values.length; next++) {
      const b = values[next] as Operand;
      if (areAlike(a, b)) pairs.push(inBaseUnit(a) >= inBaseUnit(b) ? [a, b] : [b, a]);
    }
  });
  return pairs;
}

/** A total for the stay may be multiplied by rooms, but not by nights or guests. */
export function productsOf(values: Operand[], multipliers: Multiplier[]): [Operand, number][] {
  const fits = (a: Operand, n: Multiplier): boolean =>
    (!a.isTotal || n.role.includes("rooms")) && (n.value !== a.value || a.dimension !== "plain");
  return values.flatMap((a) =>
    multipliers.filter((n) => fits(a, n)).map((n): [Operand, number] => [a, n.value]),
  );
}

export function sumOf(operands: Operand[], divisor = 1): Formula {
  const shown =
    operands.length <= LONGEST_SHOWN_SUM
      ? `#${" + #".repeat(operands.length - 1)}`
      : `# + # + … (${operands.length} values)`;
  const add: Compute = (...values) => sum(values) / divisor;
  return formula(divisor === 1 ? shown : `(${shown}) ÷ ${divisor}`, operands, add);
}

/** The gap between the largest and the smallest. */
export function spreadOf(column: Operand[]): Formula {
  const sorted = column.toSorted((a, b) => inBaseUnit(b) - inBaseUnit(a));
  return formula("# − #", [sorted[0], sorted.at(-1)] as Operand[], (a, b) => a - b);
}

/** Three or more like values that the answer lists one after another, or any three of a few. */
export function runsOf(named: Operand[]): Operand[][] {
  return named.flatMap((first, at) => {
    const rest = named.slice(at + 1).filter((other) => areAlike(first, other));
    const runs = rest.slice(1).map((_, length) => [first, ...rest.slice(0, length + 2)]);
    return [...runs, ...(rest.length < FEW ? pairsOf(rest).map((pair) => [first, ...pair]) : [])];
  });
}

/** A field over a whole list, over its debits or credits, over a named group, or over the things named. */
export function columnsOf(
  { groups, columns }: Operands,
  values: Operand[],
  fits: (measure: Measure) => boolean,
): Operand[][] {
  const lists = columns
    .filter(([fact]) => fact && operandOfFact(fact).some(fits))
    .map((facts) => facts.flatMap(operandOfFact));
  const parts = lists.flatMap((list) =>
    [
      list.filter(({ value }) => value < 0),
      list.filter(({ value }) => value > 0),
      ...groups.map((group) => list.filter(({ fact }) => fact && group.owns(fact))),
    ].filter((part) => part.length < list.length),
  );
  const fields = new Set(values.map(({ fact }) => fact?.field));
  const ofNamed = [...fields].map((field) => values.filter(({ fact }) => field && fact?.field === field));
  return [...lists, ...parts, ...ofNamed].filter((column) => column.length > 1);
}
