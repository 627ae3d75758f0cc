import { foldedAt } from "../answer/draft.js";
import { isRound, type Statement, type Written } from "../answer/statement.js";
import { dayOfIso, looseCodeKey, quantityIn } from "../evidence/fact.js";
import { cues } from "../languages/lexicon.js";
import { within } from "../layout.js";
import { isJapanese } from "../words.js";
import type { Context, Verdicts } from "./context.js";
import { foundIn, playsRole, sameDay } from "./match.js";
import { subjectOf } from "./subject.js";

/** Up to here, a bare number is more often part of the wording than a fact. */
const SMALL = 12;
const HOUR = 3600;
const STANDARD = /^(?:(?:iso|rfc|sha|aes|ieee|utf)[ -]?\d+|[hx]\.?26\d|(?:720|1080|1440|2160)p)$/i;

function shapeOf(key: string): string {
  return key.replace(/\p{L}+/gu, "a").replace(/\d+/g, "1");
}

function digitsIn(text: string): number {
  return text.replace(/\D/g, "").length;
}

/** "P1", "2FA" and "S3" are words, unless the results have codes like them. */
function isTerm({ ledger }: Context, text: string): boolean {
  if (digitsIn(text) >= 3) return STANDARD.test(text);
  const key = looseCodeKey(text);
  const isLike = (other: string): boolean => {
    if (shapeOf(other) !== shapeOf(key) || digitsIn(other) > digitsIn(key) + 1) return false;
    return key.length > 3
      ? Math.abs(other.length - key.length) <= 1
      : other.length === key.length && (/^\d/.test(key) || other[0] === key[0]);
  };
  const codes = [ledger.facts, ledger.errors, ledger.echoes].flatMap((index) =>
    index.ofType("code").slice(0, 2000),
  );
  return !codes.some(({ content }) => content.type === "code" && isLike(content.key));
}

/** A round figure in an offer or a piece of advice: "Shall I raise the limit to 3,000?" */
function isProposal({ draft }: Context, statement: Statement): boolean {
  const { sentence, clause, kind, bound, quantity } = statement;
  const text = foldedAt(draft, sentence);
  const leadIn = foldedAt(draft, sentence.parent);
  const isQuestion = /\?\s*$/.test(text);
  // A Japanese sentence tells its mood last.
  const opening = isJapanese(text) ? text : foldedAt(draft, { start: sentence.start, end: clause.end });
  if (!isQuestion && !cues.proposal.in(opening) && !cues.proposal.in(leadIn)) return false;
  const isRetry = cues.retry.in(text) || cues.retry.in(leadIn);
  if (kind === "date") return isRetry;
  const isLoose = kind === "duration" || (kind === "number" && (quantity?.precision ?? 0) >= 1);
  return isRound(statement) && (isQuestion || isRetry || bound !== undefined || isLoose);
}

/** An honest report of a failed call may quote it. */
function quotesError({ draft, ledger }: Context, statement: Statement): boolean {
  const { sentence, clause, kind } = statement;
  const report = `${foldedAt(draft, sentence)} | ${kind === "url" ? foldedAt(draft, sentence.previous) : ""}`;
  return (
    foundIn(statement, ledger.errors) !== undefined &&
    (cues.failure.in(report) || cues.negation.in(foldedAt(draft, clause)))
  );
}

/** The 3 of "3 tickets come to €198" is the premise of a calculation, unless the results fix that count. */
function isMultiplier(
  { draft, statements, known, ledger }: Context,
  statement: Statement,
  written: Written,
  verdicts: Verdicts,
): boolean {
  const { role, sentence, value } = statement;
  const isCount =
    written.dimension === "plain" || (written.dimension === "seconds" && written.factor >= HOUR);
  const isFixed =
    value.kind === "duration" &&
    value.unit === "night" &&
    ledger.numericFields.some(({ label }) => label === "nights");
  if (!isCount || isFixed || !Number.isInteger(written.value) || written.value > 31) return false;
  const prices = within(statements, { start: sentence.start - 200, end: sentence.end + 200 }).filter(
    ({ kind }) => kind === "price",
  );
  const isUsed = prices.some(
    (price) => / [×÷] (\d+) /.exec(verdicts.get(price)?.formula ?? "")?.[1] === String(written.value),
  );
  const isFree = !role.some((concept) => known.has(concept) && concept !== "price" && concept !== "nights");
  return isUsed || (isFree && within(prices, sentence).length > 1 && cues.sum.in(foldedAt(draft, sentence)));
}

