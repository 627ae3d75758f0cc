import { foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { cues } from "../lang/lexicon.js";
import { sameCurrency, tidy } from "../quantity.js";
import { deriveOnCalendar } from "./calendar.js";
import type { Context, Verdict } from "./context.js";
import { type Formula, familiesOf } from "./formulas.js";
import { quantityFits, readingsOf } from "./match.js";
import { operandsFor } from "./operands.js";

type Written = NonNullable<Statement["quantity"]>;

/** How likely a formula may be to hit a wrong number by luck, with and without words that announce it. */
const LUCK_WITH_CUE = 0.2;
const LUCK_WITHOUT_CUE = 0.015;

/** The gap between numbers written like this one: prices that end in 00 collide more often than those with cents. */
function grainOf({ value, precision, approximate }: Written): number {
  let grain = precision;
  while (grain * 100 <= Math.abs(value) && value % (grain * 10) === 0) grain *= 10;
  return approximate ? Math.max(grain, Math.abs(value) / 50) : grain;
}

/** The chance that some formula of a family gives an arbitrary number of this size. */
function luckOf(written: Written, formulas: Formula[]): number {
  const size = Math.abs(written.value);
  const close = new Set(
    formulas.flatMap(({ result }) =>
      readingsOf(written, result).filter((each) => each > size / 2 && each < size * 2),
    ),
  );
  return (Math.max(1, close.size) * grainOf(written)) / (1.5 * size);
}

function gives(statement: Statement, written: Written, { result, rounded }: Formula): boolean {
  if (!sameCurrency(written, result) || !Number.isFinite(result.value)) return false;
  const isCount = result.dimension === "plain" && Number.isInteger(result.value);
  if (written.dimension === "percent" && isCount) return false;
  return quantityFits(statement, result) || quantityFits(statement, { ...result, value: rounded });
}

/** The words that may announce a calculation: the sentence, its column and, for a bare reply, the question. */
function announcement({ draft, request }: Context, { sentence, heading }: Statement): string {
  const text = foldedAt(draft, sentence);
  return `${text} | ${heading} | ${draft.sentences.length <= 2 ? request.draft.folded.slice(0, 500) : ""}`;
}

/** The formula behind a value. With `announcedOnly`, the answer must also say that it calculates. */
export function derive(
  context: Context,
  statement: Statement,
  verdicts: Map<Statement, Verdict>,
  announcedOnly: boolean,
): string | undefined {
  const { quantity: written, kind } = statement;
  if (kind === "code" || kind === "url") return undefined;
  const operands = operandsFor(context, statement, verdicts);
  const onCalendar = deriveOnCalendar(context, statement, operands);
  if (onCalendar || !written || written.value === 0) return onCalendar;

  const said = announcedOnly
    ? `${foldedAt(context.draft, statement.clause)} | ${statement.heading}`
    : announcement(context, statement);
  for (const family of familiesOf(operands, context.ledger)) {
    const isAnnounced = family.cues.some((cue) => cues[cue].in(said));
    if (!isAnnounced && (announcedOnly || family.needsCue)) continue;
    const formulas = family.formulas();
    const found = formulas.find((formula) => gives(statement, written, formula));
    if (!found) continue;
    const luck = luckOf(written, formulas);
    const isSmall = Math.abs(written.value) / written.precision < 100;
    if (
      isAnnounced ? luck <= LUCK_WITH_CUE || (isSmall && formulas.length <= 30) : luck <= LUCK_WITHOUT_CUE
    ) {
      return `${found.text()} = ${tidy(found.result.value)}${found.result.dimension === "percent" ? "%" : ""}`;
    }
  }
  return undefined;
}
