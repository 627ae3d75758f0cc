import type { Statement } from "../answer/statement.js";
import { dayNumber, type Fact, linkKey, looseCodeKey, quantityIn } from "../evidence/fact.js";
import { within } from "../layout.js";
import type { Context } from "./context.js";
import { minutesOf, playsRole, readingsOf } from "./match.js";
import { Referent } from "./referent.js";
import { subjectOf } from "./subject.js";

/** Bounds the search in a huge result. */
const MOST_CANDIDATES = 2000;

/** The count of characters left once the common start and end are taken away. */
function spellingGap(a: string, b: string): number {
  let head = 0;
  while (head < a.length && a[head] === b[head]) head++;
  let tail = 0;
  while (tail < Math.min(a.length, b.length) - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return Math.max(a.length, b.length) - head - tail;
}

/** How far a fact lies from a statement, or undefined when they are not the same sort of value. */
function distance(statement: Statement, fact: Fact): number | undefined {
  const { value, quantity } = statement;
  const { content } = fact;
  if (content.type === "quantity" && quantity) {
    const gaps = readingsOf(quantity, content.quantity, fact.field).map((each) =>
      Math.abs(each - quantity.value),
    );
    return gaps.length > 0 ? Math.min(...gaps) : undefined;
  }
  if (content.type === "time" && value.kind === "time") {
    const gap = Math.abs(content.minutes - minutesOf(value));
    return gap === 720 ? 0 : Math.min(gap, 1440 - gap);
  }
  if (content.type === "date" && value.kind === "date")
    return Math.abs(dayNumber(content.day) - dayNumber({ ...content.day, ...value.written }));
  if (content.type === "link" && value.kind === "link") return spellingGap(content.key, linkKey(value.url));
  if (content.type !== "code" || value.kind !== "code") return undefined;
  const key = looseCodeKey(value.text);
  return Math.abs(content.key.length - key.length) <= 2 ? spellingGap(content.key, key) : undefined;
}

function narrowed(facts: Fact[], keep: (fact: Fact) => boolean): Fact[] {
  const kept = facts.filter(keep);
  return kept.length > 0 ? kept : facts;
}

function closest(statement: Statement, facts: Fact[]): Fact | undefined {
  const dimension = statement.quantity?.dimension;
  let pool = facts.slice(0, MOST_CANDIDATES).filter((fact) => distance(statement, fact) !== undefined);
  if (dimension && dimension !== "plain")
    pool = narrowed(pool, (fact) => quantityIn(fact)?.dimension === dimension);
  pool = narrowed(pool, ({ field }) => playsRole(statement, field));
  const gaps = pool.map((fact) => distance(statement, fact) ?? Infinity);
  return pool[gaps.indexOf(Math.min(...gaps))];
}

/** The thing that the sentence's other values all belong to, for a sentence whose name is the fault. */
function describedThing(context: Context, statement: Statement): Referent | undefined {
  const others = within(context.statements, statement.sentence.cell?.row ?? statement.sentence).flatMap(
    (other) => {
      const facts = context.matches.get(other) ?? [];
      return facts.length > 0 && facts.length < 50
        ? [new Referent(new Referent(facts.map(({ entity }) => entity)).items)]
        : [];
    },
  );
  return others.reduce<Referent | undefined>((both, other) => both?.narrowedBy(other) ?? both, others[0]);
}

/** The true value that a failed statement most likely meant: its subject's own, if it has one. */
export function nearestTo(context: Context, statement: Statement): Fact | undefined {
  const own = (referent: Referent | undefined): Fact | undefined =>
    referent && closest(statement, referent.facts);
  const subject = subjectOf(
    context,
    statement.sentence,
    statement,
    (referent) => own(referent) !== undefined,
  );
  const { kind, quantity } = statement;
  const type =
    kind === "url" ? "link" : kind === "time" || kind === "date" || kind === "code" ? kind : "quantity";
  const size = Math.abs(quantity?.value ?? 0);
  const all =
    type === "quantity" && context.ledger.facts.ofType(type).length > MOST_CANDIDATES
      ? context.ledger.facts.between(size / 2, size * 2)
      : context.ledger.facts.ofType(type);
  const candidates = [
    own(subject?.referent),
    own(describedThing(context, statement)),
    closest(statement, all),
  ].flatMap((fact) => fact ?? []);
  const fitting = candidates.filter(
    (fact) =>
      !quantity ||
      (quantity.dimension !== "plain" && quantityIn(fact)?.dimension === quantity.dimension) ||
      playsRole(statement, fact.field) ||
      (distance(statement, fact) ?? Infinity) <= size / 4,
  );
  const isOfKind = (fact: Fact): boolean => !quantity || quantityIn(fact)?.dimension === quantity.dimension;
  return narrowed(fitting, isOfKind)[0];
}
