import { clauseAt, foldedAt, type Sentence } from "../answer/draft.js";
import { type Fact, factsUnder, quantityIn } from "../evidence/fact.js";
import type { Scale } from "../languages/language.js";
import { cues, least, most } from "../languages/lexicon.js";
import { type Range, within } from "../layout.js";
import { isJapanese } from "../words.js";
import { rivalsOf } from "./contenders.js";
import type { Context, Finding, Verdict, Verdicts } from "./context.js";
import { labelOf } from "./mentions.js";
import { hasUnreadQualifier } from "./qualifiers.js";
import { bestOf, fitsScale, measuresOf, type Superlative } from "./ranking.js";
import { Referent } from "./referent.js";
import { canBeSubject, isClose, type Subject, subjectOf } from "./subject.js";

/** "One of the cheapest" and "the second cheapest" claim no first place. */
function claimsFirstPlace({ draft }: Context, { start, end, sentence }: Superlative): boolean {
  const before = draft.folded.slice(Math.max(sentence.start, start - 30), start).replace(/\bthe $/, "");
  const after = draft.folded.slice(end, Math.min(sentence.end, end + 12));
  return !cues.runnerUp.ends(before) && !(isJapanese(after) && cues.runnerUp.in(after));
}

function superlativesIn(context: Context, sentence: Sentence): Superlative[] {
  const text = foldedAt(context.draft, sentence);
  if (!cues.superlative.in(text) || /\?\s*$/.test(text)) return [];
  const find = (table: typeof least, sign: 1 | -1): Superlative[] =>
    (Object.keys(table) as Scale[]).flatMap((scale) =>
      table[scale].findAll(text, sentence.start).map((range) => ({ ...range, sentence, scale, sign })),
    );
  const found = [...find(least, -1), ...find(most, 1)];
  const isPartOfLonger = (a: Range): boolean =>
    found.some((b) => b.start < a.end && a.start < b.end && b.end - b.start > a.end - a.start);
  // Where nothing has a size, the largest deal is the one with the largest figure.
  const hasSizes = context.known.has("area") || context.known.has("size");
  return found
    .filter((each) => !isPartOfLonger(each) && claimsFirstPlace(context, each))
    .map((each) => (each.scale === "size" && !hasSizes ? { ...each, scale: "any" } : each));
}

/** The sentence that names the winner: a line such as "The cheapest:" points at the entry below it. */
function winnerSentence({ draft, mentions }: Context, { sentence }: Superlative): Sentence {
  const isLeadIn = /:\s*$/.test(foldedAt(draft, sentence)) && !within(mentions, sentence).some(canBeSubject);
  const [next] = isLeadIn ? within(draft.sentences, { start: sentence.end, end: sentence.end + 20 }) : [];
  return next && !next.cell ? next : sentence;
}

/** The named thing that a superlative is said of, where there is no doubt which. */
function winnerOf(context: Context, superlative: Superlative, sentence: Sentence): Subject | undefined {
  const isRanked = ({ items }: Referent): boolean =>
    items.some(
      (item) => item.depth > 0 && factsUnder(item).some((fact) => fitsScale(fact, superlative.scale)),
    );
  const at = sentence === superlative.sentence ? superlative : { start: sentence.start, end: sentence.start };
  const subject = subjectOf(context, sentence, at, isRanked);
  if (!subject || subject.reach === "request") return undefined;
  const clause = clauseAt(sentence, at.start);
  const isContested =
    within(
      subject.others
        .filter((other) => canBeSubject(other) || (other.strength === "hint" && subject.reach !== "clause"))
        .sort((a, b) => a.start - b.start),
      clause,
    ).length > 0;
  // A name in another clause is taken by a superlative of that clause's own.
  const isTaken =
    subject.reach === "sentence" &&
    subject.mention.start > at.start &&
    cues.superlative.in(foldedAt(context.draft, clauseAt(sentence, subject.mention.start)));
  const pointsBack = cues.pronoun.starts(foldedAt(context.draft, sentence)) && subject.others.length === 0;
  return (isClose(subject) && !isContested && !isTaken) || pointsBack ? subject : undefined;
}

