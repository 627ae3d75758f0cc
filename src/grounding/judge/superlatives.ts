import { clauseAt, foldedAt, type Sentence } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { dayNumber, type Entity, type Fact, factsUnder, lineage, quantityIn } from "../evidence/fact.js";
import type { Field } from "../evidence/field.js";
import type { Concept, Scale } from "../lang/language.js";
import { conceptsIn, cues, least, most } from "../lang/lexicon.js";
import { type Range, within } from "../layout.js";
import { inBaseUnit } from "../quantity.js";
import { contentStems, isJapanese } from "../words.js";
import { contendersFor } from "./contenders.js";
import type { Context, Finding, Verdict } from "./context.js";
import { Referent } from "./referent.js";
import { canBeSubject, subjectOf } from "./subject.js";
import { labelOf } from "./values.js";

export type Superlative = Range & { sentence: Sentence; scale: Scale; sign: 1 | -1 };

const SCALE_CONCEPTS: Partial<Record<Scale, Concept[]>> = {
  price: ["price"],
  duration: ["duration"],
  rating: ["rating"],
  distance: ["distance"],
  size: ["area", "size"],
};

function superlativesIn(context: Context, sentence: Sentence): Superlative[] {
  const text = foldedAt(context.draft, sentence);
  if (!cues.superlative.in(text) || /\?\s*$/.test(text)) return [];
  const found = (
    [
      [least, -1],
      [most, 1],
    ] as const
  ).flatMap(([table, sign]) =>
    (Object.keys(table) as Scale[]).flatMap((scale) =>
      table[scale]
        .findAll(text)
        .map(({ start, end }) => ({
          start: sentence.start + start,
          end: sentence.start + end,
          sentence,
          scale,
          sign,
        })),
    ),
  );
  const isOutdone = (a: Superlative): boolean =>
    found.some((b) => b.start < a.end && a.start < b.end && b.end - b.start > a.end - a.start);
  return found.filter((each) => {
    const before = context.draft.folded
      .slice(Math.max(sentence.start, each.start - 30), each.start)
      .replace(/\bthe $/, "");
    const after = context.draft.folded.slice(each.end, Math.min(sentence.end, each.end + 12));
    return !isOutdone(each) && !cues.runnerUp.ends(before) && !(isJapanese(after) && cues.runnerUp.in(after));
  });
}

function sizeOf({ content }: Fact): number | undefined {
  if (content.type === "quantity") return inBaseUnit(content.quantity);
  if (content.type === "date") return dayNumber(content.day) * 1440;
  return content.type === "time"
    ? (content.day ? dayNumber(content.day) * 1440 : 0) + content.minutes
    : undefined;
}

function fitsScale(fact: Fact, scale: Scale): boolean {
  const dimension = quantityIn(fact)?.dimension;
  if (scale === "time") return fact.content.type === "time" || fact.content.type === "date";
  if (!dimension || fact.identifies) return false;
  if (scale === "price") return dimension === "money";
  if (scale === "duration") return dimension === "seconds" || fact.field.concepts.includes("duration");
  if (scale === "distance") return dimension === "m" || fact.field.concepts.includes("distance");
  if (scale === "size" && dimension === "m2") return true;
  return scale === "any" || fact.field.concepts.some((concept) => SCALE_CONCEPTS[scale]?.includes(concept));
}

