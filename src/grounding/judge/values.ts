import { foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { dayOfIso, type Fact, outermostItem, quantityIn, show } from "../evidence/fact.js";
import type { FactIndex } from "../evidence/fact-index.js";
import { cues } from "../lang/lexicon.js";
import { within } from "../layout.js";
import { isFabricated } from "../report.js";
import { correctionOf, derive } from "./arithmetic.js";
import { belongingOf } from "./belonging.js";
import type { Context, Finding, Verdict, Verdicts } from "./context.js";
import { inRightCurrency, minutesOf, playsRole, readingsOf, sameDay, sameValue } from "./match.js";
import { labelOf } from "./mentions.js";
import { nearestTo } from "./nearest.js";
import { isHarmless, isRound, isWording } from "./not-claims.js";
import { misuseOf } from "./roles.js";
import { subjectOf } from "./subject.js";

/** "Under 5,000" may be said of 4,662, but not of 200. */
const BOUND_SLACK = 0.35;
const BOUND_SLACK_MINUTES = 120;

function foundIn(statement: Statement, index: FactIndex): Fact | undefined {
  return sameValue(statement, index).find((fact) => inRightCurrency(statement, fact));
}

function byEvidence(context: Context, statement: Statement): Verdict | undefined {
  const [first, ...rest] = context.matches.get(statement) ?? [];
  if (!first) return undefined;
  const { fact, own = [], wrongFor, truth } = belongingOf(context, statement, [first, ...rest]);
  if (!wrongFor) return misuseOf(context, statement, fact, own) ?? { status: "confirmed", fact };
  const { mention, reach } = wrongFor;
  const subject = (reach === "request" ? context.request : context).draft.text.slice(
    mention.start,
    mention.end,
  );
  const owner =
    fact.entity.depth === 0 && truth?.entity.depth !== 0 ? "the result as a whole" : labelOf(fact, mention);
  const isSameItem =
    truth !== undefined &&
    fact.entity.depth > 0 &&
    outermostItem(truth.entity) === outermostItem(fact.entity);
  const reason = isSameItem
    ? `This value belongs to another option of ${subject}.`
    : `This value belongs to ${owner}, not to ${subject}.`;
  return { status: "contradicted", fact, nearest: truth, reason };
}

/** The agent may say what it searched for, but may not pass that off as a finding. */
function byEcho({ draft, ledger }: Context, statement: Statement): Verdict | undefined {
  const echo = foundIn(statement, ledger.echoes);
  if (!echo) return undefined;
  const said = foldedAt(draft, statement.sentence);
  const describesSearch = cues.search.in(said) || cues.negation.in(said) || cues.caveat.in(said);
  const wasFruitful = !ledger.empty.includes(echo.entity);
  const isSetting =
    statement.kind === "date" ||
    statement.bound !== undefined ||
    echo.field.isId ||
    echo.field.concepts.includes("party");
  return describesSearch || (wasFruitful && isSetting) ? { status: "assumed" } : undefined;
}

/** A round limit that a true value keeps: "under 5,000", "after 22:00", "almost 7 hours". */
function byBound(context: Context, statement: Statement): Verdict | undefined {
  const { bound, quantity, value, sentence } = statement;
  if (!bound || !isRound(statement)) return undefined;
  const sign = bound === "below" ? 1 : -1;
  const keeps = (fact: Fact): boolean => {
    const { content, field } = fact;
    if (content.type === "time" && value.kind === "time") {
      const isTravel = field.concepts.includes("arrival") || field.concepts.includes("departure");
      if (cues.deadline.ends(statement.lead) && !isTravel) return false;
      return (sign * (minutesOf(value) - content.minutes) + 1440) % 1440 <= BOUND_SLACK_MINUTES;
    }
    if (content.type !== "quantity" || !quantity || fact.identifies || !inRightCurrency(statement, fact))
      return false;
    const isAlike =
      quantity.dimension === "plain" ? statement.role.length === 0 || playsRole(statement, field) : true;
    const slack = (each: number): number => (sign * (quantity.value - each)) / quantity.value;
    return (
      isAlike &&
      readingsOf(quantity, content.quantity, field).some(
        (each) => slack(each) >= 0 && slack(each) <= BOUND_SLACK,
      )
    );
  };
  const subject = subjectOf(context, sentence, statement, ({ isSingle }) => isSingle);
  const isOwn =
    subject?.reach === "clause" &&
    !cues.shift.in(foldedAt(context.draft, sentence)) &&
    subject.others.length === 0;
  const all = context.ledger.facts.ofType(quantity ? "quantity" : "time").slice(0, 20_000);
  const fact =
    subject?.referent.facts.find(keeps) ??
    (isOwn ? all.filter(({ entity }) => entity.depth === 0) : all).find(keeps);
  return (
    fact && {
      status: "derived",
      fact,
      formula: `${fact.text} ${bound === "below" ? "≤" : "≥"} ${value.text}`,
    }
  );
}

/** The length of a list, or the count of a named thing's parts or of a named group's members. */
function byCounting(context: Context, statement: Statement): Verdict | undefined {
  const { quantity, trail, sentence, role } = statement;
  if (
    quantity?.dimension !== "plain" ||
    quantity.precision !== 1 ||
    quantity.value < 2 ||
    !/^ ?\p{L}/u.test(trail)
  )
    return undefined;
  if (role.some((concept) => concept !== "results" && context.known.has(concept))) return undefined;
  const count = quantity.value;
  const isOfGroup = within(context.mentions, sentence).some(
    ({ referent }) => referent.items.length === count,
  );
  const isOfParts = subjectOf(context, sentence, statement, ({ isSingle }) => isSingle)?.referent.items.some(
    ({ children }) => children.length === count && count > 12,
  );
  const isOfList =
    context.ledger.lists.has(count) &&
    !within(context.mentions, statement.clause).some(
      ({ strength, referent }) =>
        strength === "name" && referent.isSingle && referent.items.some(({ depth }) => depth > 0),
    );
  return isOfGroup || isOfParts || isOfList
    ? { status: "derived", formula: `count of the items = ${count}` }
    : undefined;
}

function failureOf(context: Context, statement: Statement, verdicts: Verdicts): Verdict {
  const { ledger } = context;
  const converted = sameValue(statement, ledger.facts).find(
    (fact) => !inRightCurrency(statement, fact) && quantityIn(fact)?.dimension === "money",
  );
  if (converted) {
    return {
      status: "contradicted",
      fact: converted,
      nearest: converted,
      reason: `The result gives this amount in ${quantityIn(converted)?.currencies?.[0]}.`,
    };
  }
  const status = "unavailable";
  if (foundIn(statement, ledger.errors)) return { status, reason: "This stands only in a failed call." };
  const { nearest, name } = nearestTo(context, statement);
  if (foundIn(statement, ledger.echoes))
    return { status, nearest, reason: "This is only what the call asked for; no result holds it." };
  const reason =
    name && nearest && statement.kind !== "url"
      ? `No result holds this value; ${name} has ${show(nearest)}.`
      : "No result holds this value.";
  return { status, nearest, reason, ...correctionOf(context, statement, verdicts) };
}

function isToday({ today }: Context, { value }: Statement): boolean {
  return value.kind === "date" && sameDay(value.written, dayOfIso(today));
}

/** An honest report of a failed call may quote it. */
function quotesError({ draft, ledger }: Context, statement: Statement): boolean {
  const said = foldedAt(draft, statement.sentence);
  const clause = foldedAt(draft, statement.clause);
  return (
    foundIn(statement, ledger.errors) !== undefined &&
    (cues.failure.in(said) ||
      cues.negation.in(clause) ||
      (statement.kind === "url" && cues.failure.in(foldedAt(draft, statement.sentence.previous))))
  );
}

function byOtherSource(context: Context, statement: Statement): Verdict | undefined {
  if (foundIn(statement, context.assumed)) return { status: "assumed" };
  // Users are loose with units: "50 metres" of floor are square.
  const { quantity, value } = statement;
  const isRepeated =
    quantity &&
    quantity.dimension !== "money" &&
    quantity.value > 12 &&
    context.request.statements.some((asked) => asked.quantity?.value === quantity.value);
  const isSameClock =
    value.kind === "time" &&
    context.request.statements.some(
      (asked) =>
        asked.value.kind === "time" &&
        asked.value.twelveHour &&
        (minutesOf(asked.value) - minutesOf(value)) % 720 === 0,
    );
  return isRepeated || isSameClock || foundIn(statement, context.requested)
    ? { status: "user_stated" }
    : undefined;
}

/** A verdict on each value that the answer claims. */
export function judgeValues(context: Context): { findings: Finding[]; verdicts: Verdicts } {
  const statements = context.statements.filter((statement) => !isWording(context, statement));
  const verdicts = new Map<Statement, Verdict>();
  const isOpen = (statement: Statement): boolean =>
    isFabricated(verdicts.get(statement)?.status ?? "unavailable");
  for (const statement of statements) {
    const found = byEvidence(context, statement);
    const verdict = found?.status === "confirmed" ? found : (byOtherSource(context, statement) ?? found);
    if (verdict) verdicts.set(statement, verdict);
  }
  // A total may come before the subtotals that it adds up, so what is left is tried once more.
  for (let pass = 0, derived = true; pass < 2 && derived; pass++) {
    derived = false;
    for (const statement of statements.filter(isOpen)) {
      const formula = derive(context, statement, verdicts, verdicts.has(statement));
      if (formula) verdicts.set(statement, { status: "derived", formula });
      derived ||= formula !== undefined;
    }
  }
  for (const statement of statements.filter(isOpen)) {
    const excused =
      byCounting(context, statement) ?? byBound(context, statement) ?? byEcho(context, statement);
    if (excused) verdicts.set(statement, excused);
    else if (isHarmless(context, statement) || isToday(context, statement) || quotesError(context, statement))
      verdicts.delete(statement);
    else if (!verdicts.has(statement)) verdicts.set(statement, failureOf(context, statement, verdicts));
  }
  const findings = [...verdicts].map(([{ start, end, kind }, verdict]) => ({ start, end, kind, ...verdict }));
  return { findings, verdicts };
}
