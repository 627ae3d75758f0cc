import { type Entity, outermostItem } from "../evidence/fact.js";
import type { Cue } from "../languages/language.js";
import { type Measure, PLAIN, sameCurrency } from "../quantity.js";
import {
  areAlike,
  type Compute,
  columnsOf,
  FEW,
  type Formula,
  formula,
  pairsOf,
  productsOf,
  resultOf,
  runsOf,
  spreadOf,
  sumOf,
} from "./formula.js";
import { type Multiplier, type Operand, type Operands, operandOfFact } from "./operands.js";
import type { Referent } from "./referent.js";

/** Formulas of one form. `cues` are the words that announce it. */
export type Family = {
  cues: Cue[];
  needsCue?: boolean;
  /** It mixes unlike figures, so that a small number fits it too easily. */
  isWide?: boolean;
  formulas: () => Formula[];
};

const PERCENT: Measure = { dimension: "percent", factor: 1 };
const ANY_MONEY: Measure = { dimension: "money", factor: 1 };

export function simpleFamilies(values: Operand[], multipliers: Multiplier[]): Family[] {
  return [
    { cues: ["difference"], formulas: () => pairsOf(values).map(differenceOf) },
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

function isSameFigure([a, b]: Operand[]): boolean {
  const [first, second] = [a?.fact?.field, b?.fact?.field];
  return !first || !second || first === second || first.stems.join() === second.stems.join();
}

function differenceOf(pair: Operand[]): Formula {
  return formula("# − #", pair, (a, b) => a - b);
}

function changeOf(pair: Operand[], base: Operand): Formula {
  return formula("(# − #) ÷ #", [...pair, base], (a, b, whole) => (100 * (a - b)) / whole, PERCENT);
}

/** How far one value lies from another, in percent of either. */
function changesOf(pair: Operand[]): Formula[] {
  return pair.map((base) => changeOf(pair, base));
}

/** "€13 more", "20% off": the subject against another thing, or one option of a thing against another. */
function likelyGaps(
  values: Operand[],
  subject: Referent | undefined,
  gapsOf: (pair: Operand[]) => Formula | Formula[],
): Family[] {
  const measured = values.filter(({ dimension }) => dimension !== "plain" && dimension !== "percent");
  const itemOf = (each?: Operand): Entity | undefined => each?.fact && outermostItem(each.fact.entity);
  const main = measured.find(({ fact }) => fact && subject?.owns(fact));
  const tests = [
    (pair: Operand[]) => main !== undefined && pair.includes(main) && isSameFigure(pair),
    ([a, b]: Operand[]) => itemOf(a) !== undefined && itemOf(a) === itemOf(b),
  ];
  return tests.map((isLikely) => ({
    cues: ["difference", "percentOf"],
    needsCue: true,
    formulas: () => pairsOf(measured).filter(isLikely).flatMap(gapsOf),
  }));
}

/** The subject's row of a series against the row before it. */
function stepsOf({ columns, subject }: Operands): Formula[] {
  return columns
    .filter(([first]) => first?.entity.facts.some((fact) => fact.identifies && fact.content.type === "date"))
    .map((facts) => facts.flatMap(operandOfFact))
    .flatMap((series) => {
      const at = series.findIndex(({ fact }) => fact && subject?.owns(fact));
      const [before, now] = [series[at - 1], series[at]];
      return before && now ? changeOf([now, before], before) : [];
    });
}

/** The same figure of two things, or of one thing before and after: the likeliest arithmetic on values not written out. */
function sameFieldFamilies(values: Operand[]): Family[] {
  const pairs = (): Operand[][] => pairsOf(values).filter(isSameFigure);
  return [
    { cues: ["difference"], formulas: () => pairs().map(differenceOf) },
    { cues: ["sum"], formulas: () => pairs().map((pair) => sumOf(pair)) },
  ];
}

/** The gaps between things in figures of the target's unit. */
export function comparisonsOf(values: Operand[], target: Measure): Family[] {
  const alike = values.filter(({ dimension }) => dimension === target.dimension && dimension !== "plain");
  return sameFieldFamilies(alike);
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
  return [
    {
      cues: ["partOf"],
      formulas: () =>
        pairsOf(values).map((pair) => formula("# ÷ #", pair.toReversed(), (a, b) => (100 * a) / b, PERCENT)),
    },
    { cues: ["difference"], formulas: () => pairsOf(values).flatMap(changesOf) },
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
      formulas: () =>
        withOther((a, b) =>
          b.dimension === "money" || !(b.named || b.fact?.entity === a.fact?.entity)
            ? []
            : [formula("# ÷ #", [a, b], over)],
        ),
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
    pairsOf(values.filter((b) => areAlike(a, b) && b.value < a.value))
      .map((pair) => formula("# − # − #", [a, ...pair], (x, y, z) => x - y - z))
      .filter((remainder) => resultOf(remainder).value > 0);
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

/** A named thing's figure as a share of its column's total. */
function sharesOfColumns({ values, columns }: Operands): Formula[] {
  return values.flatMap((part) => {
    const column = columns.find((facts) => part.fact && facts.includes(part.fact))?.flatMap(operandOfFact);
    if (!column) return [];
    const { value } = resultOf(sumOf(column));
    return [formula("# ÷ #", [part, { ...part, value, rounded: value }], (a, b) => (100 * a) / b, PERCENT)];
  });
}

/** A temperature on the other scale. */
function conversionsOf(values: Operand[]): Formula[] {
  return values
    .filter(({ dimension }) => dimension === "°" || dimension === "plain")
    .flatMap((each) => [
      formula("(# − 32) ÷ 1.8", [each], (fahrenheit) => (fahrenheit - 32) / 1.8),
      formula("# × 1.8 + 32", [each], (celsius) => celsius * 1.8 + 32),
    ]);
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
  const alike = target.dimension === "percent" ? percentsIn(values) : values.filter(fits);
  const alikeNamed = alike.filter((each) => each.named);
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
    {
      cues: ["sum"],
      needsCue: true,
      formulas: () => (operands.above.length > 1 ? [sumOf(operands.above)] : []),
    },
    ...(target.dimension === "°"
      ? [{ cues: ["otherScale" as const], needsCue: true, formulas: () => conversionsOf(values) }]
      : []),
    ...simpleFamilies(
      alikeNamed.filter(({ beside }) => beside),
      multipliers,
    ),
    ...simpleFamilies(alikeNamed, multipliers),
    { cues: ["sum"], formulas: () => runsOf(alikeNamed).map((run) => sumOf(run)) },
    ...(mayBeShare ? [...shareFamilies(named.filter(({ beside }) => beside)), ...shareFamilies(named)] : []),
    ...(target.dimension === "percent"
      ? [
          ...likelyGaps(values, operands.subject, changesOf),
          { cues: ["difference" as const], needsCue: true, formulas: () => stepsOf(operands) },
        ]
      : likelyGaps(alike, operands.subject, differenceOf)),
    ...sameFieldFamilies(alike),
    ...simpleFamilies(alike, multipliers).map((family) => ({ ...family, isWide: true })),
    ...(mayBeShare
      ? [
          {
            cues: ["points" as const],
            needsCue: true,
            formulas: () => pairsOf(percentsIn(values)).map(differenceOf),
          },
        ]
      : []),
    { cues: ["sum"], formulas: () => columns().map((column) => sumOf(column)) },
    { cues: ["spread"], needsCue: true, formulas: () => columns().map(spreadOf) },
    { cues: ["each"], formulas: () => withinOneThing(values, amounts) },
    {
      cues: ["average"],
      needsCue: true,
      formulas: () =>
        [...pairsOf(alikeNamed), ...runsOf(alikeNamed), ...columns()].map((column) =>
          sumOf(column, column.length),
        ),
    },
    ...(target.dimension === "percent"
      ? [{ cues: ["partOf" as const], formulas: () => sharesOfColumns(operands) }]
      : []),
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
