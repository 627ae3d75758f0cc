import { foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { type Fact, isStayTotal } from "../evidence/fact.js";
import type { Concept } from "../languages/language.js";
import { concepts, cues } from "../languages/lexicon.js";
import { within } from "../layout.js";
import type { Context, Verdict } from "./context.js";
import { isMoment, sameDay } from "./match.js";

/** Roles that answers mix up: what is said, what the value really is, and the word for the latter. */
const MIX_UPS: [said: Concept, actual: Concept, name: string][] = [
  ["departure", "arrival", "arrival"],
  ["arrival", "departure", "departure"],
  ["checkIn", "checkOut", "check-out"],
  ["checkOut", "checkIn", "check-in"],
  ["sunrise", "sunset", "sunset"],
  ["sunset", "sunrise", "sunrise"],
  ["before", "after", "figure after the change"],
  ["after", "before", "figure before the change"],
];

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** A field's label without its role, or undefined when it does not have just that role. */
function restOf({ field }: Fact, role: Concept, opposite: Concept): string | undefined {
  const hasRole = !field.loose && field.concepts.includes(role) && !field.concepts.includes(opposite);
  return hasRole ? concepts[role].erase(field.label).trim() : undefined;
}

/** The subject's arrival given as its departure, and the like. `own` are the subject's facts with this value. */
function swappedRole(
  { statements, matches }: Context,
  statement: Statement,
  own: Fact[],
): Verdict | undefined {
  const { lead, trail, heading, role, kind, clause, sentence } = statement;
  const [fact] = own;
  const isAlone = within(statements, clause).filter((other) => other.kind === kind).length === 1;
  if (!fact || !isAlone || statement.bound || kind === "date") return undefined;
  for (const [said, actual, name] of MIX_UPS) {
    const rest = restOf(fact, actual, said);
    if (rest === undefined || own.some((each) => restOf(each, actual, said) === undefined)) continue;
    const isSaid = role.includes(said) || (kind !== "time" && concepts[said].in(lead));
    if (!isSaid || concepts[actual].in(`${lead} | ${trail} | ${heading}`)) continue;
    const nearest = fact.entity.facts.find(
      (each) => each.content.type === fact.content.type && restOf(each, said, actual) === rest,
    );
    const isGivenToo = within(statements, sentence).some(
      (other) => nearest && matches.get(other)?.includes(nearest) && !other.role.includes(actual),
    );
    if (nearest && !isGivenToo)
      return { status: "contradicted", fact, nearest, reason: `This is the ${name}.` };
  }
  return undefined;
}

function totalAsNightly(
  { draft, ledger }: Context,
  { kind, bound, lead, trail, sentence }: Statement,
  fact: Fact,
): Verdict | undefined {
  if (kind !== "price" || bound || !isStayTotal(fact)) return undefined;
  const isNightly =
    cues.perNight.starts(trail) ||
    cues.perNight.ends(lead) ||
    cues.perNight.in(foldedAt(draft, sentence.cell?.header));
  if (!isNightly) return undefined;
  const nights = ledger.facts
    .between(2, 365)
    .find(({ field, entity }) => entity.call === fact.entity.call && field.label === "nights");
  return (
    nights && {
      status: "contradicted",
      fact,
      reason: `This is the price for all ${nights.text} nights, not for one.`,
    }
  );
}

function wrongWeekday({ value }: Statement, fact: Fact): Verdict | undefined {
  if (value.kind !== "date" || !value.weekday || fact.content.type !== "date") return undefined;
  const { year, month, day } = fact.content.day;
  if (!year || !month || !day) return undefined;
  const weekday = (new Date(Date.UTC(year, month - 1, day)).getUTCDay() + 6) % 7;
  return weekday + 1 === value.weekday
    ? undefined
    : { status: "contradicted", fact, reason: `${fact.text} is a ${WEEKDAYS[weekday]}.` };
}

/** "Arrives on 25 August at 05:47", of a night train whose 05:47 is on the 26th. */
function wrongDayOfTime(
  { statements, matches, draft }: Context,
  statement: Statement,
  fact: Fact,
): Verdict | undefined {
  const { value, clause, role } = statement;
  if (value.kind !== "date" || value.range || !role.some(isMoment)) return undefined;
  const [time] = within(statements, { start: statement.end, end: clause.end });
  const joint = time && foldedAt(draft, { start: statement.end, end: time.start }).trim();
  if (time?.kind !== "time" || time.bound || (joint && !cues.clock.is(joint))) return undefined;
  const moments = matches.get(time) ?? [];
  const isOtherDay = ({ content }: Fact): boolean =>
    content.type === "time" && content.day !== undefined && !sameDay(content.day, value.written);
  if (!moments[0] || !moments.every(isOtherDay)) return undefined;
  const { entity, place } = moments[0];
  const nearest = entity.facts.find(
    (each) => each.content.type === "date" && each.place.pointer === place.pointer,
  );
  if (!nearest) return undefined;
  const reason = `${time.value.text} is on ${nearest.text}.`;
  return { status: "contradicted", fact, nearest, reason, isFinal: true };
}

/** A value of the right thing, said in the wrong role. */
export function misuseOf(
  context: Context,
  statement: Statement,
  fact: Fact,
  own: Fact[],
): Verdict | undefined {
  return (
    swappedRole(context, statement, own) ??
    totalAsNightly(context, statement, fact) ??
    wrongWeekday(statement, fact) ??
    wrongDayOfTime(context, statement, fact)
  );
}