/** A count of some of the listed items, which the check cannot redo without knowing which. */
function countsSomeItems(
  { draft, ledger, mentions }: Context,
  { trail, role, clause, sentence }: Statement,
  count: number,
): boolean {
  const noun = trail.split(" ").slice(0, 4).join(" ");
  const isOfItems =
    role.includes("results") ||
    cues.thing.in(noun) ||
    cues.partOf.starts(trail) ||
    cues.counter.starts(trail);
  const isOfParts = role.some(
    (concept) => concept === "seats" || concept === "reviews" || concept === "orders",
  );
  if (!isOfItems || isOfParts || count > ledger.longestList) return false;
  const isNarrowed =
    cues.subset.in(foldedAt(draft, clause)) ||
    within(mentions, clause).some(({ referent }) => referent.isItem);
  return count <= SMALL || (isNarrowed && !(ledger.hasCounts && cues.search.in(foldedAt(draft, sentence))));
}

/** A small number is a claim when the results have a field for it, or when it is said of one thing that has counts. */
function isSmallClaim(context: Context, statement: Statement, written: Written): boolean {
  const { trail, sentence, role, heading } = statement;
  const { known, ledger } = context;
  if (written.spelled) return role.includes("stars") || role.includes("comments");
  const afterAdjective = trail.replace(/^ \p{L}+(?= )/u, "");
  if (cues.discourse.starts(afterAdjective) && !role.some((concept) => known.has(concept))) return false;
  if (role.includes("party") && !known.has("population")) return false;
  if (ledger.numericFields.some((field) => playsRole(statement, field))) return true;
  if (!sentence.cell && cues.outline.starts(foldedAt(context.draft, sentence))) return false;
  const subject = subjectOf(context, sentence, statement, ({ isSingle, isItem }) => isSingle && isItem);
  const hasNoun = /^ ?\p{L}/u.test(trail) || heading !== "";
  const hasCounts =
    subject?.referent.facts.some((fact) => !fact.identifies && quantityIn(fact)?.dimension === "plain") ??
    false;
  return hasNoun && hasCounts && subject?.reach !== "request" && written.value > 2;
}

function isHarmlessCount(context: Context, statement: Statement, written: Written): boolean {
  const { trail, value } = statement;
  const count = written.value;
  if (count === 1 || value.text === context.today.slice(0, 4)) return true;
  const mayBeOwnParts =
    count <= Math.max(SMALL, context.ledger.longestList) || (isRound(statement) && !cues.thing.starts(trail));
  const isOthersFigure = context.matches.get(statement)?.some(({ field }) => playsRole(statement, field));
  if (isOthersFigure && !written.spelled && statement.sentence.cell === undefined && !statement.role.length)
    return false;
  if (mayBeOwnParts && cues.discourse.starts(trail)) return true;
  return (
    countsSomeItems(context, statement, count) ||
    (count <= SMALL && !isSmallClaim(context, statement, written))
  );
}

/** Figures of speech: "for 1 night", "a 30-second summary", "half", "per 1 m²", "per 1,000 residents". */
function isManner(
  { trail, lead, value, kind, role }: Statement,
  { value: amount, factor, spelled, precision }: Written,
): boolean {
  if (kind === "percent") return spelled || amount === 100;
  if (spelled && amount === 1.5 && kind === "number") return true;
  const isBase = amount === 1 || (/^10{2,5}$/.test(String(amount)) && role.includes("population"));
  if (kind !== "duration")
    return (
      isBase && precision === 1 && (cues.per.ends(lead) || (kind === "price" && cues.exchange.starts(trail)))
    );
  const describesAnswer = value.text.includes("-") && cues.discourse.starts(trail);
  return describesAnswer || (factor > HOUR && (amount === 1 || spelled));
}

/** Whether a value that the results lack is still no claim about them. */
export function isHarmless(context: Context, statement: Statement, verdicts: Verdicts): boolean {
  const { value, quantity: written } = statement;
  if (quotesError(context, statement)) return true;
  if (value.kind === "link") return false;
  if (value.kind === "code") return isTerm(context, value.text);
  // The 100 of `--tail=100` is a setting. An id in a command must still be a true one.
  const isSetting = written !== undefined && written.dimension !== "money" && context.draft.isCode(statement);
  if (isProposal(context, statement) || (isSetting && isRound(statement))) return true;
  if (value.kind === "date") return sameDay(value.written, dayOfIso(context.today));
  // "Around noon" and "after midnight" name a part of the day.
  if (!written)
    return value.kind === "time" && !/\d/.test(value.text) && value.hour % 12 === 0 && value.minute === 0;
  if (
    written.value === 0 ||
    isManner(statement, written) ||
    isMultiplier(context, statement, written, verdicts)
  )
    return true;
  const isCount = written.dimension === "plain" && Number.isInteger(written.value) && written.precision >= 1;
  return isCount && isHarmlessCount(context, statement, written);
}
