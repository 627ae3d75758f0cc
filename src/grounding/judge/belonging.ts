import { foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { type Fact, outermostItem, quantityIn } from "../evidence/fact.js";
import { cues } from "../languages/lexicon.js";
import { within } from "../layout.js";
import type { Context } from "./context.js";
import { factsStatedIn, isInDoubt, mayBeAbout } from "./doubts.js";
import { playsRole } from "./match.js";
import type { Mention } from "./mentions.js";
import { Referent } from "./referent.js";
import { canBeSubject, isClose, type Subject, subjectOf } from "./subject.js";

export type Belonging = {
  /** The fact that has the statement's value. */
  fact: Fact;
  /** All such facts that the subject owns. */
  own?: Fact[];
  /** The subject, where the fact is another thing's; `truth` is then the subject's own. */
  wrongFor?: Subject;
  truth?: Fact | undefined;
};

function sharesMeaning({ field: a }: Fact, { field: b }: Fact): boolean {
  return (
    a.concepts.some((concept) => b.concepts.includes(concept)) ||
    a.stems.some((stem) => b.stems.includes(stem))
  );
}

function isComparable(a: Fact, b: Fact): boolean {
  if (a.field === b.field) return true;
  const dimension = quantityIn(a)?.dimension;
  if (a.content.type !== b.content.type || dimension !== quantityIn(b)?.dimension) return false;
  if (a.field.loose && b.field.loose && dimension === "plain") return sharesMeaning(a, b);
  if (a.field.loose || b.field.loose) return dimension !== undefined && dimension !== "plain";
  return dimension !== "plain" || sharesMeaning(a, b);
}

/** What the referent has in place of another thing's fact. */
function counterpartOf(fact: Fact, referent: Referent): Fact | undefined {
  const { reachable } = referent;
  return (
    reachable.find(({ field }) => field === fact.field) ?? reachable.find((own) => isComparable(own, fact))
  );
}

/** The facts that lie nearest to the referent but belong to another thing. None when one as near is no rival. */
function rivalsAmong(statement: Statement, facts: Fact[], referent: Referent): Fact[] {
  const placed = facts.map((fact) => ({ fact, ...referent.relationTo(fact) }));
  const depth = placed.reduce((deepest, each) => Math.max(deepest, each.depth), 0);
  const nearest = placed.filter((each) => each.depth === depth);
  const rivals = nearest.filter(({ is }) => is === "rival").map(({ fact }) => fact);
  const rival = rivals.find((fact) => counterpartOf(fact, referent));
  if (!rival) return [];
  // A summary, such as the lowest price, only repeats a rival's value.
  const repeats = (fact: Fact): boolean =>
    isComparable(fact, rival) &&
    sharesMeaning(fact, rival) &&
    (fact.entity.call === rival.entity.call || playsRole(statement, rival.field));
  return nearest.every(({ is, fact }) => is === "rival" || (is === "apart" && repeats(fact)))
    ? [rival, ...rivals]
    : [];
}

function isSameFigure(own: Fact, whole: Fact): boolean {
  const core = ({ field }: Fact): string => cues.whole.erase(field.label).trim().replace(/ +/g, " ");
  return own.content.type === "quantity" && !own.field.loose && core(own) !== "" && core(own) === core(whole);
}

/** A figure for the whole result, such as a city's total, said of one item that has such a figure of its own. */
function wholeSaidOfPart(
  context: Context,
  statement: Statement,
  facts: [Fact, ...Fact[]],
): Belonging | undefined {
  const { sentence, quantity, bound, lead, heading } = statement;
  if (!quantity || bound || facts.some(({ entity, identifies }) => entity.depth > 0 || identifies))
    return undefined;
  const said = `${foldedAt(context.draft, sentence)} | ${heading}`;
  if (cues.whole.in(said) || cues.shift.in(said) || cues.partOf.starts(lead)) return undefined;

  const subject = subjectOf(context, sentence, statement, ({ isItem }) => isItem);
  if (!subject?.referent.isSingle || !isClose(subject) || subject.others.some(canBeSubject)) return undefined;
  if (subject.reach === "sentence" && subject.mention.start > statement.start) return undefined;
  const counterparts = facts.map((whole) => subject.referent.facts.find((own) => isSameFigure(own, whole)));
  const [truth] = counterparts;
  if (
    !truth ||
    counterparts.includes(undefined) ||
    factsStatedIn(context, sentence, statement).includes(truth)
  )
    return undefined;
  return { fact: facts[0], wrongFor: subject, truth };
}

/** Where no single thing is named, a time can tell which is meant: "the 21:30 costs…". */
function subjectByTime(
  { statements, matches }: Context,
  statement: Statement,
  group: Subject | undefined,
): Subject | undefined {
  const { sentence } = statement;
  const beside = within(statements, sentence.cell?.row ?? sentence).filter((other) => other !== statement);
  const times = beside.filter(({ kind }) => kind === "time");
  const [anchor] = times;
  const isOneThing = times.length <= 2 && beside.every(({ kind }) => kind !== statement.kind);
  const facts =
    anchor && !anchor.bound && anchor.start < statement.start && isOneThing ? matches.get(anchor) : undefined;
  if (!anchor || !facts?.length) return group;

  const timed = new Referent(facts.map(({ entity }) => outermostItem(entity)));
  const referent = group ? group.referent.narrowedBy(timed) : timed;
  const { start, end } = anchor;
  const mention: Mention = {
    start,
    end,
    referent: timed,
    strength: "name",
    facts,
    oblique: false,
    common: false,
  };
  return referent
    ? { referent, mention, reach: sentence.cell ? "clause" : "sentence", others: group?.others ?? [] }
    : group;
}

/** The nearest name that has a say in the value: it owns one of the facts, or competes with their owner. */
function subjectFor(context: Context, statement: Statement, facts: Fact[]): Subject | undefined {
  const areInItems = facts.every(({ entity }) => entity.depth > 0);
  const hasSay = (referent: Referent): boolean => {
    // A name that stands for a whole list, such as the city searched, tells none of its items apart.
    if (areInItems && referent.items.every(({ depth }) => depth === 0)) return false;
    const competes = (fact: Fact): boolean =>
      referent.relationTo(fact).is === "rival" && counterpartOf(fact, referent) !== undefined;
    return facts.some((fact) => referent.owns(fact) || competes(fact));
  };
  const named = subjectOf(context, statement.sentence, statement, hasSay);
  return named?.referent.isSingle ? named : subjectByTime(context, statement, named);
}

/** Which of the facts with a statement's value it rests on, and whether that fact belongs to what it is said of. */
export function belongingOf(context: Context, statement: Statement, facts: [Fact, ...Fact[]]): Belonging {
  const best = (among: Fact[]): Fact =>
    among.find(({ field }) => playsRole(statement, field)) ?? among[0] ?? facts[0];
  const ownedBy = (referent: Referent): Fact[] => facts.filter((fact) => referent.owns(fact));
  const subject = subjectFor(context, statement, facts);
  if (!subject) return wholeSaidOfPart(context, statement, facts) ?? { fact: best(facts), own: facts };

  const { referent } = subject;
  const rivals = rivalsAmong(statement, facts, referent);
  if (rivals.length === 0) {
    const own = ownedBy(referent);
    return {
      fact: best(own.length > 0 ? own : facts.filter((fact) => referent.relationTo(fact).is !== "rival")),
      own,
    };
  }
  const fact = best(rivals);
  const truth = counterpartOf(fact, referent);
  const charge = { statement, subject, rivals, truth };
  for (const other of subject.others) {
    const owned = ownedBy(other.referent);
    if (owned.length > 0 && mayBeAbout(context, charge, other, owned)) return { fact: best(owned) };
  }
  return isInDoubt(context, charge) ? { fact: best(facts) } : { fact, wrongFor: subject, truth };
}
