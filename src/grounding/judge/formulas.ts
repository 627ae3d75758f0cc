import { type Fact, quantityIn } from "../evidence/fact.js";
import type { Ledger } from "../evidence/ledger.js";
import type { Cue } from "../lang/language.js";
import { inBaseUnit, type Measure, PLAIN, type Quantity, sameCurrency, tidy } from "../quantity.js";
import type { Multiplier, Operand, Operands } from "./operands.js";

export type Formula = {
  result: Quantity;
  /** The result when the answer's own rounded figures are used. */
  rounded: number;
  text: () => string;
};

/** Formulas of one form. `cue` holds the words that announce it. */
export type Family = { cues: Cue[]; needsCue?: true; formulas: () => Formula[] };

const PERCENT: Measure = { dimension: "percent", factor: 1 };
const LONGEST_SHOWN_SUM = 6;

/** `pattern` is the formula with `#` for each operand. Operands are brought to the unit of the first. */
function formula(
  pattern: string,
  operands: Operand[],
  compute: (...values: number[]) => number,
  measure?: Measure,
): Formula {
  const [first] = operands as [Operand];
  const scale = (each: Operand): number =>
    each.dimension === first.dimension ? each.factor / first.factor : 1;
  const exact = operands.map((each) => each.value * scale(each));
  const { dimension, factor, currencies } = measure ?? first;
  return {
    result: { dimension, factor, currencies, value: compute(...exact) },
    rounded: compute(...operands.map((each) => each.rounded * scale(each))),
    text: () => exact.reduce((text, value) => text.replace("#", tidy(value)), pattern),
  };
}

function areAlike(a: Operand, b: Operand): boolean {
  if (a.dimension !== b.dimension || !sameCurrency(a, b)) return false;
  if (a.isTotal && b.isTotal && a.value === b.value) return false;
  if ((a.named && b.named) || a.dimension !== "plain") return true;
  if (!a.fact || !b.fact) return true;
  const { field } = a.fact;
  return (
    field === b.fact.field ||
    a.fact.entity === b.fact.entity ||
    field.stems.some((stem) => b.fact?.field.stems.includes(stem))
  );
}

/** Pairs that can be added or subtracted, the larger first. */
function pairsOf(values: Operand[]): [Operand, Operand][] {
  return values.flatMap((a, at) =>
    values
      .slice(at + 1)
      .filter((b) => areAlike(a, b))
      .map((b): [Operand, Operand] => (inBaseUnit(a) >= inBaseUnit(b) ? [a, b] : [b, a])),
  );
}

/** A total for the stay may be multiplied by rooms, but not by nights or guests. */
function canMultiply(operand: Operand, { role }: Multiplier): boolean {
  return !operand.isTotal || role.includes("rooms");
}

function products(values: Operand[], multipliers: Multiplier[]): [Operand, number][] {
  return values.flatMap((a) =>
    multipliers
      .filter((n) => canMultiply(a, n) && (n.value !== a.value || a.dimension !== "plain"))
      .map((n): [Operand, number] => [a, n.value]),
  );
}

function sumOf(operands: Operand[], divisor = 1): Formula {
  const shown =
    operands.length <= LONGEST_SHOWN_SUM
      ? operands.map(() => "#").join(" + ")
      : `# + # + … (${operands.length} values)`;
  const add = (...values: number[]): number => values.reduce((sum, value) => sum + value, 0) / divisor;
  return formula(divisor === 1 ? shown : `(${shown}) ÷ ${divisor}`, operands, add);
}

/** Three or more like values that the answer lists one after another, or any three of them. */
function runsOf(named: Operand[]): Operand[][] {
  return named.flatMap((first, at) => {
    const rest = named.slice(at + 1).filter((other) => areAlike(first, other));
    const runs = rest.slice(1).map((_, length) => [first, ...rest.slice(0, length + 2)]);
    const triples = rest.length <= 6 ? pairsOf(rest).map((pair) => [first, ...pair]) : [];
    return [...runs, ...triples];
  });
}

function asOperand(fact: Fact): Operand[] {
  const quantity = quantityIn(fact);
  return quantity && !fact.identifies
    ? [{ ...quantity, rounded: quantity.value, fact, named: false, isTotal: false }]
    : [];
}

