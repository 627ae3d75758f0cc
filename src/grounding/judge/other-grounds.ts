import { foldedAt } from "../answer/draft.js";
import { isRound, type Statement } from "../answer/statement.js";
import type { Fact } from "../evidence/fact.js";
import { cues } from "../languages/lexicon.js";
import { within } from "../layout.js";
import { hasAmount, MINUTES_A_DAY, minutesApart } from "../quantity.js";
import type { Context, Verdict } from "./context.js";
import { foundIn, inRightCurrency, minutesOf, playsRole, readingsOf } from "./match.js";
import { subjectOf } from "./subject.js";

/** "Under 5,000" may be said of 4,662, but not of 200. */
const BOUND_SLACK = 0.35;
const BOUND_SLACK_MINUTES = 120;
const HEDGED_MINUTES = 30;
const WHOLE_HOUR_MINUTES = 4;
const MOST_SCANNED = 5000;

/** Users are loose with units and clocks: "50 metres" of floor are square, and "by 6" may be 18:00. */
function repeatsLoosely({ value, quantity }: Statement, { value: asked, lead, counts }: Statement): boolean {
  if (value.kind !== "time") {
    const isDistinct = quantity !== undefined && quantity.dimension !== "money" && quantity.value > 12;
    return isDistinct && hasAmount(asked) && asked.value === quantity.value;
  }
  const isCued = [cues.clock, cues.joint, cues.around].some((cue) => cue.ends(lead));
  const isBareHour = asked.kind === "number" && !asked.unit && !counts && isCued;
  const minutes =
    asked.kind === "time" && asked.twelveHour ? minutesOf(asked) : isBareHour ? asked.value * 60 : undefined;
  return minutes !== undefined && [0, MINUTES_A_DAY / 2].includes(minutesOf(value) - minutes);
}

/** A value that the agent declared as its own choice, or that the user gave. */
export function byConversation(
  { assumed, requested, request }: Context,
  statement: Statement,
): Verdict | undefined {
  if (foundIn(statement, assumed)) return { status: "assumed" };
  const isRepeated =
    foundIn(statement, requested) ||
    request.statements.slice(-50).some((asked) => repeatsLoosely(statement, asked));
  return isRepeated ? { status: "user_stated" } : undefined;
}

/** The agent may say what it searched for, but may not pass that off as a finding. */
export function byEcho({ draft, ledger }: Context, statement: Statement): Verdict | undefined {
  const echo = foundIn(statement, ledger.echoes);
  if (!echo) return undefined;
  const said = foldedAt(draft, statement.sentence);
  const describesSearch = [cues.search, cues.negation, cues.caveat].some((cue) => cue.in(said));
  const isSetting =
    statement.kind === "date" ||
    statement.bound !== undefined ||
    echo.field.isId ||
    echo.field.concepts.includes("party");
  return describesSearch || (isSetting && !ledger.empty.includes(echo.entity))
    ? { status: "assumed" }
    : undefined;
}

function keepsBound({ known }: Context, statement: Statement, fact: Fact): boolean {
  const { bound = statement.endOfRange, quantity, value, role, lead } = statement;
  const { content, field } = fact;
  const sign = bound === "below" ? 1 : -1;
  if (content.type === "time" && value.kind === "time") {
    const isTravel = field.concepts.includes("arrival") || field.concepts.includes("departure");
    const slack = (sign * (minutesOf(value) - content.minutes) + MINUTES_A_DAY) % MINUTES_A_DAY;
    return slack <= BOUND_SLACK_MINUTES && (isTravel || !cues.deadline.ends(lead));
  }
  if (content.type !== "quantity" || !quantity || fact.identifies || !inRightCurrency(statement, fact))
    return false;
  // "People" may be guests, reviewers or residents.
  const hasOwnField =
    quantity.dimension === "plain" && role.some((concept) => concept !== "party" && known.has(concept));
  if (hasOwnField && !playsRole(statement, field)) return false;
  const slacks = readingsOf(quantity, content.quantity, field).map(
    (each) => (sign * (quantity.value - each)) / quantity.value,
  );
  return slacks.some((slack) => slack >= 0 && slack <= BOUND_SLACK);
}

/** A round limit that a true value keeps: "under 5,000", "after 22:00", "almost 7 hours". */
export function byBound(context: Context, statement: Statement): Verdict | undefined {
  const { bound = statement.endOfRange, quantity, value, sentence } = statement;
  if (!bound || !isRound(statement)) return undefined;
  const subject = subjectOf(context, sentence, statement, ({ isSingle }) => isSingle);
  const isOfSubject =
    subject?.reach === "clause" &&
    subject.others.length === 0 &&
    !cues.shift.in(foldedAt(context.draft, sentence));
  const all = context.ledger.facts.ofType(quantity ? "quantity" : "time").slice(0, MOST_SCANNED);
  const candidates = [
    ...(subject?.referent.facts ?? []),
    ...all.filter(({ entity }) => !isOfSubject || entity.depth === 0),
  ];
  const fact = candidates.find((candidate) => keepsBound(context, statement, candidate));
  return (
    fact && {
      status: "derived",
      fact,
      formula: `${fact.text} ${bound === "below" ? "≤" : "≥"} ${value.text}`,
    }
  );
}

/** "10 at night" may be said of 22:03, and "around 22:00" of 22:15. */
export function byRoughTime(context: Context, statement: Statement): Verdict | undefined {
  const { value, lead, trail, sentence } = statement;
  if (value.kind !== "time" || !isRound(statement)) return undefined;
  const isHedged = cues.around.ends(lead) || cues.around.starts(trail);
  if (!isHedged && /\d[:.]\d|分/.test(value.text)) return undefined;
  const slack = isHedged ? HEDGED_MINUTES : WHOLE_HOUR_MINUTES;
  const subject = subjectOf(context, sentence, statement, ({ isSingle }) => isSingle);
  const facts = subject?.reach === "clause" ? subject.referent.facts : context.ledger.facts.ofType("time");
  const fact = facts
    .slice(0, MOST_SCANNED)
    .find(
      ({ content }) => content.type === "time" && minutesApart(content.minutes, minutesOf(value)) <= slack,
    );
  return fact && { status: "derived", fact, formula: `${fact.text} ≈ ${value.text}` };
}

/** The length of a list, or the count of a named group's members. */
export function byCounting(
  { mentions, known, ledger }: Context,
  { quantity, trail, sentence, clause, role }: Statement,
): Verdict | undefined {
  const isCount =
    quantity?.dimension === "plain" &&
    quantity.precision === 1 &&
    quantity.value > 1 &&
    /^ ?\p{L}/u.test(trail);
  if (!isCount || role.some((concept) => concept !== "results" && known.has(concept))) return undefined;
  const count = quantity.value;
  const isOfGroup = within(mentions, sentence).some(({ referent }) => referent.items.length === count);
  const isOfOneItem = within(mentions, clause).some(
    ({ strength, referent }) => strength === "name" && referent.isSingle && referent.isItem,
  );
  const isOfList = ledger.listLengths.has(count) && !isOfOneItem;
  return isOfGroup || isOfList ? { status: "derived", formula: `count of the items = ${count}` } : undefined;
}
