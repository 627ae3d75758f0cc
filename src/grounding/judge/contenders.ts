import { clauseAt, foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { type Entity, type Fact, factsUnder, lineage, outermostItem, quantityIn } from "../evidence/fact.js";
import type { DayPart } from "../lang/language.js";
import { conceptsIn, cues, dayParts } from "../lang/lexicon.js";
import { type Range, within } from "../layout.js";
import { contentStems, isJapanese } from "../words.js";
import type { Context } from "./context.js";
import { minutesOf, playsRole, readingsOf, sameDay } from "./match.js";
import type { Mention } from "./mentions.js";
import { canBeSubject } from "./subject.js";

type Test = (fact: Fact) => boolean;

/** The hours that everyone would call so. */
const HOURS: Record<DayPart, [number, number]> = {
  morning: [6, 11],
  afternoon: [12, 17],
  evening: [18, 22],
  night: [22, 24],
};

/** The facts of an item and of what holds it, without those of its siblings. */
function factsAbout({ entity }: Fact): Fact[] {
  const outer = lineage(entity)
    .slice(1)
    .filter(({ depth }) => depth > 0);
  const item = outermostItem(entity);
  return entity === item || !hasSiblings(entity)
    ? factsUnder(item)
    : [...factsUnder(entity), ...outer.flatMap(({ facts }) => facts)];
}

function hasSiblings({ parent, kind }: Entity): boolean {
  return (parent?.children.filter((child) => child.kind === kind).length ?? 0) > 1;
}

/** A rival must lie on the subject's side of every limit that is named, and match every figure that the subject matches. */
function limitTests(own: Fact, limits: Statement[]): Test[] {
  return limits.flatMap((limit): Test[] => {
    const { quantity, value } = limit;
    const sideOf = (fact: Fact): number | undefined => {
      const { content } = fact;
      if (content.type === "time" && value.kind === "time")
        return Math.sign(content.minutes - minutesOf(value));
      if (content.type === "date" && value.kind === "date")
        return sameDay(content.day, value.written) ? 0 : 1;
      if (content.type !== "quantity" || !quantity || fact.identifies) return undefined;
      const isAlike = quantity.dimension === content.quantity.dimension && quantity.dimension !== "plain";
      const [reading] =
        isAlike || playsRole(limit, fact.field) ? readingsOf(quantity, content.quantity, fact.field) : [];
      return reading === undefined ? undefined : Math.sign(reading - quantity.value);
    };
    const fitting = factsAbout(own).filter((fact) => sideOf(fact) !== undefined);
    const reference = fitting.find(({ field }) => playsRole(limit, field)) ?? fitting[0];
    if (!reference) return [];
    const isOnSide = (side: number | undefined): boolean => side === sideOf(reference) || side === 0;
    return [
      (rival) => factsAbout(rival).some((fact) => fact.field === reference.field && isOnSide(sideOf(fact))),
    ];
  });
}

function dayPartTests(said: string): Test[] {
  const parts = (Object.keys(HOURS) as DayPart[]).filter((part) => dayParts[part].in(said));
  const isIn = (minutes: number): boolean =>
    parts.some((part) => minutes >= HOURS[part][0] * 60 && minutes < HOURS[part][1] * 60);
  const leaves = (rival: Fact): boolean => {
    const time = factsAbout(rival).find(({ content }) => content.type === "time")?.content;
    return time?.type !== "time" || isIn(time.minutes);
  };
  return parts.length > 0 ? [leaves] : [];
}

/** "With breakfast": a rival must be like the subject in each flag or count that the words name. */
function featureTests(own: Fact, said: string): Test[] {
  const [meanings, stems] = [
    conceptsIn(said).filter((concept): boolean => concept !== "price" && concept !== "results"),
    contentStems(cues.thing.erase(said)),
  ];
  const isFeature = (fact: Fact): boolean =>
    fact.text === "true" ||
    fact.text === "false" ||
    (quantityIn(fact)?.dimension !== "money" &&
      fact.field.concepts.some((concept) => ["stock", "stops", "baggage", "seats"].includes(concept)));
  const features = factsAbout(own).filter(
    (fact) =>
      fact.field !== own.field &&
      isFeature(fact) &&
      (fact.field.concepts.some((concept) => meanings.includes(concept)) ||
        fact.field.stems.some((stem) => stems.includes(stem))),
  );
  const isSet = ({ text }: Fact): boolean => text !== "false" && text !== "0";
  return features.map(
    (feature) => (rival) =>
      factsAbout(rival).some((fact) => fact.field === feature.field && isSet(fact) === isSet(feature)),
  );
}

/** Words between "cheapest" and its noun, as in "the cheapest double-decker train". */
function hasAdjective(context: Context, superlative: Range, clause: Range): boolean {
  const after = foldedAt(context.draft, { start: superlative.end, end: clause.end });
  if (isJapanese(after)) return false;
  const known = [...within(context.mentions, clause), ...within(context.statements, clause)];
  const words = Array.from(after.matchAll(/\p{L}[\p{L}-]*|[–:]/gu)).slice(0, 4);
  const stop = words.findIndex(
    ({ 0: word, index }) =>
      cues.filler.is(word) ||
      cues.copula.is(word) ||
      known.some(({ start, end }) => start <= superlative.end + index && superlative.end + index < end),
  );
  const phrase = words.slice(0, stop < 0 ? undefined : stop).map(([word]) => word);
  const isPlain = (word: string): boolean =>
    cues.thing.is(word) ||
    cues.everyday.is(word) ||
    conceptsIn(word).length > 0 ||
    Object.values(dayParts).some((part) => part.is(word));
  const head = phrase.findIndex((word) => cues.thing.is(word));
  return head < 0
    ? phrase.filter((word) => !isPlain(word)).length > 1
    : !phrase.slice(0, head).every(isPlain);
}

/** What sets items apart besides their names and figures: a class, a status, a flag. */
function isAlike(own: Fact, rival: Fact, context: Context): boolean {
  const traits = (fact: Fact): string => {
    const isTrait = ({ content, field, identifies }: Fact): boolean => {
      const column = context.ledger.byField.get(field) ?? [];
      return (
        content.type === "text" &&
        !identifies &&
        new Set(column.slice(0, 200).map(({ text }) => text)).size < column.length
      );
    };
    return factsAbout(fact)
      .filter(isTrait)
      .map(({ text }) => text)
      .join();
  };
  return traits(own) !== "" && traits(own) === traits(rival);
}

/**
 * The values that a superlative competes with. `sure` keeps those that surely lie in the subset which the
 * answer or the request has in mind; where that subset cannot be told, only items just like the subject.
 */
export function contendersFor(
  context: Context,
  superlative: Range & { sentence: Statement["sentence"] },
  own: Fact,
  name: Mention | undefined,
): { all: Fact[]; sure: Fact[] } {
  const { draft, request } = context;
  const { sentence } = superlative;
  const clause = clauseAt(sentence, superlative.start);
  const following = sentence.clauses[sentence.clauses.indexOf(clause) + 1];
  const isRelative =
    following !== undefined &&
    cues.subset.starts(foldedAt(draft, following)) &&
    !(name && name.start < following.start && name.start > superlative.start);
  const nameFollows = name !== undefined && name.start > superlative.start && name.start < sentence.end;
  const scope = {
    start: sentence.start,
    end: nameFollows ? name.start : isRelative ? following.end : clause.end,
  };
  const all = (context.ledger.byField.get(own.field) ?? [])
    .filter((fact) => fact.content.type === own.content.type && fact.entity.depth > 0)
    .slice(0, 2000);

  const lead = sentence.parent ? within(context.mentions, sentence.parent) : [];
  const described = [...within(context.mentions, scope), ...lead, ...request.mentions.slice(0, 20)].filter(
    (mention) => mention !== name || !mention.referent.isSingle,
  );
  const groups = described.filter(
    ({ referent }) =>
      referent.owns(own) &&
      (!referent.isSingle ||
        [...referent.entities].some(({ depth }) => depth > 1 && !name?.referent.isSingle)),
  );
  const isGroupSubject =
    name !== undefined &&
    !name.referent.isSingle &&
    nameFollows &&
    !cues.copula.in(foldedAt(draft, { start: superlative.end, end: name.start }));
  const compared = request.mentions.filter(
    (mention) =>
      canBeSubject(mention) &&
      mention.referent.isSingle &&
      mention.referent.items.every(({ depth }) => depth > 0),
  );
  const said = cues.wholeSet.erase(`${foldedAt(draft, scope)} | ${request.draft.folded.slice(0, 1000)}`);
  const isAmongNamed =
    cues.ofThese.in(foldedAt(draft, scope)) || compared.length > 1 || sentence.cell !== undefined;
  const named = [...context.mentions, ...compared].filter(({ strength }) => strength === "name");
  const limits = [
    ...within(context.statements, scope).filter(
      (each) => each.bound || each.kind === "date" || each.role.includes("stars"),
    ),
    ...request.statements.slice(0, 12),
  ];

  const resolved: Test[] = [
    ...[...groups, ...(isGroupSubject ? [name] : [])].map(
      ({ referent }): Test =>
        (rival) =>
          referent.owns(rival),
    ),
    ...limitTests(
      own,
      limits.filter(
        (limit) =>
          !request.mentions.some(
            ({ start, strength }) =>
              request.statements.includes(limit) && start === limit.start && strength === "name",
          ),
      ),
    ),
    ...dayPartTests(said),
    ...featureTests(own, said),
  ];
  const isNamed: Test = (rival) => named.some(({ referent }) => referent.isSingle && referent.owns(rival));
  const sameCall: Test = (rival) => rival.entity.call === own.entity.call;
  const hasManyNamed = all.some(
    (rival) => outermostItem(rival.entity) !== outermostItem(own.entity) && isNamed(rival),
  );
  const tests = [sameCall, ...resolved, ...(isAmongNamed && hasManyNamed ? [isNamed] : [])];
  const inSubset = all.filter((rival) => tests.every((test) => test(rival)));

  const unexplained =
    unexplainedSubsets(context, scope, said, isAmongNamed) || hasAdjective(context, superlative, clause);
  return {
    all: inSubset,
    sure: unexplained ? inSubset.filter((rival) => isAlike(own, rival, context)) : inSubset,
  };
}

/** Whether some "with…" or "among…" is followed by words that none of the tests above can read. */
function unexplainedSubsets(context: Context, scope: Range, said: string, isAmongNamed: boolean): boolean {
  const { draft, request } = context;
  const sources = [
    { reading: context, range: scope },
    { reading: request, range: { start: 0, end: Math.min(request.draft.text.length, 1000) } },
  ];
  return sources.some(({ reading, range }) => {
    const text = cues.wholeSet.erase(foldedAt(reading.draft, range));
    const read = [...within(reading.mentions, range), ...within(reading.statements, range)];
    return cues.subset.findAll(isAmongNamed ? cues.ofThese.erase(text) : text).some(({ start, end }) => {
      const near = isJapanese(text) ? { start: start - 8, end } : { start, end: end + 18 };
      const words = text.slice(Math.max(0, near.start), near.end);
      const isRead = read.some(
        (part) =>
          part.start < range.start + near.end &&
          range.start + near.start < part.end &&
          part.start > range.start + near.start - 1,
      );
      const isFeature =
        conceptsIn(words).some((concept) => context.features.has(concept)) ||
        Object.values(dayParts).some((part) => part.in(words));
      const isNeutral = start === 0 && cues.question.starts(text);
      return (
        !isRead &&
        !isFeature &&
        !isNeutral &&
        !/^ ?$/.test(
          cues.filler
            .erase(cues.thing.erase(cues.superlative.erase(text.slice(end, end + 18).replace(/\S*$/, ""))))
            .trim() + (isJapanese(text) || cues.feature.in(words) ? "x" : ""),
        )
      );
    });
  });
}