/** The subject's fact that the superlative ranks by: the one that the words name, or else the one that the sentence quotes. */
function measureOf(
  context: Context,
  superlative: Superlative,
  own: Fact[],
  quoted: Fact[],
): Fact | undefined {
  const { scale, sentence, start, end } = superlative;
  const clause = clauseAt(sentence, start);
  const from = isJapanese(foldedAt(context.draft, superlative)) ? Math.max(clause.start, start - 10) : start;
  const near = foldedAt(context.draft, { start: from, end: Math.min(clause.end, end + 32) });
  const words = isJapanese(near)
    ? foldedAt(context.draft, { start: from, end })
    : cues.thing.erase(
        near.slice(0, end - from) +
          near
            .slice(end - from)
            .split(" ")
            .slice(0, 4)
            .join(" "),
      );
  const [meanings, stems] = [
    conceptsIn(scale === "time" ? foldedAt(context.draft, clause) : words),
    contentStems(words),
  ];
  const fitting = own.filter((fact) => fitsScale(fact, scale));
  const byStem = fitting.filter(({ field }) => field.stems.some((stem) => stems.includes(stem)));
  const named =
    byStem.length > 0
      ? byStem
      : fitting.filter(({ field }) => field.concepts.some((concept) => meanings.includes(concept)));
  const pool = named.length > 0 ? named : fitting;
  const stated =
    quoted.find((fact) => pool.includes(fact) && (scale !== "time" || fact.content.type === "time")) ??
    quoted.find((fact) => pool.includes(fact));
  if (scale === "any" && named.length === 0) {
    // A bare "highest" in Japanese is the price; elsewhere, only a lone figure tells what is ranked.
    const figures = quoted.filter((fact) => pool.includes(fact));
    return new Set(figures.map(({ text }) => text)).size === 1 &&
      !cues.opinion.starts(context.draft.folded.slice(end, end + 20)) &&
      (meanings.length === 0 || stated?.field.concepts.length === 0)
      ? stated
      : undefined;
  }
  if (stated) return stated;
  if (scale === "any" && new Set(pool.map(({ field }) => field.label)).size > 1) return undefined;
  return pool.find(({ content }) => content.type === "time") ?? pool[0];
}

