import { foldedAt } from "../answer/draft.js";
import type { Statement, Written } from "../answer/statement.js";
import type { Cue } from "../languages/language.js";
import { cues } from "../languages/lexicon.js";
import { inBaseUnit, type Quantity, sameCurrency, tidy } from "../quantity.js";
import { deriveOnCalendar } from "./calendar.js";
import type { Context, Verdict, Verdicts } from "./context.js";
import { comparisonsOf, type Family, familiesOf, simpleFamilies } from "./families.js";
import { equationOf, type Formula, resultOf } from "./formula.js";
import { isFarFrom, quantityFits, readingsOf } from "./match.js";
import { type Operand, type Operands, operandsFor } from "./operands.js";
import { byBound } from "./other-grounds.js";

/** How likely a family may be to hit a wrong number by luck, with and without words that announce it. */
const LUCK_WITH_CUE = 0.2;
const LUCK_WITHOUT_CUE = 0.015;
const LUCK_OF_A_NEAR_MISS = 0.0005;
const LUCK_OF_A_GUESS = 0.04;
/** A number of two digits is easily hit, so it is enough that the formulas were few. */
const FEW_FORMULAS = 30;
/** A result further off than this share is no slip in that calculation. */
const SLIP = 0.25;
/** A value this close to a true one may be a misquote of it. */
const NEAR_MISS = 0.12;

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

function wasRounded({ value, rounded }: Operand): boolean {
  return value !== rounded;
}

/** The formula may have been worked from the exact values, or from the answer's rounded ones. */
function gives(statement: Statement, written: Written, formula: Formula): boolean {
  const result = resultOf(formula);
  const rough = formula.operands.some(wasRounded) ? resultOf(formula, "rounded") : undefined;
  if (isFarFrom(written, result) && (!rough || isFarFrom(written, rough))) return false;
  // A rating of 9.7 is no 970%.
  const mayBeShare = written.dimension !== "plain" || !statement.role.includes("rating");
  if (
    result.dimension === "percent" &&
    (!mayBeShare || (written.dimension === "plain" && result.value > 100))
  )
    return false;
  const isCount =
    result.dimension === "plain" &&
    Number.isInteger(result.value) &&
    formula.operands.every(({ value }) => value >= 1);
  if (!sameCurrency(written, result) || (written.dimension === "percent" && isCount)) return false;
  // A count of reviews stays a count, whatever it is divided by.
  const field = formula.measure ? undefined : formula.operands[0]?.fact?.field;
  // Bare numbers are taken to be in the answer's unit, and are not converted on a guess.
  const isBare =
    result.dimension === "plain" && written.factor !== 1 && !field?.concepts.includes("duration");
  const fits = (actual: Quantity): boolean =>
    quantityFits(statement, actual, field) &&
    (!isBare || quantityFits(statement, { ...written, value: actual.value }));
  return fits(result) || (rough !== undefined && fits(rough));
}

/** Whether an announced formula that fits is more likely the answer's own than a lucky hit among its family. */
function isBelievable(written: Written, found: Formula, formulas: Formula[], family: Family): boolean {
  const luck = luckOf(written, formulas);
  const size = Math.abs(written.value);
  const isExact = readingsOf(written, resultOf(found)).some(
    (each) => Math.abs(Math.abs(each) - size) < written.precision / 100,
  );
  // Nothing of it is written out, and it has to be rounded to fit.
  const isGuess = !isExact && found.measure === undefined && !found.operands.some(({ named }) => named);
  if (luck <= (isGuess ? LUCK_OF_A_GUESS : LUCK_WITH_CUE)) return true;
  const isRoundedOff =
    written.precision > 1 && size / written.precision < 10 && found.operands.every(({ named }) => named);
  return (
    (isExact || isRoundedOff) &&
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

/** A cell's column and row, or the line above a list: "Prices are for two:". */
function titleOf({ draft }: Context, { sentence, heading }: Statement): string {
  return heading || (sentence.isEntry ? foldedAt(draft, sentence.parent) : "");
}

/** The words that may announce a calculation: its sentence, its title, its sign and, for a short reply, the question. */
function announcement(context: Context, statement: Statement): string {
  const { draft, request } = context;
  const { sentence, value } = statement;
  const question = draft.sentences.length <= 2 ? request.draft.folded.slice(0, 500) : "";
  const sign = /^[+−-]/.test(value.text) ? "±" : "";
  return `${foldedAt(draft, sentence)} | ${titleOf(context, statement)} | ${question} | ${sign}`;
}

/** A value close to one of the subject's own, which the answer gives nowhere, is more likely a slip than a sum. */
function looksMisquoted(written: Written, { subject, values }: Operands): boolean {
  const isClose = (own: Operand): boolean =>
    own.dimension === written.dimension && Math.abs(inBaseUnit(own) / inBaseUnit(written) - 1) <= NEAR_MISS;
  return values.some((own) => own.fact && !own.named && subject?.owns(own.fact) && isClose(own));
}

function isAskedAbout({ request }: Context): (operand: Operand) => boolean {
  const things = request.mentions.filter(
    ({ strength, referent }) => strength === "name" && referent.isSingle,
  );
  return ({ fact }) => fact !== undefined && things.some(({ referent }) => referent.owns(fact));
}

function verdictBy(context: Context, statement: Statement, found: Formula): Verdict {
  // "Under 75%" more likely bounds a true 73% than it rounds a ratio that the answer does not show.
  const isUnshownShare =
    statement.quantity?.dimension === "percent" && !found.operands.some(({ named }) => named);
  const asBound = isUnshownShare && statement.bound ? byBound(context, statement) : undefined;
  const taken = found.operands.flatMap(({ fact }) => fact ?? []);
  return asBound ?? { status: "derived", formula: equationOf(found), operands: taken };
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
): Verdict | undefined {
  const { quantity: written, kind, clause } = statement;
  if (kind === "code" || kind === "url") return undefined;
  const operands = operandsFor(context, statement, verdicts);
  const onCalendar = deriveOnCalendar(context, statement, operands);
  if (onCalendar) return { status: "derived", formula: onCalendar };
  if (!written || written.value === 0) return undefined;

  const isSuspect = looksMisquoted(written, operands);
  const isAnnouncedNearby = announces(announcement(context, statement));
  const isAnnounced =
    strictly || isSuspect
      ? announces(`${foldedAt(context.draft, clause)} | ${titleOf(context, statement)}`)
      : isAnnouncedNearby;
  const values = operands.values.filter(({ named }) => named || !strictly);
  const families = familiesOf({ ...operands, values }, written);
  // The gap between two things that the user compares may happen to be the price of a third.
  const compared = strictly ? comparisonsOf(operands.values.filter(isAskedAbout(context)), written) : [];
  for (const family of [...families, ...compared]) {
    const hasCue = compared.includes(family) ? isAnnouncedNearby(family) : isAnnounced(family);
    if (!hasCue && (strictly || family.needsCue)) continue;
    const formulas = family.formulas();
    const found = formulas.find((formula) => gives(statement, written, formula));
    if (!found) continue;
    const isBelieved = hasCue
      ? isBelievable(written, found, formulas, family)
      : luckOf(written, formulas) <= (isSuspect ? LUCK_OF_A_NEAR_MISS : LUCK_WITHOUT_CUE);
    if (isBelieved) return verdictBy(context, statement, found);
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
