import { clauseAt, foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { type Fact, outermostItem, quantityIn } from "../evidence/fact.js";
import { cues } from "../lang/lexicon.js";
import { type Range, within } from "../layout.js";
import type { Context } from "./context.js";
import { playsRole } from "./match.js";
import type { Mention } from "./mentions.js";
import { Referent } from "./referent.js";
import { canBeSubject, hasUnknownName, type Subject, subjectOf } from "./subject.js";

/** `fact` has the statement's value. With `wrongFor`, it is another thing's, and `truth` is the subject's own. */
export type Belonging = { fact: Fact; own?: Fact[]; wrongFor?: Subject; truth?: Fact | undefined };

function isComparable(a: Fact, b: Fact): boolean {
  if (a.field === b.field) return true;
  const [first, second] = [quantityIn(a)?.dimension, quantityIn(b)?.dimension];
  if (a.field.loose || b.field.loose) return first === second && first !== undefined && first !== "plain";
  return a.content.type === b.content.type && first === second && (first !== "plain" || sharesMeaning(a, b));
}

function sharesMeaning({ field: a }: Fact, { field: b }: Fact): boolean {
  return (
    a.concepts.some((concept) => b.concepts.includes(concept)) ||
    a.stems.some((stem) => b.stems.includes(stem))
  );
}

function counterpartOf(fact: Fact, referent: Referent): Fact | undefined {
  const reachable = [...referent.facts, ...referent.items.flatMap(({ facts }) => facts)];
  return (
    reachable.find(({ field }) => field === fact.field) ?? reachable.find((own) => isComparable(own, fact))
  );
}

/** The stretch that speaks of one mention: from its clause to the next name of something else. */
function territoryOf(context: Context, mention: Mention, limit: Range): Range {
  const next = within(context.mentions, { start: mention.end, end: limit.end }).find(
    (other) => canBeSubject(other) && !other.referent.narrowedBy(mention.referent),
  );
  const start =
    mention.start >= limit.start && "clauses" in limit
      ? clauseAt(limit as Statement["sentence"], mention.start).start
      : mention.start;
  return { start, end: next?.start ?? limit.end };
}

function factsStatedIn(context: Context, range: Range, except: Statement): Fact[] {
  return within(context.statements, range).flatMap((other) =>
    other === except ? [] : (context.matches.get(other) ?? []),
  );
}

/** An answer that has already given the subject's own value is now speaking of something else. */
function hasGivenOwnValue(context: Context, statement: Statement, subject: Subject, rivals: Fact[]): boolean {
  const { sentence } = statement;
  let range: Range = sentence;
  if (subject.reach === "request") range = { start: 0, end: sentence.end };
  else if (!sentence.cell) range = territoryOf(context, subject.mention, sentence);
  const stated = new Set(factsStatedIn(context, range, statement));
  return rivals.some(({ field }) => {
    const own = subject.referent.facts.filter((fact) => fact.field === field);
    return (
      own.length > 0 &&
      (subject.referent.isSingle
        ? own.every((fact) => stated.has(fact))
        : own.some((fact) => stated.has(fact)))
    );
  });
}

/** "A is 200, B is 100" convicts both when they are swapped. "A is cheaper than B: 100 against 200" convicts none. */
function mayBeAboutOther(
  context: Context,
  statement: Statement,
  subject: Subject,
  other: Mention,
  facts: Fact[],
): boolean {
  const owned = facts.filter((fact) => other.referent.owns(fact));
  const { sentence } = statement;
  const isClose = subject.reach === "clause" || subject.reach === "sentence";
  if (owned.length === 0 || (isClose && (other.strength === "detail" || other.strength === "variant")))
    return false;
  const inSentence = other.start >= sentence.start && other.end <= sentence.end;
  if (
    !isClose ||
    !inSentence ||
    !canBeSubject(other) ||
    cues.respectively.in(foldedAt(context.draft, sentence))
  )
    return true;
  const territory = territoryOf(context, other, sentence);
  const sharesClause = clauseAt(sentence, other.start) === statement.clause && other.start > statement.start;
  if (sharesClause || (territory.start <= statement.start && statement.start < territory.end)) return true;
  const fields = new Set(factsStatedIn(context, territory, statement).map(({ field }) => field));
  return !owned.some(({ field }) => fields.has(field));
}

/** Several values of one other item in a sentence that names none: the talk has moved on to that item. */
function describesAnother(context: Context, statement: Statement, subject: Subject, rivals: Fact[]): boolean {
  const items = new Set(rivals.map(({ entity }) => outermostItem(entity)));
  return within(context.statements, statement.sentence).some((other) => {
    const facts = other === statement ? [] : (context.matches.get(other) ?? []);
    return (
      facts.some(({ entity }) => items.has(outermostItem(entity))) &&
      !facts.some((fact) => subject.referent.owns(fact))
    );
  });
}

function hasMovedOn(context: Context, statement: Statement, subject: Subject, rivals: Fact[]): boolean {
  const { sentence, clause } = statement;
  const { reach, mention } = subject;
  if (reach === "clause")
    return (
      !sentence.cell &&
      cues.shift.in(
        statement.lead.slice(Math.max(0, mention.end - (statement.start - statement.lead.length))),
      ) &&
      !statement.sentence.isEntry
    );
  const range =
    reach === "sentence"
      ? { start: mention.end <= statement.start ? mention.end : clause.start, end: clause.end }
      : sentence;
  const text = foldedAt(context.draft, range);
  if (
    cues.shift.in(text) ||
    cues.superlative.in(foldedAt(context.draft, clause)) ||
    hasUnknownName(context, sentence, reach === "sentence" ? clause : sentence)
  )
    return true;
  if (reach === "sentence")
    return (
      mention.start > statement.start &&
      !sentence.isEntry &&
      describesAnother(context, statement, subject, rivals)
    );
  const since = { start: reach === "request" ? 0 : mention.end, end: statement.start };
  const ownedSince = within(context.mentions, since)
    .slice(-50)
    .some(
      (other) =>
        other.strength !== "detail" &&
        other.strength !== "variant" &&
        !other.referent.narrowedBy(subject.referent) &&
        rivals.some((fact) => other.referent.owns(fact)),
    );
  const introduced =
    sentence.parent !== undefined &&
    reach !== "previous" &&
    cues.shift.in(foldedAt(context.draft, sentence.parent));
  return (
    ownedSince ||
    introduced ||
    describesAnother(context, statement, subject, rivals) ||
    (reach === "request" && !subject.referent.isSingle)
  );
}

/** An id can be wrong for a name that it stands beside, but never for another id that it is listed with. */
function isOwnName(context: Context, statement: Statement, subject: Subject): boolean {
  const self = within(context.mentions, statement).find(({ strength }) => strength !== "detail");
  if (!self || self.end > statement.end) return false;
  const { mention, reach } = subject;
  if (mention.facts.some(({ field }) => self.facts.some((fact) => fact.field === field))) return true;
  if (statement.sentence.cell) return !statement.sentence.cell.label;
  if (reach !== "clause" && reach !== "sentence") {
    const isFirstId = self.facts.some(
      (fact) => fact.entity.facts.find(({ identifies }) => identifies)?.text === fact.text,
    );
    return isFirstId || mention.facts.every(({ content }) => content.type === "text");
  }
  const gap = { start: Math.min(mention.end, statement.end), end: Math.max(mention.start, statement.start) };
  const between = foldedAt(context.draft, gap);
  return (
    self.oblique ||
    between.length > 32 ||
    /[,;、]/.test(between) ||
    cues.joint.in(between) ||
    cues.oblique.in(between) ||
    cues.obliqueAfter.in(between) ||
    /^[とや]$/.test(between)
  );
}

/** The facts that lie nearest to the subject but belong to another thing. None when a nearer fact has the value too. */
function rivalsAmong(statement: Statement, facts: Fact[], referent: Referent): Fact[] {
  const placed = facts.map((fact) => ({ fact, ...referent.relationTo(fact) }));
  const depth = placed.reduce((deepest, each) => Math.max(deepest, each.depth), 0);
  const nearest = placed.filter((each) => each.depth === depth);
  const rivals = nearest
    .filter(({ is, fact }) => is === "rival" && counterpartOf(fact, referent))
    .map(({ fact }) => fact);
  const [rival] = rivals;
  // A summary such as the lowest price only repeats a rival's value.
  const isCopy = (fact: Fact): boolean =>
    rival !== undefined &&
    isComparable(fact, rival) &&
    sharesMeaning(fact, rival) &&
    (fact.entity.call === rival.entity.call || playsRole(statement, rival.field));
  return nearest.every(({ is, fact }) => is === "rival" || (is === "apart" && isCopy(fact))) ? rivals : [];
}

/** A figure for the whole result, such as a city's total, said of one item that has a figure of its own. */
function wholeSaidOfPart(context: Context, statement: Statement, facts: Fact[]): Belonging | undefined {
  const [fact] = facts;
  if (!fact || !statement.quantity || facts.some(({ entity, identifies }) => entity.depth > 0 || identifies))
    return undefined;
  const subject = subjectOf(context, statement.sentence, statement, ({ entities }) =>
    [...entities].every(({ depth }) => depth > 0),
  );
  const isClose =
    subject?.reach === "clause" || (subject?.reach === "sentence" && subject.mention.start < statement.start);
  if (!subject || !isClose || subject.others.some(canBeSubject) || !subject.referent.isSingle)
    return undefined;
  const said = `${foldedAt(context.draft, statement.sentence)} ${statement.heading}`;
  if (cues.whole.in(said) || cues.shift.in(said) || cues.partOf.starts(statement.lead) || statement.bound)
    return undefined;
  const counterparts = facts.map((whole) => subject.referent.facts.find((own) => isSameFigure(own, whole)));
  const [truth] = counterparts;
  if (
    !truth ||
    counterparts.includes(undefined) ||
    factsStatedIn(context, statement.sentence, statement).includes(truth)
  )
    return undefined;
  return { fact, wrongFor: subject, truth };
}

function isSameFigure(own: Fact, whole: Fact): boolean {
  const core = ({ field }: Fact): string => cues.whole.erase(field.label).trim().replace(/ +/g, " ");
  return own.content.type === "quantity" && !own.field.loose && core(own) !== "" && core(own) === core(whole);
}

/** In an entry that names nothing, a time can tell which item is meant: "the 21:30 costs…". */
function subjectByTime(
  context: Context,
  statement: Statement,
  group: Subject | undefined,
): Subject | undefined {
  const { sentence } = statement;
  const scope = sentence.cell?.row ?? sentence;
  const inScope = within(context.statements, scope);
  const anchor = inScope.find(({ value }) => value.kind === "time");
  const facts =
    (anchor && !anchor.bound && anchor.start < statement.start && context.matches.get(anchor)) || [];
  const isOnlyPrice = inScope.every((other) => other === statement || other.kind !== statement.kind);
  if (
    !anchor ||
    facts.length === 0 ||
    !isOnlyPrice ||
    inScope.filter(({ kind }) => kind === "time").length > 2
  )
    return group;
  if (
    sentence.cell &&
    within(context.statements, sentence.cell.label ?? sentence).length === 0 &&
    !group &&
    inScope.length < 3
  )
    return group;
  const timed = new Referent(facts.map(({ entity }) => outermostItem(entity)));
  const referent = group ? group.referent.narrowedBy(timed) : timed;
  const mention: Mention = {
    start: anchor.start,
    end: anchor.end,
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

/** Which of the facts with a statement's value it rests on, and whether that fact belongs to what it is said of. */
export function belongingOf(context: Context, statement: Statement, facts: [Fact, ...Fact[]]): Belonging {
  // A name that stands for a whole list, such as the city searched, tells none of its items apart.
  const isList = ({ items }: Referent): boolean =>
    items.every(({ depth }) => depth === 0) && facts.every(({ entity }) => entity.depth > 0);
  const bears = (referent: Referent): boolean =>
    !isList(referent) &&
    facts.some(
      (fact) =>
        referent.owns(fact) ||
        (referent.relationTo(fact).is === "rival" && counterpartOf(fact, referent) !== undefined),
    );
  const named = subjectOf(context, statement.sentence, statement, bears);
  const subject = named?.referent.isSingle ? named : subjectByTime(context, statement, named);
  const best = (among: Fact[]): Fact =>
    among.find(({ field }) => playsRole(statement, field)) ?? among[0] ?? facts[0];
  if (!subject) return wholeSaidOfPart(context, statement, facts) ?? { fact: best(facts), own: facts };

  const rivals = rivalsAmong(statement, facts, subject.referent);
  const [rival] = rivals;
  if (!rival) {
    const own = facts.filter((fact) => subject.referent.owns(fact));
    return {
      fact: best(
        own.length > 0 ? own : facts.filter((fact) => subject.referent.relationTo(fact).is !== "rival"),
      ),
      own,
    };
  }
  const other = subject.others.find((mention) =>
    mayBeAboutOther(context, statement, subject, mention, facts),
  );
  if (other) return { fact: best(facts.filter((fact) => other.referent.owns(fact))) };
  const isUnsure =
    isOwnName(context, statement, subject) ||
    hasGivenOwnValue(context, statement, subject, rivals) ||
    hasMovedOn(context, statement, subject, rivals);
  if (isUnsure) return { fact: best(facts) };
  const fact = best(rivals);
  return { fact, wrongFor: subject, truth: counterpartOf(fact, subject.referent) };
}