/** A field over a whole list, over a named group, or over the things named. */
function columnsOf({ values, groups }: Operands, ledger: Ledger): Operand[][] {
  const columns = ledger.columns.flatMap((facts) => [
    facts,
    ...groups.map((group) => facts.filter((fact) => group.owns(fact))),
  ]);
  const fields = new Set(values.map(({ fact }) => fact?.field));
  const ofNamed = [...fields].map((field) => values.filter(({ fact }) => field && fact?.field === field));
  return [...columns.map((facts) => facts.flatMap(asOperand)), ...ofNamed].filter(
    (column) => column.length > 1,
  );
}

function simple(values: Operand[], multipliers: Multiplier[]): Family[] {
  return [
    {
      cues: ["difference"],
      formulas: () => pairsOf(values).map((pair) => formula("# − #", pair, (a, b) => a - b)),
    },
    { cues: ["sum"], formulas: () => pairsOf(values).map((pair) => sumOf(pair)) },
    {
      cues: ["sum"],
      formulas: () => products(values, multipliers).map(([a, n]) => formula(`# × ${n}`, [a], (x) => x * n)),
    },
    {
      cues: ["each", "average"],
      formulas: () =>
        values.flatMap((a) => multipliers.map(({ value: n }) => formula(`# ÷ ${n}`, [a], (x) => x / n))),
    },
  ];
}

function shares(values: Operand[]): Family[] {
  const rates = values.flatMap((each) => {
    if (each.dimension === "percent") return [each];
    return each.dimension === "plain" && each.value > 0 && each.value < 1
      ? [{ ...each, ...PERCENT, value: each.value * 100, rounded: each.rounded * 100 }]
      : [];
  });
  const amounts = values.filter(({ dimension }) => dimension !== "percent");
  const applied = (pattern: string, compute: (a: number, p: number) => number): Formula[] =>
    amounts.flatMap((a) => rates.map((p) => formula(pattern, [a, p], compute)));
  return [
    {
      cues: ["partOf"],
      formulas: () =>
        pairsOf(values).map(([a, b]) => formula("# ÷ #", [b, a], (x, y) => (100 * x) / y, PERCENT)),
    },
    {
      cues: ["difference"],
      formulas: () =>
        pairsOf(values).flatMap(([a, b]) =>
          [a, b].map((base) =>
            formula("(# − #) ÷ #", [a, b, base], (x, y, z) => (100 * (x - y)) / z, PERCENT),
          ),
        ),
    },
    {
      cues: ["difference", "negation"],
      formulas: () => rates.map((p) => formula("100% − #%", [p], (x) => 100 - x)),
    },
    {
      cues: ["ratio"],
      needsCue: true,
      formulas: () => pairsOf(values).map((pair) => formula("# ÷ #", pair, (a, b) => a / b, PLAIN)),
    },
    { cues: ["percentOf"], formulas: () => applied("# × #%", (a, p) => (a * p) / 100) },
    {
      cues: ["percentOf", "negation"],
      formulas: () => [
        ...applied("# less #%", (a, p) => a * (1 - p / 100)),
        ...applied("# plus #%", (a, p) => a * (1 + p / 100)),
      ],
    },
  ];
}

/** A price per unit, and back: per square metre, per hour, per unit of another currency. */
function rates(values: Operand[]): Family[] {
  const money = values.filter(({ dimension }) => dimension === "money");
  const unlike = (a: Operand): Operand[] =>
    values.filter((b) => b !== a && !areAlike(a, b) && b.dimension !== "percent" && b.value !== 1);
  const isRate = ({ fact, dimension }: Operand): boolean =>
    dimension === "money" || (fact?.field.concepts.includes("rate") ?? false);
  const anyMoney: Measure = { dimension: "money", factor: 1 };
  const by = (a: Operand, b: Operand): Measure => (isRate(b) ? anyMoney : a);
  return [
    {
      cues: ["each", "average"],
      needsCue: true,
      formulas: () =>
        values.flatMap((a) =>
          values
            .filter((b) => b !== a && b.value > 1)
            .map((b) => formula("# ÷ #", [a, { ...b, factor: a.factor }], (x, y) => x / y)),
        ),
    },
    {
      cues: ["sum"],
      formulas: () =>
        money.flatMap((a) =>
          unlike(a)
            .filter(
              (b) => (b.named || isRate(b) || b.fact?.entity === a.fact?.entity) && (!a.isTotal || isRate(b)),
            )
            .flatMap((b) => [
              formula("# × #", [a, { ...b, factor: a.factor }], (x, y) => x * y, by(a, b)),
              ...(isRate(b)
                ? [formula("# ÷ #", [a, { ...b, factor: a.factor }], (x, y) => x / y, anyMoney)]
                : []),
            ]),
        ),
    },
  ];
}

