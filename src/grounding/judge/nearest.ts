import type { Statement } from "../answer/statement.js";
import {
  type Content,
  dayNumber,
  type Fact,
  linkKey,
  looseCodeKey,
  outermostItem,
  quantityIn,
} from "../evidence/fact.js";
import { within } from "../layout.js";
import { MINUTES_A_DAY, minutesApart } from "../quantity.js";
import type { Context } from "./context.js";
import { minutesOf, playsRole, readingsOf } from "./match.js";
import { Referent } from "./referent.js";
import { subjectOf } from "./subject.js";

/** Bounds the search in a huge result. */
const MOST_CANDIDATES = 2000;
/** A value that many facts have says nothing of which thing is meant. */
const COMMON = 50;

/** The count of characters left once the common start and end are taken away. */
function spellingGap(a: string, b: string): number {
  let head = 0;
  while (head < a.length && a[head] === b[head]) head++;
  let tail = 0;
  while (tail < Math.min(a.length, b.length) - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return Math.max(a.length, b.length) - head - tail;
}

/** How far a fact lies from a statement: infinitely, when they are not the same sort of value. */
function distance({ value, quantity }: Statement, { content, field }: Fact): number {
  if (content.type === "quantity" && quantity) {
    return Math.min(
      ...readingsOf(quantity, content.quantity, field).map((each) =>
        Math.abs(Math.abs(each) - Math.abs(quantity.value)),
      ),
    );
  }
  if (content.type === "time" && value.kind === "time") {
    // A time that is twelve hours off is a slip between am and pm.
    const gap = minutesApart(content.minutes, minutesOf(value));
    return gap === MINUTES_A_DAY / 2 ? 0 : gap;
  }
  if (content.type === "date" && value.kind === "date")
    return Math.abs(dayNumber(content.day) - dayNumber({ ...content.day, ...value.written }));
  if (content.type === "link" && value.kind === "link") return spellingGap(content.key, linkKey(value.url));
  if (content.type !== "code" || value.kind !== "code") return Infinity;
  const key = looseCodeKey(value.text);
  return Math.abs(content.key.length - key.length) <= 2 ? spellingGap(content.key, key) : Infinity;
}

/** The closest of the facts in the statement's unit and role. A far number of another role is no help. */
function closest(statement: Statement, facts: Fact[]): Fact | undefined {
  const { quantity } = statement;
  let best: { fact: Fact; fit: number; gap: number } | undefined;
  for (const fact of facts.slice(0, MOST_CANDIDATES)) {
    const gap = distance(statement, fact);
    if (gap === Infinity) continue;
    const hasUnit =
      !quantity || (quantity.dimension !== "plain" && quantityIn(fact)?.dimension === quantity.dimension);
    const fit = (hasUnit ? 2 : 0) + (playsRole(statement, fact.field) ? 1 : 0);
    if (fit === 0 && gap > Math.abs(quantity?.value ?? 0) / 4) continue;
    if (!best || fit > best.fit || (fit === best.fit && gap < best.gap)) best = { fact, fit, gap };
  }
  return best?.fact;
}

/** The thing that the sentence's other values all belong to, for a sentence whose name is the fault. */
function describedThing({ statements, matches }: Context, { sentence }: Statement): Referent | undefined {
  const owners = within(statements, sentence.cell?.row ?? sentence).flatMap((other) => {
    const facts = matches.get(other) ?? [];
    return facts.length > 0 && facts.length < COMMON
      ? [new Referent(facts.map(({ entity }) => outermostItem(entity)))]
      : [];
  });
  return owners.reduce<Referent | undefined>((both, other) => both?.narrowedBy(other) ?? both, owners[0]);
}

function allOfItsSort({ ledger }: Context, { value, quantity }: Statement): Fact[] {
  const all = ledger.facts.ofType(quantity ? "quantity" : (value.kind as Content["type"]));
  const size = Math.abs(quantity?.value ?? 0);
  return quantity && all.length > MOST_CANDIDATES ? ledger.facts.between(size * 0.8, size * 1.25) : all;
}

/** The true value that a failed statement most likely meant, and the name of its subject where that has one. */
export function nearestTo(
  context: Context,
  statement: Statement,
): { nearest: Fact | undefined; name?: string } {
  const own = (referent: Referent | undefined): Fact | undefined =>
    referent && closest(statement, referent.facts);
  const subject = subjectOf(
    context,
    statement.sentence,
    statement,
    (referent) => own(referent) !== undefined,
  );
  const nearest = own(subject?.referent);
  if (
    subject &&
    nearest &&
    subject.reach !== "request" &&
    subject.referent.isSingle &&
    nearest.entity.depth > 0
  ) {
    return { nearest, name: context.draft.text.slice(subject.mention.start, subject.mention.end) };
  }
  return {
    nearest:
      own(describedThing(context, statement)) ??
      nearest ??
      closest(statement, allOfItsSort(context, statement)),
  };
}
