import { foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { dayNumber, dayOfIso, type Entity, type Fact, lineage, quantityIn } from "../evidence/fact.js";
import type { Concept } from "../lang/language.js";
import { cues } from "../lang/lexicon.js";
import { firstIndex, within } from "../layout.js";
import type { Quantity } from "../quantity.js";
import { isFabricated } from "../report.js";
import type { Context, Verdicts } from "./context.js";
import { readingsOf } from "./match.js";
import type { Referent } from "./referent.js";

export type Operand = Quantity & {
  /** The value as the answer rounds it, which the answer may have gone on from. */
  rounded: number;
  fact?: Fact | undefined;
  /** The answer or the request writes it out. */
  named: boolean;
  /** It stands in the claim's own sentence or row. */
  beside?: boolean;
  /** It already covers the whole stay or order. */
  isTotal: boolean;
};

/** A number to multiply or divide by. */
export type Multiplier = { value: number; role: Concept[] };

/** What a formula may be made of: only what the answer or the request names, or what belongs to a thing they name. */
export type Operands = {
  values: Operand[];
  multipliers: Multiplier[];
  facts: Fact[];
  groups: Referent[];
  columns: Fact[][];
};

const MOST_NAMED = 14;
const MOST_THINGS = 6;
const MOST_PER_THING = 10;
const LARGEST_MULTIPLIER = 1000;
const MULTIPLIER_ROLES: Concept[] = ["party", "nights", "quantity", "rooms"];

function nearest<T extends { start: number }>(items: T[], offset: number, count: number): T[] {
  const at = firstIndex(items, ({ start }) => start >= offset);
  const near = items.slice(Math.max(0, at - 3 * count), at + 3 * count);
  return near.sort((a, b) => Math.abs(a.start - offset) - Math.abs(b.start - offset));
}

function scopeOf({ sentence }: Statement): object {
  return sentence.cell?.row ?? sentence;
}

function isTotal(fact: Fact | undefined): boolean {
  return (
    fact !== undefined &&
    quantityIn(fact)?.dimension === "money" &&
    lineage(fact.entity).some(({ priceIsTotal }) => priceIsTotal)
  );
}

function operandOf({ quantity: written }: Statement, fact: Fact | undefined): Operand[] {
  if (!written || fact?.identifies) return [];
  const actual = fact && quantityIn(fact);
  const readings = actual ? readingsOf(written, actual, fact.field).map(Math.abs) : [];
  const exact =
    readings.sort((a, b) => Math.abs(a - written.value) - Math.abs(b - written.value))[0] ?? written.value;
  const measure =
    written.dimension === "plain" && actual?.dimension === "money" ? { ...actual, factor: 1 } : written;
  const value = written.value < 0 ? -Math.abs(exact) : exact;
  return [
    {
      dimension: measure.dimension,
      factor: measure.factor,
      currencies: measure.currencies,
      value,
      rounded: written.value,
      fact,
      named: true,
      isTotal: isTotal(fact),
    },
  ];
}

/** The things named nearest to a claim, and those in the request. */
function thingsNear(context: Context, statement: Statement): Referent[] {
  const mentions = [
    ...nearest(context.mentions, statement.start, MOST_THINGS),
    ...context.request.mentions.slice(0, 12),
  ];
  const named = mentions
    .filter(({ strength }) => strength === "name" || strength === "hint")
    .map(({ referent }) => referent);
  const things = [...new Set(named)].filter(({ items }) => items.length <= 4).slice(0, MOST_THINGS);
  const variants = mentions.filter(({ strength }) => strength === "variant").slice(0, 3);
  return [
    ...things.flatMap((thing) => variants.flatMap(({ referent }) => thing.narrowedBy(referent) ?? [])),
    ...things,
  ];
}

const digests = new WeakMap<Fact[], Fact[]>();

/** The first few different values of each sort. */
function distinct(facts: Fact[]): Fact[] {
  const digest = digests.get(facts) ?? digestOf(facts);
  digests.set(facts, digest);
  return digest;
}

function digestOf(facts: Fact[]): Fact[] {
  const seen = new Set<string>();
  const counts = new Map<string, number>();
  return facts.filter(({ content, text, identifies }) => {
    if (
      content.type === "text" ||
      content.type === "link" ||
      content.type === "code" ||
      (identifies && content.type === "quantity")
    )
      return false;
    const group = content.type === "quantity" ? content.quantity.dimension : content.type;
    if (seen.has(group + text) || (counts.get(group) ?? 0) >= MOST_PER_THING) return false;
    seen.add(group + text);
    counts.set(group, (counts.get(group) ?? 0) + 1);
    return true;
  });
}

function multipliersOf(
  context: Context,
  statement: Statement,
  named: Statement[],
  facts: Fact[],
): Multiplier[] {
  const counts = named.flatMap(({ quantity, role, value }): Multiplier[] => {
    if (quantity?.dimension === "seconds") return [{ value: quantity.value, role: ["nights"] }];
    return quantity?.dimension === "plain" && !(value.kind === "number" && (value.ordinal || value.label))
      ? [{ value: quantity.value, role }]
      : [];
  });
  const stays = named.flatMap(({ value }, at): Multiplier[] => {
    const next = named[at + 1]?.value;
    if (value.kind !== "date" || next?.kind !== "date") return [];
    return [{ value: dayNumber(dayOfIso(next.iso)) - dayNumber(dayOfIso(value.iso)), role: ["nights"] }];
  });
  const given = [...facts, ...context.ledger.echoes.between(2, 31)].flatMap((fact): Multiplier[] => {
    const role = fact.field.concepts.filter((concept) => MULTIPLIER_ROLES.includes(concept));
    const quantity = quantityIn(fact);
    return role.length > 0 && quantity && quantity.dimension !== "money"
      ? [{ value: quantity.value, role }]
      : [];
  });
  const said = `${foldedAt(context.draft, statement.sentence)} ${statement.heading}`;
  const both = `${said} ${context.request.draft.folded.slice(0, 2000)}`;
  const implied: Multiplier[] = [
    ...(cues.pair.in(both) ? [{ value: 2, role: [] }] : []),
    ...(cues.yearly.in(both) ? [{ value: 12, role: [] }] : []),
  ];
  const all = [...counts, ...stays, ...given, ...implied].filter(
    ({ value }) => value > 1 && value <= LARGEST_MULTIPLIER,
  );
  return [
    ...new Map(all.map((each) => [`${each.value} ${each.role.includes("rooms")}`, each])).values(),
  ].slice(0, 8);
}

export function operandsFor(context: Context, statement: Statement, verdicts: Verdicts): Operands {
  const near = nearest(context.statements, statement.start, MOST_NAMED).filter(
    (other) => other !== statement,
  );
  const isSound = (other: Statement): boolean => !isFabricated(verdicts.get(other)?.status ?? "unavailable");
  const inOrder = (list: Statement[]): Statement[] => list.toSorted((a, b) => a.start - b.start);
  const sound = inOrder(near.filter((other) => other.quantity && isSound(other)).slice(0, MOST_NAMED));
  const asked = context.request.statements.slice(-MOST_NAMED);
  const fromAnswer = sound.flatMap((other) =>
    operandOf(other, verdicts.get(other)?.fact).map((each) => ({
      ...each,
      beside: scopeOf(other) === scopeOf(statement),
    })),
  );
  const fromRequest = asked
    .flatMap((other) => operandOf(other, undefined))
    // The user's "budget of 5000" is money when the claim is.
    .map((each) =>
      each.dimension === "plain" && statement.kind === "price" && each.value > 31
        ? { ...each, dimension: "money" as const }
        : each,
    )
    .filter((each) => !fromAnswer.some(({ rounded }) => rounded === each.value));

  const things = thingsNear(context, statement);
  const roots: Entity[] = context.ledger.roots.slice(-MOST_THINGS);
  const quoted = near.flatMap((other) => verdicts.get(other)?.fact ?? []).slice(0, MOST_NAMED);
  const facts = [
    ...new Set([
      ...quoted,
      ...things.flatMap((thing) => distinct(thing.facts)),
      ...roots.flatMap((root) => distinct(root.facts)),
    ]),
  ];
  const owned = facts.flatMap((fact): Operand[] => {
    const quantity = quantityIn(fact);
    const isNamed = fromAnswer.some(
      (each) =>
        each.fact?.text === fact.text &&
        (each.isTotal || each.fact.entity === fact.entity || lineage(each.fact.entity).includes(fact.entity)),
    );
    return quantity && !isNamed && !fact.identifies
      ? [{ ...quantity, rounded: quantity.value, fact, named: false, isTotal: isTotal(fact) }]
      : [];
  });

  const isCount = (other: Statement): boolean =>
    !verdicts.get(other)?.fact?.identifies && (isSound(other) || (other.quantity?.value ?? 0) <= 31);
  const counted = [
    ...inOrder(
      within(
        near.toSorted((a, b) => a.start - b.start),
        statement.sentence,
      ),
    ),
    ...asked,
    ...inOrder(near.slice(0, MOST_NAMED)),
  ].filter(isCount);
  const described = [...within(context.mentions, statement.sentence), ...context.request.mentions].slice(
    0,
    MOST_THINGS,
  );
  return {
    values: [...fromAnswer, ...fromRequest, ...owned],
    multipliers: multipliersOf(context, statement, counted, facts),
    facts,
    columns: context.ledger.columns,
    groups: described.map(({ referent }) => referent),
  };
}
