import { foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { type Fact, factsUnder, hasPeers, lineage, outermostItem, quantityIn } from "../evidence/fact.js";
import type { Field } from "../evidence/field.js";
import type { Concept, DayPart } from "../languages/language.js";
import { conceptsIn, cues, dayParts } from "../languages/lexicon.js";
import { type Range, within } from "../layout.js";
import { contentStems } from "../words.js";
import type { Context } from "./context.js";
import { minutesOf, playsRole, readingsOf, sameDay } from "./match.js";
import type { Mention } from "./mentions.js";
import { LONGEST_REQUEST, qualifyingParts } from "./qualifiers.js";
import { beats, type Superlative } from "./ranking.js";
import { canBeSubject } from "./subject.js";

/** Whether a rival's value is in the running. */
type Test = (rival: Fact) => boolean;

const MOST_RIVALS = 2000;
/** The hours that everyone would call so. */
const HOURS: Record<DayPart, [number, number]> = {
  morning: [6, 11],
  afternoon: [12, 17],
  evening: [18, 22],
  night: [22, 24],
};
/** Counts that people speak of as yes or no: "in stock", "with a bag". */
const SWITCHES: Concept[] = ["stock", "stops", "baggage", "seats"];

const SORT = /^(?:type|kind|transport|mode|category|тип|категория|種類)$/;

/** The facts of an item and of what holds it, without those of its peers. */
function factsAbout({ entity }: Fact): Fact[] {
  const item = outermostItem(entity);
  if (entity === item || !hasPeers(entity)) return factsUnder(item);
  return [
    ...factsUnder(entity),
    ...lineage(entity)
      .slice(1, -1)
      .flatMap(({ facts }) => facts),
  ];
}

function sideOf(limit: Statement, fact: Fact): number | undefined {
  const { quantity, value } = limit;
  const { content } = fact;
  if (content.type === "time" && value.kind === "time") return Math.sign(content.minutes - minutesOf(value));
  if (content.type === "date" && value.kind === "date") return sameDay(content.day, value.written) ? 0 : 1;
  if (content.type !== "quantity" || !quantity || fact.identifies) return undefined;
  const isAlike = quantity.dimension === content.quantity.dimension && quantity.dimension !== "plain";
  const [reading] =
    isAlike || playsRole(limit, fact.field) ? readingsOf(quantity, content.quantity, fact.field) : [];
  return reading === undefined ? undefined : Math.sign(reading - quantity.value);
}

/** A rival must lie on the winner's side of every limit that is named. */
function limitTests(own: Fact, limits: Statement[]): Test[] {
  return limits.flatMap((limit): Test[] => {
    const comparable = factsAbout(own).filter((fact) => sideOf(limit, fact) !== undefined);
    const reference = comparable.find(({ field }) => playsRole(limit, field)) ?? comparable[0];
    if (!reference) return [];
    const sides = [0, sideOf(limit, reference)];
    return [
      (rival) =>
        factsAbout(rival).some(
          (fact) => fact.field === reference.field && sides.includes(sideOf(limit, fact)),
        ),
    ];
  });
}

function dayPartTests(said: string): Test[] {
  const spans = (Object.keys(HOURS) as DayPart[])
    .filter((part) => dayParts[part].in(cues.perNight.erase(said)))
    .map((part) => HOURS[part]);
  const startsThen: Test = (rival) => {
    const time = factsAbout(rival).find(({ content }) => content.type === "time")?.content;
    return (
      time?.type !== "time" || spans.some(([from, to]) => time.minutes >= from * 60 && time.minutes < to * 60)
    );
  };
  return spans.length > 0 ? [startsThen] : [];
}

/** "With breakfast": a rival must be like the winner in each flag that the words name. */
function featureTests(own: Fact, said: string): Test[] {
  const meanings: Concept[] = conceptsIn(said).filter(
    (concept) => concept !== "price" && concept !== "results",
  );
  const stems = contentStems(cues.thing.erase(said));
  const isSwitch = (fact: Fact): boolean =>
    /^(?:true|false)$/.test(fact.text) ||
    (quantityIn(fact)?.dimension !== "money" &&
      fact.field.concepts.some((concept) => SWITCHES.includes(concept)));
  const isSaid = ({ field }: Fact): boolean =>
    field.concepts.some((concept) => meanings.includes(concept)) ||
    field.stems.some((stem) => stems.includes(stem));
  const isOn = ({ text }: Fact): boolean => text !== "false" && text !== "0";
  return factsAbout(own)
    .filter((fact) => fact.field !== own.field && isSwitch(fact) && isSaid(fact))
    .map(
      (feature) => (rival) =>
        factsAbout(rival).some((fact) => fact.field === feature.field && isOn(fact) === isOn(feature)),
    );
}

/** A carrier, a class or a status that the words name and the winner belongs to. */
function groupTests(
  context: Context,
  superlative: Superlative,
  scope: Range,
  own: Fact,
  name: Mention | undefined,
): Test[] {
  const { draft, mentions, request } = context;
  const { parent } = superlative.sentence;
  const described = [
    ...within(mentions, scope),
    ...(parent ? within(mentions, parent) : []),
    ...request.mentions.slice(0, 20),
  ];
  // In "the cheapest Sapsan" the name narrows the field; in "the cheapest is Sapsan" it is the winner.
  const narrows =
    name !== undefined &&
    name.start > superlative.start &&
    !cues.copula.in(foldedAt(draft, { start: superlative.end, end: name.start }));
  const isWinner = (mention: Mention): boolean =>
    mention === name && !cues.possessive.in(foldedAt(draft, { start: name.end, end: superlative.start }));
  // "Apart from the Sapsans": what is named there and is not the winner's has been set aside.
  const setAside = within(mentions, scope).filter(
    ({ strength, referent }) => strength !== "detail" && !referent.owns(own),
  );
  const exclusions = cues.exclusion.in(foldedAt(draft, scope))
    ? setAside.map(
        ({ referent }): Test =>
          (rival) =>
            !referent.owns(rival),
      )
    : [];
  // "With unlimited mileage" narrows the field even when only the winner has it.
  const isCondition = ({ strength, start }: Mention): boolean =>
    strength === "detail" && cues.subset.ends(foldedAt(draft, { start: scope.start, end: start }));
  const conditions = within(mentions, scope).filter(isCondition);
  const inclusions = [...described.filter((mention) => !isWinner(mention)), ...(narrows ? [name] : [])]
    .filter((each) => each.referent.owns(own) && (!each.referent.isSingle || conditions.includes(each)))
    .map(
      ({ referent }): Test =>
        (rival) =>
          referent.owns(rival),
    );
  return [...inclusions, ...exclusions];
}

/** A quoted fare that is not the winner's own best is of a certain class, and competes only within it. */
function sameOptionTests(own: Fact, sign: number): Test[] {
  const labelOf = ({ entity }: Fact): string =>
    entity.facts.flatMap(({ content, text }) => (content.type === "text" ? text : [])).join();
  const isOwnBest = !factsUnder(outermostItem(own.entity)).some(
    (fact) => fact.field === own.field && beats(fact, own, sign),
  );
  return isOwnBest ? [] : [(rival) => labelOf(rival) === labelOf(own) && labelOf(own) !== ""];
}

/** In a list of trains and buses, "the cheapest train" competes with the trains, whatever the results call them. */
function sameSortTests(
  { draft, request, ledger }: Context,
  { end, sentence }: Superlative,
  own: Fact,
): Test[] {
  const hasNoun = (after: string): boolean =>
    /^ ?\p{L}/u.test(after) &&
    ![cues.anything, cues.filler, cues.copula, cues.everyday].some((cue) =>
      cue.starts(after.replace(/^[いな]/, "")),
    );
  const asked = cues.superlative
    .findAll(request.draft.folded.slice(0, LONGEST_REQUEST))
    .map((found) => request.draft.folded.slice(found.end, found.end + 24));
  const nouns = [foldedAt(draft, { start: end, end: sentence.end }), ...asked].filter(hasNoun);
  const listStems = contentStems(own.entity.kind.toLowerCase());
  // A noun that the check does not know may be a translation of any class that the results have.
  const isUnknown = nouns.every(
    (after) =>
      !cues.thing.starts(after) &&
      !contentStems(after)
        .slice(0, 1)
        .some((stem) => listStems.includes(stem)) &&
      conceptsIn(after.trim().split(" ")[0] ?? "").length === 0,
  );
  const isClass = ({ content, field, text, identifies }: Fact): boolean =>
    content.type === "text" &&
    !field.loose &&
    (SORT.test(field.label) ||
      (isUnknown &&
        !identifies &&
        /^\p{Ll}[\p{Ll}_ -]{2,20}$/u.test(text) &&
        !/^(?:true|false)$/.test(text) &&
        isShared(field, text)));
  const isShared = (field: Field, text: string): boolean =>
    (ledger.byField.get(field) ?? []).filter((fact) => fact.text === text).length > 1;
  const sorts = nouns.length > 0 ? outermostItem(own.entity).facts.filter(isClass) : [];
  return sorts.map(
    (sort) =>
      ({ entity }) =>
        outermostItem(entity).facts.some(({ field, text }) => field === sort.field && text === sort.text),
  );
}

/** "Of these", a table's own rows, or a request that names the things to compare. */
function amongNamedTests(context: Context, superlative: Superlative, scope: Range, own: Fact): Test[] {
  const isItem = (mention: Mention): boolean =>
    canBeSubject(mention) &&
    mention.referent.isSingle &&
    mention.referent.items.some(({ depth }) => depth > 0);
  const asked = context.request.mentions.filter(isItem);
  const named = [...context.mentions.filter(isItem), ...asked].slice(0, 100);
  const isAmongNamed =
    cues.ofThese.in(foldedAt(context.draft, scope)) ||
    asked.length > 1 ||
    superlative.sentence.cell !== undefined;
  const hasRivals = named.some(({ referent }) => referent.relationTo(own).is === "rival");
  return isAmongNamed && hasRivals ? [(rival) => named.some(({ referent }) => referent.owns(rival))] : [];
}

/** The values that beat a superlative, in the subset that the answer or the request has in mind. */
export function rivalsOf(
  context: Context,
  superlative: Superlative,
  own: Fact,
  name: Mention | undefined,
): Fact[] {
  const { draft, request, ledger } = context;
  const { scope, asked } = qualifyingParts(context, superlative, name);
  const said = `${foldedAt(draft, scope)} | ${foldedAt(request.draft, asked)}`;
  const isLimit = ({ bound, kind, role, counts }: Statement): boolean =>
    bound !== undefined || kind === "date" || role.includes("stars") || (role.includes("rooms") && !counts);
  // A date that names the winner, as in "Friday is the coolest day", limits nothing.
  const stated = within(context.statements, scope).filter(
    (each) => isLimit(each) && each.start !== name?.start,
  );
  const limits = [...stated, ...within(request.statements, asked)];
  const tests = [
    ...groupTests(context, superlative, scope, own, name),
    ...amongNamedTests(context, superlative, scope, own),
    ...sameSortTests(context, superlative, own),
    ...sameOptionTests(own, superlative.sign),
    ...limitTests(own, limits),
    ...dayPartTests(said),
    ...featureTests(own, said),
  ];
  const column = (ledger.byField.get(own.field) ?? []).filter(
    ({ entity, content }) => entity.call === own.entity.call && content.type === own.content.type,
  );
  return column
    .slice(0, MOST_RIVALS)
    .filter((rival) => beats(rival, own, superlative.sign) && tests.every((test) => test(rival)));
}