/** "The cheapest seat on 081А" ranks that train's seats, not the trains. */
function ranksOwnOptions(context: Context, superlative: Superlative, name: Range, item: Entity): boolean {
  const values = new Set(
    factsUnder(item)
      .filter((fact) => fitsScale(fact, superlative.scale))
      .map(({ text }) => text),
  );
  if (values.size < 2) return false;
  const { draft } = context;
  const { sentence } = superlative;
  if (name.start < sentence.start || name.start >= sentence.end)
    return !sentence.cell && cues.option.in(foldedAt(draft, clauseAt(sentence, superlative.start)));
  const lead = cues.thing
    .erase(draft.folded.slice(Math.max(sentence.start, name.start - 24), name.start))
    .replace(/\bthe +$/, "")
    .trimEnd();
  if (name.start > superlative.start)
    return (
      cues.inside.ends(lead) &&
      !cues.copula.in(foldedAt(draft, { start: superlative.end, end: name.start })) &&
      cues.option.in(foldedAt(draft, { start: superlative.start, end: name.start }))
    );
  const between = foldedAt(draft, { start: name.end, end: superlative.start });
  return (
    /^[»"]?(?:'s |の|で)|\bits $/.test(between) ||
    (cues.inside.ends(lead) &&
      cues.option.in(foldedAt(draft, { start: superlative.start, end: superlative.end + 24 })))
  );
}

function bestOf(facts: Fact[], sign: number): Fact | undefined {
  return facts.reduce<Fact | undefined>(
    (best, fact) => (!best || sign * ((sizeOf(fact) ?? 0) - (sizeOf(best) ?? 0)) > 0 ? fact : best),
    undefined,
  );
}

function judge(
  context: Context,
  superlative: Superlative,
  verdicts: Map<Statement, Verdict>,
): Verdict | undefined {
  const { sentence, scale, sign } = superlative;
  const isRanked = (referent: Referent): boolean =>
    referent.items.every(({ depth }) => depth > 0) || referent.items.some(({ depth }) => depth > 0);
  const target = targetOf(context, superlative);
  const subject = subjectOf(
    context,
    target.sentence,
    target,
    (referent) =>
      isRanked(referent) &&
      referent.items.some((item) => factsUnder(item).some((fact) => fitsScale(fact, scale))),
  );
  const isNamed =
    subject !== undefined &&
    (subject.reach === "clause" ||
      subject.reach === "sentence" ||
      (subject.reach !== "request" && cues.pronoun.starts(foldedAt(context.draft, sentence))));
  const statements = within(context.statements, target.sentence.cell?.row ?? target.sentence);
  const inOrder = [
    ...statements.filter(({ start }) => start >= superlative.end),
    ...statements.filter(({ start }) => start < superlative.end),
  ];
  const quoted = inOrder.flatMap((statement) =>
    verdicts.get(statement)?.status === "confirmed" && !statement.bound
      ? (context.matches.get(statement) ?? [])
      : [],
  );
  const referent = isNamed
    ? subject.referent
    : new Referent(
        quoted
          .filter((fact) => fitsScale(fact, scale) && fact.entity.depth > 0)
          .slice(0, 1)
          .map(({ entity }) => entity),
      );
  if (!isNamed && (scale !== "price" || subject)) return undefined;
  if (
    isNamed &&
    subject.others.some(
      (other) =>
        canBeSubject(other) &&
        clauseAt(sentence, other.start) === clauseAt(sentence, superlative.start) &&
        other.start >= sentence.start,
    )
  )
    return undefined;

  const measure = measureOf(
    context,
    superlative,
    [...referent.facts, ...referent.items.flatMap(({ facts }) => facts)].filter(
      ({ entity }) => entity.depth > 0,
    ),
    quoted,
  );
  const item =
    measure &&
    (lineage(measure.entity).find((entity) => referent.entities.has(entity) && hasPeers(entity)) ??
      lineage(measure.entity).findLast(hasPeers));
  if (!measure || !item) return undefined;
  const outer = lineage(item).findLast(hasPeers) ?? item;
  if (isNamed && referent.isSingle && ranksOwnOptions(context, superlative, subject.mention, outer))
    return undefined;

  const inField = (entity: Entity, field: Field): Fact[] =>
    factsUnder(entity).filter((fact) => fact.field === field);
  const own =
    quoted.includes(measure) && !referent.isSingle
      ? measure
      : bestOf(
          referent.items
            .flatMap((each) => inField(each, measure.field))
            .filter((fact) => referent.owns(fact)),
          sign,
        );
  if (!own) return undefined;
  const contenders = contendersFor(context, superlative, own, isNamed ? subject.mention : undefined);
  const rival = bestOf(contenders.sure, sign);
  if (rival && sign * ((sizeOf(rival) ?? 0) - (sizeOf(own) ?? 0)) > 0) {
    return {
      status: "contradicted",
      fact: own,
      nearest: rival,
      reason: `${labelOf(rival.entity) ?? "Another item"} has ${rival.text}, against ${own.text}.`,
    };
  }
  const isFirst = sizeOf(bestOf([own, ...contenders.all], sign) ?? own) === sizeOf(own);
  return isFirst ? { status: "confirmed", fact: own } : undefined;
}

function hasPeers({ parent, kind }: Entity): boolean {
  return (parent?.children.filter((child) => child.kind === kind).length ?? 0) > 1;
}

/** A line such as "The cheapest:" points at the entry below it. */
function targetOf({ draft, mentions }: Context, superlative: Superlative): Range & { sentence: Sentence } {
  const { sentence } = superlative;
  const isLeadIn = /:\s*$/.test(foldedAt(draft, sentence)) && !within(mentions, sentence).some(canBeSubject);
  const at = isLeadIn ? draft.sentences.indexOf(sentence) : -1;
  const next = at < 0 ? undefined : draft.sentences[at + 1];
  return next && !next.cell ? { start: next.start, end: next.start, sentence: next } : superlative;
}

/** "The cheapest", "the fastest" and the like, each against the other items of its list. */
export function judgeSuperlatives(context: Context, verdicts: Map<Statement, Verdict>): Finding[] {
  return context.draft.sentences
    .flatMap((sentence) => superlativesIn(context, sentence))
    .flatMap((superlative) => {
      const verdict = judge(context, superlative, verdicts);
      return verdict
        ? [{ start: superlative.start, end: superlative.end, kind: "superlative" as const, ...verdict }]
        : [];
    });
}
