import { foldedAt } from "../answer/draft.js";
import type { Statement, Written } from "../answer/statement.js";
import type { Cue } from "../languages/language.js";
import { cues } from "../languages/lexicon.js";
import { sameCurrency, tidy } from "../quantity.js";
import { deriveOnCalendar } from "./calendar.js";
import type { Context, Verdict, Verdicts } from "./context.js";
import { type Family, familiesOf, simpleFamilies } from "./families.js";
import { equationOf, type Formula, resultOf } from "./formula.js";
import { quantityFits, readingsOf } from "./match.js";
import { operandsFor } from "./operands.js";

/** How likely a family may be to hit a wrong number by luck, with and without words that announce it. */
const LUCK_WITH_CUE = 0.2;
const LUCK_WITHOUT_CUE = 0.015;
const LUCK_OF_A_GUESS = 0.04;
/** A number of two digits is easily hit, so it is enough that the formulas were few. */
const FEW_FORMULAS = 30;
/** A result further off than this share is no slip in that calculation. */
const SLIP = 0.25;

/** The gap between numbers written like this one: prices that end in 00 collide more often than those with cents. */
function grainOf({ value, precision, approximate }: Written): number {
  let grain = precision;
  while (grain * 1000 <= Math.abs(value) && value % (grain * 10) === 0) grain *= 10;
  return approximate ? Math.max(grain, Math.abs(value) / 50) : grain;
}

/** The chance that some formula of a family gives an arbitrary number of this size. */
function luckOf(written: Written, formulas: Formula[]): number {
  const size = Math.abs(written.value);
  const results = formulas.flatMap((formula) => readingsOf(written, resultOf(formula))).map(Math.abs);
  const close = new Set(results.filter((result) => result > size / 2 && result < size * 2));
  return (Math.max(1, close.size) * grainOf(written)) / (1.5 * size);
}

function gives(statement: Statement, written: Written, formula: Formula): boolean {
  const result = resultOf(formula);
  const isCount =
    result.dimension === "plain" &&
    Number.isInteger(result.value) &&
    formula.operands.every(({ value }) => value >= 1);
  if (!sameCurrency(written, result) || (written.dimension === "percent" && isCount)) return false;
  const wasRounded = formula.operands.some(({ value, rounded }) => value !== rounded);
  // A count of reviews stays a count, whatever it is divided by.
  const field = formula.measure ? undefined : formula.operands[0]?.fact?.field;
  return (
    quantityFits(statement, result, field) ||
    (wasRounded && quantityFits(statement, resultOf(formula, "rounded"), field))
  );
}

/** Whether a formula that fits is more likely the answer's own than a lucky hit among its family. */
function isBelievable(
  written: Written,
  found: Formula,
  formulas: Formula[],
  family: Family,
  hasCue: boolean,
): boolean {
  const luck = luckOf(written, formulas);
  if (!hasCue) return luck <= LUCK_WITHOUT_CUE;
  const size = Math.abs(written.value);
  const isExact = readingsOf(written, resultOf(found)).some(
    (each) => Math.abs(Math.abs(each) - size) < written.precision / 100,
  );
  // Nothing of it is written out, and it has to be rounded to fit.
  const isGuess = !isExact && found.measure === undefined && !found.operands.some(({ named }) => named);
  if (luck <= (isGuess ? LUCK_OF_A_GUESS : LUCK_WITH_CUE)) return true;
  return (
    isExact &&
    size / written.precision < 100 &&
    formulas.length <= (family.isWide ? FEW_FORMULAS / 2 : FEW_FORMULAS)
  );
}

function announces(said: string): (family: Family) => boolean {
  const heard = new Map<Cue, boolean>();
  return (family) =>
    family.cues.some((cue) => {
      if (!heard.has(cue)) heard.set(cue, cues[cue].in(said));
      return heard.get(cue);
    });
}

/** The words that may announce a calculation: its sentence, its column and, for a short reply, the question. */
function announcement({ draft, request }: Context, { sentence, heading }: Statement): string {
  const question = draft.sentences.length <= 2 ? request.draft.folded.slice(0, 500) : "";
  return `${foldedAt(draft, sentence)} | ${heading} | ${question}`;
}

/**
 * The formula behind a value. `strictly` is for a value that the results give to something else:
 * its clause must then announce the calculation, and the operands must be written out.
 */
export function derive(
  context: Context,
  statement: Statement,
  verdicts: Verdicts,
  strictly: boolean,
): string | undefined {
  const { quantity: written, kind, clause, heading } = statement;
  if (kind === "code" || kind === "url") return undefined;
  const operands = operandsFor(context, statement, verdicts);
  const onCalendar = deriveOnCalendar(context, statement, operands);
  if (onCalendar || !written || written.value === 0) return onCalendar;

  const isAnnounced = announces(
    strictly ? `${foldedAt(context.draft, clause)} | ${heading}` : announcement(context, statement),
  );
  const values = operands.values.filter(({ named }) => named || !strictly);
  for (const family of familiesOf({ ...operands, values }, written)) {
    const hasCue = isAnnounced(family);
    if (!hasCue && (strictly || family.needsCue)) continue;
    const formulas = family.formulas();
    const found = formulas.find((formula) => gives(statement, written, formula));
    if (found && isBelievable(written, found, formulas, family, hasCue)) return equationOf(found);
  }
  return undefined;
}

/** What a calculation that went wrong should have given. */
export function correctionOf(
  context: Context,
  statement: Statement,
  verdicts: Verdicts,
): Partial<Verdict> | undefined {
  const { quantity: written, sentence, heading } = statement;
  if (!written) return undefined;
  const { values, multipliers } = operandsFor(context, statement, verdicts);
  const total = values.find(
    (each) =>
      each.isTotal &&
      multipliers.some((n) => quantityFits(statement, { ...each, value: each.value * n.value })),
  );
  if (total)
    return {
      nearest: total.fact,
      reason: `${tidy(total.value)} is already the total, and must not be multiplied.`,
    };

  const alike = values.filter(({ named, dimension }) => named && dimension === written.dimension);
  const [closest] = simpleFamilies(alike, multipliers)
    .filter(announces(`${foldedAt(context.draft, sentence)} | ${heading}`))
    .flatMap((family) => family.formulas())
    .map((formula) => ({ formula, result: readingsOf(written, resultOf(formula))[0] ?? 0 }))
    .filter(({ result }) => Math.abs(result / written.value - 1) <= SLIP)
    .sort((a, b) => Math.abs(a.result - written.value) - Math.abs(b.result - written.value));
  const nearest = closest?.formula.operands.find(({ fact }) => fact)?.fact;
  if (!closest || !nearest) return undefined;
  return {
    nearest,
    shown: tidy(closest.result),
    reason: `No result holds this value. If it is a calculation, ${equationOf(closest.formula)}.`,
  };
}