function compound(values: Operand[], multipliers: Multiplier[]): Family[] {
  const scaled = products(values, multipliers);
  const withOther = (build: (a: Operand, n: number, b: Operand) => Formula[]): Formula[] =>
    scaled.flatMap(([a, n]) =>
      values.filter((b) => b !== a && areAlike(a, b)).flatMap((b) => build(a, n, b)),
    );
  const twice = multipliers.flatMap((n, at) => multipliers.slice(at).map((m) => [n, m] as const));
  return [
    {
      cues: ["sum"],
      formulas: () => withOther((a, n, b) => [formula(`# × ${n} + #`, [a, b], (x, y) => x * n + y)]),
    },
    {
      cues: ["sum"],
      formulas: () =>
        withOther((a, n, b) =>
          scaled
            .filter(([other]) => other === b && a.value >= b.value)
            .map(([, m]) => formula(`# × ${n} + # × ${m}`, [a, b], (x, y) => x * n + y * m)),
        ),
    },
    {
      cues: ["difference"],
      needsCue: true,
      formulas: () =>
        withOther((a, n, b) => [
          formula(`(# − #) × ${n}`, [a, b], (x, y) => (x - y) * n),
          a.value * n > b.value
            ? formula(`# × ${n} − #`, [a, b], (x, y) => x * n - y)
            : formula(`# − # × ${n}`, [b, a], (y, x) => y - x * n),
        ]),
    },
    {
      cues: ["difference"],
      needsCue: true,
      formulas: () =>
        values.flatMap((a) =>
          pairsOf(values.filter((b) => b !== a && areAlike(a, b) && b.value < a.value)).map((pair) =>
            formula("# − # − #", [a, ...pair], (x, y, z) => x - y - z),
          ),
        ),
    },
    {
      cues: ["sum"],
      needsCue: true,
      formulas: () =>
        values
          .filter(({ isTotal, fact }) => fact && !isTotal)
          .flatMap((a) =>
            twice.map(([n, m]) => formula(`# × ${n.value} × ${m.value}`, [a], (x) => x * n.value * m.value)),
          ),
    },
    {
      cues: ["each"],
      needsCue: true,
      formulas: () => [
        ...values.flatMap((a) =>
          twice.map(([n, m]) => formula(`# ÷ ${n.value} ÷ ${m.value}`, [a], (x) => x / n.value / m.value)),
        ),
        ...pairsOf(values).flatMap((pair) =>
          multipliers.map(({ value: n }) => formula(`(# − #) ÷ ${n}`, pair, (a, b) => (a - b) / n)),
        ),
      ],
    },
  ];
}

/** The arithmetic that an answer may do, from the simplest form to the most far-fetched. */
export function familiesOf(operands: Operands, ledger: Ledger): Family[] {
  const { values, multipliers } = operands;
  const named = values.filter((each) => each.named);
  const few = [...named, ...values.filter((each) => !each.named && each.dimension === "money")].slice(
    0,
    Math.max(8, named.length),
  );
  return [
    ...simple(named, multipliers),
    { cues: ["sum"], formulas: () => runsOf(named).map((run) => sumOf(run)) },
    ...shares(named),
    ...simple(values, multipliers),
    { cues: ["sum"], formulas: () => columnsOf(operands, ledger).map((column) => sumOf(column)) },
    {
      cues: ["average"],
      needsCue: true,
      formulas: () =>
        [...pairsOf(named), ...runsOf(named), ...columnsOf(operands, ledger)].map((column) =>
          sumOf(column, column.length),
        ),
    },
    ...rates(named),
    ...compound(named, multipliers),
    ...shares(values),
    ...rates(values),
    ...compound(few, multipliers),
  ];
}