/** "The cheapest seat on 081А" ranks that train's seats, not the trains. */
function ranksOwnOptions(
  { draft }: Context,
  superlative: Superlative,
  { mention: name, referent }: Subject,
): boolean {
  const { sentence, start, end, scale } = superlative;
  const values = referent.items.flatMap(factsUnder).filter((fact) => fitsScale(fact, scale));
  if (!referent.isSingle || new Set(values.map(({ text }) => text)).size < 2) return false;
  const between = (from: number, to: number): string =>
    foldedAt(draft, { start: Math.max(from, sentence.start), end: Math.min(to, sentence.end) });
  if (name.start < sentence.start || name.start >= sentence.end)
    return !sentence.cell && cues.option.in(between(0, end + 24));
  const isPlace = cues.inside.ends(
    cues.thing
      .erase(between(name.start - 24, name.start))
      .replace(/\bthe +$/, "")
      .trimEnd(),
  );
  if (name.start > start)
    return isPlace && !cues.copula.in(between(end, name.start)) && cues.option.in(between(start, name.start));
  return (
    cues.possessive.in(between(name.end, start)) || (isPlace && cues.option.in(between(name.end, end + 24)))
  );
}

/** The facts that the sentence quotes, those after the superlative first. */
function quotedIn(context: Context, sentence: Sentence, after: number, verdicts: Verdicts): Fact[] {
  const statements = within(context.statements, sentence.cell?.row ?? sentence).filter(
    (each) => verdicts.get(each)?.status === "confirmed",
  );
  const inOrder = [
    ...statements.filter(({ start }) => start >= after),
    ...statements.filter(({ start }) => start < after),
  ];
  return inOrder
    .flatMap((statement) => context.matches.get(statement) ?? [])
    .filter(({ entity }) => entity.depth > 0);
}

/** An answer that itself says the rival does better ("B is cheaper, but sold out") has left it out on purpose. */
function isConceded({ draft, mentions }: Context, superlative: Superlative, rival: Fact): boolean {
  return within(draft.sentences, { start: superlative.start - 400, end: superlative.end + 400 }).some(
    (sentence) => {
      const said = foldedAt(draft, sentence);
      const namesRival = within(mentions, sentence).some(
        (mention) => canBeSubject(mention) && mention.referent.isItem && mention.referent.owns(rival),
      );
      return (
        sentence !== superlative.sentence &&
        namesRival &&
        cues.concession.in(said) &&
        cues.difference.in(said)
      );
    },
  );
}

function judge(context: Context, superlative: Superlative, verdicts: Verdicts): Verdict | undefined {
  const sentence = winnerSentence(context, superlative);
  const winner = winnerOf(context, superlative, sentence);
  if (winner && ranksOwnOptions(context, superlative, winner)) return undefined;
  const quoted = quotedIn(context, sentence, superlative.end, verdicts);

  // With no name anywhere, "the cheapest is 2,275" is said of whatever costs that.
  const isNameless = !subjectOf(context, sentence, superlative, () => true) && superlative.scale !== "any";
  const priced = isNameless ? quoted.filter((fact) => fitsScale(fact, superlative.scale)).slice(0, 1) : [];
  const referent = winner?.referent ?? new Referent(priced.map(({ entity }) => entity));
  const readings = measuresOf(context, superlative, referent, quoted).map((own) => ({
    own,
    rivals: rivalsOf(context, superlative, own, winner?.mention),
  }));
  const won = readings.find(({ rivals }) => rivals.length === 0);
  if (won) return won === readings[0] ? { status: "confirmed", fact: won.own } : undefined;

  const [{ own, rivals = [] } = {}] = readings;
  const rival = bestOf(rivals, superlative.sign);
  if (
    !own ||
    !rival ||
    isConceded(context, superlative, rival) ||
    hasUnreadQualifier(context, superlative, winner?.mention)
  )
    return undefined;
  // "The oldest, at 12 days" ranks by the age that it quotes, not by some date.
  if (
    !quoted.includes(own) &&
    superlative.scale === "time" &&
    quoted.some((fact) => quantityIn(fact)?.dimension === "seconds")
  )
    return undefined;
  const reason = `It is beaten by ${labelOf(rival, winner?.mention)}: ${rival.text} against ${own.text}.`;
  return { status: "contradicted", fact: own, nearest: rival, reason };
}

/** "The cheapest", "the fastest" and the like, each against the other items of its list. */
export function judgeSuperlatives(context: Context, verdicts: Verdicts): Finding[] {
  return context.draft.sentences
    .flatMap((sentence) => superlativesIn(context, sentence))
    .flatMap((superlative) => {
      const verdict = judge(context, superlative, verdicts);
      return verdict
        ? [{ start: superlative.start, end: superlative.end, kind: "superlative", ...verdict }]
        : [];
    });
}
