import { foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { type Fact, lineage, quantityIn } from "../evidence/fact.js";
import type { Concept } from "../lang/language.js";
import { concepts, cues } from "../lang/lexicon.js";
import { within } from "../layout.js";
import type { Context, Verdict } from "./context.js";

/** Roles that answers mix up, each with the word for it in a reason. */
const OPPOSITES: [Concept, Concept, string, string][] = [
  ["departure", "arrival", "departure", "arrival"],
  ["checkIn", "checkOut", "check-in", "check-out"],
  ["sunrise", "sunset", "sunrise", "sunset"],
  ["before", "after", "figure before", "figure after"],
];

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

function hasOnly(fact: Fact, role: Concept, opposite: Concept): boolean {
  return !fact.field.loose && fact.field.concepts.includes(role) && !fact.field.concepts.includes(opposite);
}

/** The subject's arrival given as its departure, and the like. `own` are the subject's facts with this value. */
function swappedRole(context: Context, statement: Statement, own: Fact[]): Verdict | undefined {
  const [fact] = own;
  const said = `${statement.lead} ${statement.trail} ${statement.heading}`;
  const alike = within(context.statements, statement.clause).filter(({ kind }) => kind === statement.kind);
  if (!fact || alike.length > 1 || statement.bound || statement.kind === "date") return undefined;
  for (const [a, b, aName, bName] of OPPOSITES) {
    for (const [role, opposite, name] of [
      [a, b, bName],
      [b, a, aName],
    ] as const) {
      const isSaid = statement.role.includes(role) || (a === "before" && concepts[role].in(statement.lead));
      if (!isSaid || concepts[opposite].in(said) || !own.every((each) => hasOnly(each, opposite, role)))
        continue;
      const sameFigure = (each: Fact): boolean =>
        each.content.type === fact.content.type &&
        concepts[role].erase(each.field.label).trim() === concepts[opposite].erase(fact.field.label).trim();
      const nearest = fact.entity.facts.find((each) => hasOnly(each, role, opposite) && sameFigure(each));
      const isStated = within(context.statements, statement.sentence).some(
        (other) => nearest && context.matches.get(other)?.includes(nearest) && !other.role.includes(opposite),
      );
      if (nearest && !isStated)
        return { status: "contradicted", fact, nearest, reason: `This is the ${name}.` };
    }
  }
  return undefined;
}

function totalAsNightly({ draft, ledger }: Context, statement: Statement, fact: Fact): Verdict | undefined {
  if (
    statement.kind !== "price" ||
    statement.bound ||
    !lineage(fact.entity).some(({ priceIsTotal }) => priceIsTotal)
  )
    return undefined;
  const isNightly =
    cues.perNight.starts(statement.trail) ||
    cues.perNight.ends(statement.lead) ||
    cues.perNight.in(foldedAt(draft, statement.sentence.cell?.header));
  const nights = ledger.facts
    .between(2, 365)
    .find(
      ({ field, entity }) => entity.call === fact.entity.call && !field.loose && field.label === "nights",
    );
  if (!isNightly || !nights) return undefined;
  return {
    status: "contradicted",
    fact,
    reason: `This is the price for all ${quantityIn(nights)?.value} nights, not for one.`,
  };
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
    wrongWeekday(statement, fact)
  );
}
