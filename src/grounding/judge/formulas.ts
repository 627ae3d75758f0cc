import type { Cue } from "../lang/language.js";
import { inBaseUnit, type Measure, PLAIN, type Quantity, sameCurrency, tidy } from "../quantity.js";
import { type Multiplier, type Operand, type Operands, operandOfFact } from "./operands.js";

type Compute = (...values: number[]) => number;

/** `pattern` has a `#` for each operand. The result is in the unit of the first, unless `measure` says otherwise. */
export type Formula = {
  pattern: string;
  operands: Operand[];
  compute: Compute;
  measure?: Measure | undefined;
};

/** Formulas of one form. `cues` are the words that announce it. */
export type Family = { cues: Cue[]; needsCue?: boolean; formulas: () => Formula[] };

const PERCENT: Measure = { dimension: "percent", factor: 1 };
const ANY_MONEY: Measure = { dimension: "money", factor: 1 };
const LONGEST_SHOWN_SUM = 6;
/** Formulas of three or more parts take only this many operands, or they would explain anything. */
const FEW = 8;

function formula(pattern: string, operands: Operand[], compute: Compute, measure?: Measure): Formula {
  return { pattern, operands, compute, measure };
}

function inputsOf({ operands }: Formula, part: "value" | "rounded"): number[] {
  const [first] = operands as [Operand];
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

function areAlike(a: Operand, b: Operand): boolean {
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
function pairsOf(values: Operand[]): Operand[][] {
  const pairs: Operand[][] = [];
  values.forEach((a, at) => {
    for (const b of values.slice(at + 1)) {
      if (areAlike(a, b)) pairs.push(inBaseUnit(a) >= inBaseUnit(b) ? [a, b] : [b, a]);
    }
  });
  return pairs;
}

/** A total for the stay may be multiplied by rooms, but not by nights or guests. */
function productsOf(values: Operand[], multipliers: Multiplier[]): [Operand, number][] {
  const fits = (a: Operand, n: Multiplier): boolean =>
    (!a.isTotal || n.role.includes("rooms")) && (n.value !== a.value || a.dimension !== "plain");
  return values.flatMap((a) =>
    multipliers.filter((n) => fits(a, n)).map((n): [Operand, number] => [a, n.value]),
  );
}

function sumOf(operands: Operand[], divisor = 1): Formula {
  const shown =
    operands.length <= LONGEST_SHOWN_SUM
      ? `#${" + #".repeat(operands.length - 1)}`
      : `# + # + … (${operands.length} values)`;
  const add: Compute = (...values) => values.reduce((sum, value) => sum + value, 0) / divisor;
  return formula(divisor === 1 ? shown : `(${shown}) ÷ ${divisor}`, operands, add);
}

/** Three or more like values that the answer lists one after another, or any three of a few. */
function runsOf(named: Operand[]): Operand[][] {
  return named.flatMap((first, at) => {
    const rest = named.slice(at + 1).filter((other) => areAlike(first, other));
    const runs = rest.slice(1).map((_, length) => [first, ...rest.slice(0, length + 2)]);
    return [...runs, ...(rest.length < FEW ? pairsOf(rest).map((pair) => [first, ...pair]) : [])];
  });
}

/** A field over a whole list, over its debits or credits, over a named group, or over the things named. */
function columnsOf(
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

export function simpleFamilies(values: Operand[], multipliers: Multiplier[]): Family[] {
  return [
    {
      cues: ["difference"],
      formulas: () => pairsOf(values).map((pair) => formula("# − #", pair, (a, b) => a - b)),
    },
    { cues: ["sum"], formulas: () => pairsOf(values).map((pair) => sumOf(pair)) },
    {
      cues: ["sum"],
      formulas: () => productsOf(values, multipliers).map(([a, n]) => formula(`# × ${n}`, [a], (x) => x * n)),
    },
    {
      cues: ["each", "average"],
      formulas: () =>
        values.flatMap((a) => multipliers.map(({ value: n }) => formula(`# ÷ ${n}`, [a], (x) => x / n))),
    },
  ];
}

function percentsIn(values: Operand[]): Operand[] {
  return values.flatMap((each) => {
    const isShare = each.dimension === "plain" && each.value > 0 && each.value < 1;
    if (isShare) return [{ ...each, ...PERCENT, value: each.value * 100, rounded: each.rounded * 100 }];
    return each.dimension === "percent" ? [each] : [];
  });
}

/** One value as a share or a multiple of another. */
function shareFamilies(values: Operand[]): Family[] {
  const change: Compute = (a, b, base) => (100 * (a - b)) / base;
  return [
    {
      cues: ["partOf"],
      formulas: () =>
        pairsOf(values).map((pair) => formula("# ÷ #", pair.toReversed(), (a, b) => (100 * a) / b, PERCENT)),
    },
    {
      cues: ["difference"],
      formulas: () =>
        pairsOf(values).flatMap((pair) =>
          pair.map((base) => formula("(# − #) ÷ #", [...pair, base], change, PERCENT)),
        ),
    },
    {
      cues: ["difference", "negation"],
      formulas: () => percentsIn(values).map((p) => formula("100% − #%", [p], (x) => 100 - x)),
    },
    {
      cues: ["ratio"],
      needsCue: true,
      formulas: () => pairsOf(values).map((pair) => formula("# ÷ #", pair, (a, b) => a / b, PLAIN)),
    },
  ];
}

/** An amount with a percentage, a rate or a unit price applied to it. */
function rateFamilies(amounts: Operand[], values: Operand[]): Family[] {
  const withPercent = (pattern: string, compute: Compute): Formula[] =>
    percentsIn(values).flatMap((p) =>
      amounts
        .filter(({ dimension }) => dimension !== "percent")
        .map((a) => formula(pattern, [a, p], compute)),
    );
  const withOther = (build: (a: Operand, b: Operand) => Formula[]): Formula[] =>
    amounts.flatMap((a) =>
      values.filter((b) => b !== a && b.dimension !== "percent" && b.value !== 1).flatMap((b) => build(a, b)),
    );
  const isRate = (a: Operand, b: Operand): boolean =>
    (b.fact?.field.concepts.includes("rate") ?? false) || (b.dimension === "money" && !sameCurrency(a, b));
  const isAmount = (a: Operand, b: Operand): boolean =>
    a.dimension === "money" &&
    b.dimension !== "money" &&
    !a.isTotal &&
    (b.named || b.fact?.entity === a.fact?.entity) &&
    !b.fact?.field.concepts.includes("rating");
  const times: Compute = (a, b) => a * b;
  const over: Compute = (a, b) => a / b;
  return [
    { cues: ["percentOf"], formulas: () => withPercent("# × #%", (a, p) => (a * p) / 100) },
    {
      cues: ["percentOf", "negation"],
      formulas: () => [
        ...withPercent("# less #%", (a, p) => a * (1 - p / 100)),
        ...withPercent("# plus #%", (a, p) => a * (1 + p / 100)),
      ],
    },
    {
      cues: ["each", "average"],
      needsCue: true,
      formulas: () => withOther((a, b) => (b.dimension === "money" ? [] : [formula("# ÷ #", [a, b], over)])),
    },
    {
      cues: ["sum"],
      formulas: () => withOther((a, b) => (isAmount(a, b) ? [formula("# × #", [a, b], times)] : [])),
    },
    {
      cues: ["exchange"],
      formulas: () =>
        withOther((a, b) =>
          isRate(a, b)
            ? [formula("# × #", [a, b], times, ANY_MONEY), formula("# ÷ #", [a, b], over, ANY_MONEY)]
            : [],
        ),
    },
  ];
}

function compoundFamilies(values: Operand[], multipliers: Multiplier[]): Family[] {
  const scaled = productsOf(values, multipliers);
  const withOther = (build: (a: Operand, n: number, b: Operand) => Formula[]): Formula[] =>
    scaled.flatMap(([a, n]) => values.filter((b) => areAlike(a, b)).flatMap((b) => build(a, n, b)));
  const twice = multipliers.flatMap(({ value: n }, at) =>
    multipliers.slice(at).map(({ value: m }) => [n, m] as const),
  );
  const twoProducts = (a: Operand, n: number, b: Operand): Formula[] =>
    scaled
      .filter(([other]) => other === b && a.value >= b.value)
      .map(([, m]) => formula(`# × ${n} + # × ${m}`, [a, b], (x, y) => x * n + y * m));
  const scaledGaps = (a: Operand, n: number, b: Operand): Formula[] => [
    formula(`(# − #) × ${n}`, [a, b], (x, y) => (x - y) * n),
    a.value * n > b.value
      ? formula(`# × ${n} − #`, [a, b], (x, y) => x * n - y)
      : formula(`# − # × ${n}`, [b, a], (y, x) => y - x * n),
  ];
  const remainders = (a: Operand): Formula[] =>
    pairsOf(values.filter((b) => areAlike(a, b) && b.value < a.value)).map((pair) =>
      formula("# − # − #", [a, ...pair], (x, y, z) => x - y - z),
    );
  return [
    {
      cues: ["sum"],
      formulas: () => withOther((a, n, b) => [formula(`# × ${n} + #`, [a, b], (x, y) => x * n + y)]),
    },
    { cues: ["sum"], needsCue: true, formulas: () => withOther(twoProducts) },
    {
      cues: ["difference"],
      needsCue: true,
      formulas: () => [...withOther(scaledGaps), ...values.flatMap(remainders)],
    },
    {
      cues: ["sum"],
      needsCue: true,
      formulas: () =>
        values
          .filter(({ isTotal, fact }) => fact && !isTotal)
          .flatMap((a) => twice.map(([n, m]) => formula(`# × ${n} × ${m}`, [a], (x) => x * n * m))),
    },
    {
      cues: ["each"],
      needsCue: true,
      formulas: () => [
        ...values.flatMap((a) => twice.map(([n, m]) => formula(`# ÷ ${n} ÷ ${m}`, [a], (x) => x / n / m))),
        ...pairsOf(values).flatMap((pair) =>
          multipliers.flatMap(({ value: n }) => [
            formula(`(# − #) ÷ ${n}`, pair, (a, b) => (a - b) / n),
            sumOf(pair, n),
          ]),
        ),
      ],
    },
  ];
}

/** One figure of a thing by another of the same thing: its spend per conversion, its hours times its rate. */
function withinOneThing(values: Operand[], amounts: Operand[]): Formula[] {
  return amounts.flatMap((a) =>
    values
      .filter(
        (b) =>
          b.dimension !== "money" &&
          b.value > 1 &&
          a.fact &&
          b.fact?.entity === a.fact.entity &&
          b.fact !== a.fact,
      )
      .flatMap((b) => [
        formula("# ÷ #", [a, b], (x, y) => x / y),
        ...(a.isTotal ? [] : [formula("# × #", [a, b], (x, y) => x * y)]),
      ]),
  );
}

function announced(families: Family[]): Family[] {
  return families.map((family) => ({ ...family, needsCue: true }));
}

/** The arithmetic that could give a value of the target's sort, from the simplest form to the most far-fetched. */
export function familiesOf(operands: Operands, target: Measure): Family[] {
  const { values, multipliers } = operands;
  const hasMoney = values.some(({ dimension }) => dimension === "money");
  const fits = ({ dimension }: Measure): boolean =>
    dimension === target.dimension ||
    target.dimension === "plain" ||
    (dimension === "plain" && !(target.dimension === "money" && hasMoney));
  const named = values.filter((each) => each.named);
  const [alike, alikeNamed] = [values.filter(fits), named.filter(fits)];
  const few = [...alikeNamed.filter(({ beside }) => beside), ...alike.filter(({ beside }) => !beside)].slice(
    0,
    FEW,
  );
  const mayBeShare = target.dimension === "percent" || target.dimension === "plain";
  const amounts =
    target.dimension === "percent"
      ? []
      : alike.filter(({ value, dimension }) => dimension !== "plain" || Math.abs(value) >= 1);
  const columns = (): Operand[][] => columnsOf(operands, alike, fits);
  return [
    ...simpleFamilies(
      alikeNamed.filter(({ beside }) => beside),
      multipliers,
    ),
    ...simpleFamilies(alikeNamed, multipliers),
    { cues: ["sum"], formulas: () => runsOf(alikeNamed).map((run) => sumOf(run)) },
    ...(mayBeShare ? shareFamilies(named) : []),
    ...simpleFamilies(alike, multipliers),
    { cues: ["sum"], formulas: () => columns().map((column) => sumOf(column)) },
    { cues: ["each"], formulas: () => withinOneThing(values, amounts) },
    {
      cues: ["average"],
      needsCue: true,
      formulas: () =>
        [...pairsOf(alikeNamed), ...runsOf(alikeNamed), ...columns()].map((column) =>
          sumOf(column, column.length),
        ),
    },
    ...rateFamilies(
      amounts.filter((each) => each.named),
      named,
    ),
    ...compoundFamilies(
      few.filter((each) => each.named),
      multipliers,
    ),
    ...announced([
      ...(mayBeShare ? shareFamilies(values) : []),
      ...rateFamilies(amounts, values),
      ...compoundFamilies(few, multipliers),
    ]),
  ];
}
