import { foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import {
  dayNumber,
  dayOfIso,
  type Entity,
  type Fact,
  isStayTotal,
  lineage,
  quantityIn,
} from "../evidence/fact.js";
import type { Concept, Cue } from "../languages/language.js";
import { cues } from "../languages/lexicon.js";
import { firstIndex, type Range, within } from "../layout.js";
import type { Measure, Quantity } from "../quantity.js";
import { isFabricated } from "../report.js";
import type { Context, Verdicts } from "./context.js";
import { readingsOf } from "./match.js";
import type { Referent } from "./referent.js";
import { subjectOf } from "./subject.js";

export type Operand = Quantity & {
  /** The value as the answer rounds it, which the answer may have gone on from. */
  rounded: number;
  fact: Fact | undefined;
  /** The answer or the request writes it out. */
  named: boolean;
  /** It stands in the claim's own sentence or row. */
  beside: boolean;
  /** It already covers the whole stay. */
  isTotal: boolean;
};

/** A number to multiply or divide by. */
export type Multiplier = { value: number; role: Concept[] };

/** What a formula may be made of: only what the answer or the request names, or what belongs to a thing they name. */
export type Operands = {
  values: Operand[];
  /** For a table cell: the values above it in its column. */
  above: Operand[];
  multipliers: Multiplier[];
  /** The one thing that the claim is said of. */
  subject: Referent | undefined;
  facts: Fact[];
  groups: Referent[];
  columns: Fact[][];
};

const MOST_NAMED = 14;
const MOST_THINGS = 6;
const MOST_PER_SORT = 10;
const MOST_MULTIPLIERS = 8;
/** Up to here a number is a count of people, days or pieces, even where no result confirms it. */
const LARGEST_COUNT = 31;
const LARGEST_MULTIPLIER = 1000;
const IMPLIED: [Cue, number][] = [
  ["pair", 2],
  ["trio", 3],
  ["quartet", 4],
  ["quintet", 5],
  ["yearly", 12],
];
const MULTIPLIER_ROLES: Concept[] = ["party", "nights", "quantity"];

function isItemTotal({ entity, field }: Fact): boolean {
  return (
    entity.depth > 0 && !field.loose && /^total (?:price|cost)|^(?:price|cost|stay) total/.test(field.label)
  );
}

function operand(
  { dimension, factor, currencies }: Measure,
  value: number,
  fact: Fact | undefined,
  rounded?: number,
  beside = false,
): Operand {
  const isTotal = dimension === "money" && fact !== undefined && (isStayTotal(fact) || isItemTotal(fact));
  return {
    dimension,
    factor,
    currencies,
    value,
    rounded: rounded ?? value,
    fact,
    named: rounded !== undefined,
    beside,
    isTotal,
  };
}

export function operandOfFact(fact: Fact): Operand[] {
  const quantity = quantityIn(fact);
  if (!quantity || fact.identifies) return [];
  const isSum =
    quantity.dimension === "plain" &&
    quantity.currencies !== undefined &&
    !fact.field.isCount &&
    /(?:total|value|sum|hourly|daily|weekly|monthly|yearly|annual)$/.test(fact.field.label);
  return [operand(isSum ? { ...quantity, dimension: "money" } : quantity, quantity.value, fact)];
}

function operandOfStatement(
  { quantity: written }: Statement,
  fact: Fact | undefined,
  beside: boolean,
): Operand[] {
  if (!written || fact?.identifies) return [];
  const actual = fact && quantityIn(fact);
  const size = Math.abs(written.value);
  const readings = actual ? readingsOf(written, actual, fact.field).map(Math.abs) : [];
  const [exact = size] = readings.sort((a, b) => Math.abs(a - size) - Math.abs(b - size));
  const measure =
    written.dimension === "plain" && actual?.dimension === "money" ? { ...actual, factor: 1 } : written;
  return [operand(measure, Math.sign(written.value) * exact, fact, written.value, beside)];
}

/** Some items around an offset, the nearest first. */
function around<T extends Range>(items: T[], offset: number, count: number): T[] {
  const at = firstIndex(items, ({ start }) => start >= offset);
  const near = items.slice(Math.max(0, at - count), at + count);
  return near.sort((a, b) => Math.abs(a.start - offset) - Math.abs(b.start - offset));
}

function inTextOrder(statements: Statement[]): Statement[] {
  return statements.toSorted((a, b) => a.start - b.start);
}

/** The things named nearest to a claim, and those in the request. */
function thingsNear({ mentions: all, request }: Context, statement: Statement): Referent[] {
  const mentions = [
    ...around(all, statement.start, 3 * MOST_THINGS),
    ...request.mentions.slice(0, 2 * MOST_THINGS),
  ];
  const named = mentions
    .filter(
      ({ strength, referent }) =>
        strength !== "variant" && (strength !== "detail" || (referent.isItem && referent.isSingle)),
    )
    .map(({ referent }) => referent);
  const things = [...new Set(named)]
    .filter(({ isSingle, isItem }) => isSingle || isItem)
    .slice(0, MOST_THINGS);
  const variants = mentions.filter(({ strength }) => strength === "variant").slice(0, 3);
  return [
    ...things.flatMap((thing) => variants.flatMap(({ referent }) => thing.narrowedBy(referent) ?? [])),
    ...things,
  ];
}

/** The first line of a text result tells of the result as a whole. */
function withTitle(root: Entity): Entity[] {
  const [first] = root.children;
  return first?.facts[0]?.field.loose && first.facts[0].place.pointer === undefined ? [root, first] : [root];
}

const digests = new WeakMap<Fact[], Fact[]>();

/** The first few different amounts, times and dates among a thing's facts. */
function digestOf(facts: Fact[]): Fact[] {
  const known = digests.get(facts);
  if (known) return known;
  const seen = new Map<string, Set<string>>();
  const digest = facts.filter(({ content, text, identifies }) => {
    const isAmount = content.type === "quantity" && !identifies;
    if (!isAmount && content.type !== "time" && content.type !== "date") return false;
    const sort = content.type === "quantity" ? content.quantity.dimension : content.type;
    const texts = seen.get(sort) ?? new Set();
    if (texts.has(text) || texts.size >= MOST_PER_SORT) return false;
    seen.set(sort, texts.add(text));
    return true;
  });
  digests.set(facts, digest);
  return digest;
}

function countsIn(statements: Statement[]): Multiplier[] {
  return statements.flatMap(({ quantity, role, value }, at): Multiplier[] => {
    const next = statements[at + 1]?.value;
    if (value.kind === "date" && next?.kind === "date") {
      return [{ value: dayNumber(dayOfIso(next.iso)) - dayNumber(dayOfIso(value.iso)), role: ["nights"] }];
    }
    if (quantity?.dimension === "seconds") return [{ value: quantity.value, role: ["nights"] }];
    const isCount =
      value.kind === "number" && !value.ordinal && !value.label && quantity?.dimension === "plain";
    return isCount ? [{ value: quantity.value, role }] : [];
  });
}

function multipliersOf(
  { draft, request, ledger }: Context,
  statement: Statement,
  counted: Statement[],
  facts: Fact[],
): Multiplier[] {
  const given = [...facts, ...ledger.echoes.between(2, LARGEST_COUNT)].flatMap((fact): Multiplier[] => {
    const quantity = quantityIn(fact);
    if (!quantity || quantity.dimension === "money") return [];
    const role = fact.field.concepts.filter((concept) => MULTIPLIER_ROLES.includes(concept));
    return role.length > 0 ? [{ value: quantity.value, role }] : [];
  });
  const said = `${foldedAt(draft, statement.sentence)} | ${statement.heading} | ${request.draft.folded.slice(0, 2000)}`;
  const implied = IMPLIED.filter(([cue]) => cues[cue].in(said)).map(
    ([, value]): Multiplier => ({ value, role: [] }),
  );
  const all = [...countsIn(counted), ...given, ...implied].filter(
    ({ value }) => value > 1 && value <= LARGEST_MULTIPLIER,
  );
  const distinct = new Map(all.map((each) => [`${each.value} ${each.role.includes("rooms")}`, each]));
  return [...distinct.values()].slice(0, MOST_MULTIPLIERS);
}

/** A bare "budget of 5000" may be money, when the claim is or has no unit either. */
function withBudgets(operands: Operand[], { kind, quantity }: Statement): Operand[] {
  if (kind !== "price" && quantity?.dimension !== "plain") return operands;
  return operands.flatMap((each): Operand[] => {
    const { fact, dimension, value } = each;
    const mayBeSum =
      !fact || (quantityIn(fact)?.currencies && !fact.field.isCount && !fact.field.concepts.length);
    if (!mayBeSum || dimension !== "plain" || value <= LARGEST_COUNT) return [each];
    return [each, { ...each, dimension: "money" }];
  });
}

export function operandsFor(context: Context, statement: Statement, verdicts: Verdicts): Operands {
  const { request, ledger } = context;
  const scope = statement.sentence.cell?.row ?? statement.sentence;
  const near = around(context.statements, statement.start, 3 * MOST_NAMED).filter(
    (other) => other !== statement,
  );
  const factOf = (other: Statement): Fact | undefined => verdicts.get(other)?.fact;
  const isSound = (other: Statement): boolean => !isFabricated(verdicts.get(other)?.status ?? "unavailable");
  const amounts = near.filter((other) => other.quantity && isSound(other));
  // Seat numbers and times in between must not crowd out the prices that a price is made of.
  const ofItsKind = amounts.filter(({ kind }) => kind === statement.kind).slice(0, MOST_NAMED / 2);
  const sound = inTextOrder([...new Set([...amounts.slice(0, MOST_NAMED), ...ofItsKind])]);
  const stated = sound.flatMap((other) =>
    operandOfStatement(other, factOf(other), other.start >= scope.start && other.end <= scope.end),
  );
  const asked = request.statements
    .slice(-MOST_NAMED)
    .flatMap((each) => operandOfStatement(each, undefined, false))
    .filter(({ value }) => !stated.some((each) => each.value === value));

  const quoted = near
    .slice(0, MOST_NAMED)
    .filter(isSound)
    .flatMap((other) => factOf(other) ?? []);
  const described = quoted.slice(0, MOST_THINGS).map(({ entity }) => entity);
  const lists = [
    ...thingsNear(context, statement),
    ...described,
    ...ledger.roots.slice(-MOST_THINGS).flatMap(withTitle),
  ].map(({ facts }) => digestOf(facts));
  const facts = [...new Set([...quoted, ...lists.flat()])];
  const isStated = ({ text, entity }: Fact): boolean =>
    stated.some(
      ({ fact, isTotal }) => fact?.text === text && (isTotal || lineage(fact.entity).includes(entity)),
    );
  // "835 cheaper, or 37%": what one calculation of a sentence takes is as good as written out for the next.
  const taken = new Set(
    within(context.statements, scope).flatMap((each) => verdicts.get(each)?.operands ?? []),
  );
  const owned = facts
    .filter((fact) => !isStated(fact))
    .flatMap(operandOfFact)
    .map((each) => (each.fact && taken.has(each.fact) ? { ...each, named: true } : each));

  const header = statement.sentence.cell?.header;
  const isAbove = (other: Statement): boolean =>
    header !== undefined &&
    other.sentence.cell?.header === header &&
    other.start < statement.start &&
    isSound(other);
  // "For two" is a count, even where some seat has the number 2.
  const isLabel = (other: Statement): boolean =>
    factOf(other)?.identifies === true && within(context.mentions, other).length > 0;
  const isCount = (other: Statement): boolean =>
    other !== statement &&
    !isLabel(other) &&
    !factOf(other)?.field.concepts.includes("rating") &&
    (isSound(other) || (other.quantity?.value ?? 0) <= LARGEST_COUNT);
  const counted = [
    ...within(context.statements, statement.sentence),
    ...request.statements.slice(-MOST_NAMED),
    ...inTextOrder(near.slice(0, MOST_NAMED)),
  ];
  return {
    values: [...withBudgets([...stated, ...asked], statement), ...owned],
    above: inTextOrder(near.filter(isAbove)).flatMap((other) =>
      operandOfStatement(other, factOf(other), false),
    ),
    multipliers: multipliersOf(context, statement, counted.filter(isCount), facts),
    subject: subjectOf(context, statement.sentence, statement, ({ isSingle, isItem }) => isSingle && isItem)
      ?.referent,
    facts,
    groups: [...within(context.mentions, statement.sentence), ...request.mentions.slice(0, MOST_THINGS)]
      .slice(0, MOST_THINGS)
      .map(({ referent }) => referent),
    columns: ledger.columns,
  };
}
