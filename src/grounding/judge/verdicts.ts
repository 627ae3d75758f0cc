import type { Statement } from "../answer/statement.js";
import { type Fact, outermostItem, quantityIn, show } from "../evidence/fact.js";
import { isFabricated } from "../report.js";
import { correctionOf, derive } from "./arithmetic.js";
import { belongingOf } from "./belonging.js";
import type { Context, Verdict, Verdicts } from "./context.js";
import { isHarmless } from "./harmless.js";
import { foundIn, inRightCurrency, sameValue } from "./match.js";
import { labelOf } from "./mentions.js";
import { nearestTo } from "./nearest.js";
import { byBound, byConversation, byCounting, byEcho, byRoughTime } from "./other-grounds.js";
import { misuseOf } from "./roles.js";
import type { Subject } from "./subject.js";
import { isWording } from "./wording.js";

function whoseIs(context: Context, fact: Fact, truth: Fact | undefined, { mention, reach }: Subject): string {
  const subject = (reach === "request" ? context.request : context).draft.text.slice(
    mention.start,
    mention.end,
  );
  if (fact.entity.depth === 0 && truth?.entity.depth !== 0)
    return `This is the figure for the whole result, not for ${subject}.`;
  if (truth && outermostItem(truth.entity) === outermostItem(fact.entity))
    return `This belongs to another option of ${subject}.`;
  return `This belongs to ${labelOf(fact, mention)}, not to ${subject}.`;
}

function byEvidence(context: Context, statement: Statement): Verdict | undefined {
  const [first, ...rest] = context.matches.get(statement) ?? [];
  if (!first) return undefined;
  const { fact, own = [], wrongFor, truth } = belongingOf(context, statement, [first, ...rest]);
  if (wrongFor)
    return { status: "contradicted", fact, nearest: truth, reason: whoseIs(context, fact, truth, wrongFor) };
  return misuseOf(context, statement, fact, own) ?? { status: "confirmed", fact };
}

function failureOf(context: Context, statement: Statement, verdicts: Verdicts): Verdict {
  const { ledger } = context;
  const foreign = sameValue(statement, ledger.facts).find((fact) => !inRightCurrency(statement, fact));
  if (foreign) {
    const reason = `The result gives this amount in ${quantityIn(foreign)?.currencies?.[0]}.`;
    return { status: "contradicted", fact: foreign, nearest: foreign, reason };
  }
  const status = "unavailable";
  if (foundIn(statement, ledger.errors)) return { status, reason: "This stands only in a failed call." };
  if (foundIn(statement, ledger.echoes))
    return { status, reason: "This is only what the call asked for; no result holds it." };
  const { nearest, name } = nearestTo(context, statement);
  const truth = name && nearest && statement.kind !== "url" ? `; ${name} has ${show(nearest)}` : "";
  return {
    status,
    nearest,
    reason: `No result holds this value${truth}.`,
    ...correctionOf(context, statement, verdicts),
  };
}

function isOpen(verdicts: Verdicts, statement: Statement): boolean {
  const verdict = verdicts.get(statement);
  return !verdict || (isFabricated(verdict.status) && !verdict.isFinal);
}

/** Returns those that it could derive. */
function deriveAll(context: Context, statements: Statement[], verdicts: Verdicts): Statement[] {
  return statements.filter((statement) => {
    const verdict =
      isOpen(verdicts, statement) && derive(context, statement, verdicts, verdicts.has(statement));
    if (verdict) verdicts.set(statement, verdict);
    return verdict;
  });
}

/** A verdict on each value that the answer claims. Values that claim nothing get none. */
export function judgeValues(context: Context): Verdicts {
  const statements = context.statements.filter((statement) => !isWording(context, statement));
  const verdicts: Verdicts = new Map();
  for (const statement of statements) {
    const found = byEvidence(context, statement);
    const isSettled = found?.status === "confirmed" || found?.isFinal;
    const verdict = isSettled ? found : (byConversation(context, statement) ?? found);
    if (verdict) verdicts.set(statement, verdict);
  }

  // A total may come before the subtotals that it adds up, so what precedes them is tried once more.
  const last = deriveAll(context, statements, verdicts).at(-1);
  deriveAll(
    context,
    statements.filter(({ start }) => last && start < last.start),
    verdicts,
  );

  for (const statement of statements.filter((each) => isOpen(verdicts, each))) {
    const verdict =
      byCounting(context, statement) ??
      byBound(context, statement) ??
      byRoughTime(context, statement) ??
      byEcho(context, statement);
    if (verdict) verdicts.set(statement, verdict);
    else if (isHarmless(context, statement, verdicts)) verdicts.delete(statement);
    else if (!verdicts.has(statement)) verdicts.set(statement, failureOf(context, statement, verdicts));
  }
  return verdicts;
}
