import { foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { looseCodeKey, quantityIn } from "../evidence/fact.js";
import { cues } from "../lang/lexicon.js";
import { within } from "../layout.js";
import { isJapanese } from "../words.js";
import type { Context } from "./context.js";
import { playsRole } from "./match.js";
import { subjectOf } from "./subject.js";

/** Up to here, a bare number is more often part of the wording than a fact. */
const SMALL = 12;

export function isRound({ quantity, value }: Statement): boolean {
  if (value.kind === "time") return value.minute % 30 === 0;
  if (!quantity) return false;
  const digits = String(Math.abs(quantity.value))
    .replace(".", "")
    .replace(/^0+|0+$/g, "");
  return digits.length <= 2 && (quantity.value <= 10 || digits.length === 1 || quantity.value % 5 === 0);
}

/** Digits that state no fact whatever the results hold: "step 2", "the 3rd", the 9 of "Hotel B9", "tomorrow". */
export function isWording({ draft, mentions }: Context, statement: Statement): boolean {
  const { value, lead, trail, quantity, sentence, heading } = statement;
  if (value.kind === "period" || (value.kind === "date" && value.relative)) return true;
  const inName = within(mentions, sentence).some(
    ({ strength, start, end }) =>
      strength === "name" && start <= value.start && value.end <= end && end - start > value.text.length + 1,
  );
  if (inName && value.kind === "number") return true;
  if (quantity?.spelled && quantity.value < 2) return true;
  if (value.kind !== "number" || quantity?.dimension !== "plain") return false;
  if (value.precision !== 1)
    return /^\d\.\d$/.test(value.text) && cues.outline.ends(lead) && !cues.thing.ends(lead);
  if (value.ordinal) return true;
  const isScale =
    [5, 10, 100].includes(value.value) &&
    cues.outOf.ends(draft.folded.slice(Math.max(0, value.start - 12), value.start));
  const isRowNumber =
    sentence.cell !== undefined && !sentence.cell.label && /^(?:[#№]|no\.?|rank|место|順位|)$/.test(heading);
  const isQuoted = /[«"“「]$/.test(lead) && /^[»"”」]/.test(trail);
  return (
    isScale ||
    cues.scale.starts(trail) ||
    (value.value <= 30 && (isRowNumber || isQuoted || cues.outline.ends(lead)))
  );
}

function shapeOf(key: string): string {
  return key.replace(/\p{L}+/gu, "a").replace(/\d+/g, "1");
}

/** "P1", "2FA" and "S3" are words, unless the results have codes like them. */
function isTerm({ ledger }: Context, { value }: Statement): boolean {
  const key = looseCodeKey(value.text);
  if (value.text.replace(/\D/g, "").length >= 3)
    return (
      /^(?:ISO|RFC|SHA|AES|HTTP|IEEE|H)\d|^\d+P$/.test(key) &&
      value.text.length > 4 &&
      !/^\d{3}.$/.test(value.text)
    );
  const codes = [
    ...ledger.facts.ofType("code").slice(0, 2000),
    ...ledger.errors.ofType("code"),
    ...ledger.echoes.ofType("code"),
  ];
  return !codes.some(
    ({ content }) =>
      content.type === "code" &&
      shapeOf(content.key) === shapeOf(key) &&
      Math.abs(content.key.length - key.length) <= (key.length > 3 ? 1 : 0) &&
      (key.length > 3 || /^\d/.test(key) || content.key[0] === key[0]),
  );
}

function isProposal({ draft }: Context, statement: Statement): boolean {
  const { sentence } = statement;
  const text = foldedAt(draft, sentence);
  const opening = isJapanese(text) ? text : draft.folded.slice(sentence.start, statement.clause.end);
  const isOffer =
    /\?\s*$/.test(text) ||
    cues.proposal.in(opening) ||
    (sentence.parent !== undefined && cues.proposal.in(foldedAt(draft, sentence.parent)));
  if (!isOffer) return false;
  if (statement.kind === "date")
    return cues.retry.in(text) || cues.retry.in(foldedAt(draft, sentence.parent));
  const isLimit = statement.bound !== undefined || cues.retry.in(text) || /\?\s*$/.test(text);
  return (
    isRound(statement) &&
    (isLimit ||
      statement.kind === "duration" ||
      (statement.kind === "number" && (statement.quantity?.precision ?? 0) >= 1))
  );
}

/** A count of some of the listed items, which the check cannot redo without knowing which. */
function countsSomeItems({ draft, ledger, mentions }: Context, statement: Statement, count: number): boolean {
  const { trail, role, clause, sentence } = statement;
  const noun = trail.split(" ").slice(0, 4).join(" ");
  const isOfItems =
    role.includes("results") || cues.thing.in(noun) || cues.partOf.starts(trail) || /^[件本便軒]/.test(trail);
  if (
    !isOfItems ||
    role.includes("seats") ||
    role.includes("reviews") ||
    role.includes("orders") ||
    count > ledger.longestList
  )
    return false;
  const isNarrowed =
    cues.subset.in(foldedAt(draft, clause)) ||
    within(mentions, clause).some(({ referent }) => referent.items.every(({ depth }) => depth > 0));
  return (
    count <= SMALL ||
    (!ledger.hasCounts && isNarrowed) ||
    (isNarrowed && !cues.search.in(foldedAt(draft, sentence)) && count < ledger.longestList)
  );
}

function isLooseSmallNumber(context: Context, statement: Statement): boolean {
  const { trail, sentence, quantity, role, heading } = statement;
  if (quantity?.spelled) return !role.includes("stars") && !role.includes("comments");
  if (
    cues.discourse.starts(trail.replace(/^ \p{L}+(?= )/u, "")) &&
    !role.some((concept) => context.known.has(concept))
  )
    return true;
  const hasField = [...context.ledger.byField].some(
    ([field, [fact]]) => fact && quantityIn(fact) && playsRole(statement, field),
  );
  if (hasField) return role.includes("party") && !context.known.has("population");
  const subject = subjectOf(context, sentence, statement, (referent) => referent.isSingle);
  const hasNoun = /^ ?\p{L}/u.test(trail) || heading !== "";
  const hasCount = subject?.referent.facts.some(
    (fact) => !fact.identifies && quantityIn(fact)?.dimension === "plain",
  );
  return !(
    hasNoun &&
    hasCount &&
    subject?.reach !== "request" &&
    (quantity?.value ?? 0) > 2 &&
    !role.includes("party")
  );
}

/** The 3 of "3 nights come to €198" is the premise of a calculation, where the results fix no such count. */
function isMultiplier(
  { draft, statements, known }: Context,
  { quantity, role, sentence, value }: Statement,
): boolean {
  const isNights =
    value.kind === "duration" && (value.unit === "night" || value.unit === "month" || value.unit === "day");
  const isFree = isNights
    ? value.unit !== "night" || !known.has("nights")
    : quantity?.dimension === "plain" && !role.some((concept) => known.has(concept));
  const prices = within(statements, sentence).filter(({ kind }) => kind === "price");
  const calculates = prices.length > 1 && cues.sum.in(foldedAt(draft, sentence));
  return isFree && calculates && Number.isInteger(quantity?.value) && (quantity?.value ?? 0) <= 31;
}

/** Whether a value that the results lack is still no claim about them: an offer, a term, a count of the answer's own parts. */
export function isHarmless(context: Context, statement: Statement): boolean {
  const { value, quantity, trail, kind } = statement;
  if (kind === "url") return false;
  if (kind === "code") return isTerm(context, statement);
  if (isProposal(context, statement)) return true;
  if (!quantity) return value.kind === "time" && !/\d/.test(value.text) && value.minute === 0;
  if (quantity.value === 0 || isMultiplier(context, statement)) return true;
  if (kind === "duration" && cues.discourse.starts(trail) && value.text.includes("-")) return true;
  // "Per night" is often written "for 1 night", and "half" or "a day" are figures of speech.
  if (kind === "duration")
    return (
      (quantity.value === 1 && quantity.factor >= 3600) ||
      (quantity.spelled && quantity.factor > 3600) ||
      /^24 ?(?:h|ч|時間)/.test(value.text)
    );
  if (kind === "percent") return quantity.spelled || quantity.value === 100;
  if (quantity.dimension !== "plain" || !Number.isInteger(quantity.value) || quantity.precision < 1)
    return (
      quantity.value === 1 &&
      quantity.precision === 1 &&
      kind === "number" &&
      cues.each.in(statement.lead + trail)
    );
  if (
    cues.discourse.starts(trail) &&
    (quantity.value <= Math.max(SMALL, context.ledger.longestList) ||
      (isRound(statement) && !cues.thing.starts(trail)))
  )
    return true;
  if (
    quantity.value === 1 ||
    (/^(?:19|20)\d\d$/.test(value.text) && value.text === context.today.slice(0, 4))
  )
    return true;
  if (
    /^24\/7/.test(context.draft.folded.slice(value.start)) ||
    context.draft.folded.endsWith("24/7", value.end)
  )
    return true;
  return (
    countsSomeItems(context, statement, quantity.value) ||
    (quantity.value <= SMALL && isLooseSmallNumber(context, statement))
  );
}
