import type { Evidence } from "../../base/evidence.js";
import type { Quantity } from "../quantity.js";
import type { GroundingRules } from "../rules.js";
import { type Entity, type Fact, quantityIn } from "./fact.js";
import { FactIndex, pushTo } from "./fact-index.js";
import type { Field } from "./field.js";
import { isEmpty, isFailure, payloadOf } from "./payload.js";
import { JsonReader } from "./read-json.js";
import { readText } from "./read-text.js";
import { Recorder } from "./recorder.js";

/** All that the tool results say, indexed. */
export type Ledger = {
  facts: FactIndex;
  /** The calls' arguments, and the parts of results that repeat them. */
  echoes: FactIndex;
  /** What stands in failed calls. */
  errors: FactIndex;
  roots: Entity[];
  /** The numbers of one field over one list. */
  columns: Fact[][];
  numericFields: Field[];
  listLengths: Set<number>;
  longestList: number;
  /** Some result says how many items matched. */
  hasCounts: boolean;
  /** Some empty result says that a filter removed items. */
  dropped: boolean;
  byField: Map<Field, Fact[]>;
  /** The results that hold an empty list. */
  empty: Entity[];
  successes: number;
  failures: number;
};

/** Beside an empty list, such a key holds what was asked for. */
const LIMIT = /^(?:max|min) (?!page)| (?:max|min|after|before|limit)$|^budget$/;
const MOST_COLUMNS = 60;
const LONGEST_COLUMN = 500;

function columnsOf(facts: Fact[]): Fact[][] {
  if (facts[0]?.content.type !== "quantity") return [];
  const byList = new Map<Entity, Fact[]>();
  for (const fact of facts) {
    const list = fact.entity.parent ?? fact.entity;
    if (list && list.depth <= 2 && quantityIn(fact) && !fact.identifies) pushTo(byList, list, fact);
  }
  return [...byList.values()].filter(({ length }) => length > 1 && length <= LONGEST_COLUMN).slice(0, 4);
}

/** The length of each main list, on one page and over all pages. */
function listLengthsOf(entities: Entity[]): Set<number> {
  const lengths = new Map<string, number>();
  for (const { parent, call, kind } of entities) {
    if (!parent || (parent.depth > 0 && !parent.isHeading)) continue;
    for (const key of [kind, `${call} ${kind}`]) lengths.set(key, (lengths.get(key) ?? 0) + 1);
  }
  return new Set(lengths.values());
}

/** Where one result names a single currency, its bare prices are in that currency. */
function spreadCurrency(facts: Fact[]): void {
  const quantities: Quantity[] = [];
  const distinct = new Set<Quantity["currencies"]>();
  for (const { content } of facts) {
    if (content.type !== "quantity") continue;
    quantities.push(content.quantity);
    distinct.add(content.quantity.currencies);
  }
  const named = new Set([...distinct].flatMap((currencies) => currencies?.join() ?? []));
  const [only] = named;
  if (named.size !== 1) return;
  for (const quantity of quantities) {
    if (quantity.dimension === "money") quantity.currencies ??= only?.split(",");
  }
}

export function readEvidence(
  evidence: readonly Evidence[],
  rules: GroundingRules,
  today: string | undefined,
): Ledger {
  const recorder = new Recorder(today);
  const failed = new Recorder(today);
  const json = new JsonReader(recorder, rules);
  const empty: Entity[] = [];
  let failures = 0;

  evidence.forEach((item, call) => {
    const payload = payloadOf(item);
    if (isFailure(item, payload)) {
      failures++;
      const slot = { entity: failed.root(call, item.tool), field: failed.field("", ""), place: {} };
      failed.prose(slot, item.text.slice(0, 20_000));
      return;
    }
    const root = recorder.root(call, item.tool);
    const first = recorder.facts.length;
    for (const document of payload.documents) json.read(document, root);
    if (payload.text.trim() !== "") readText(recorder, payload.text, root);
    if (item.arguments) json.read(item.arguments, root, true);
    if (isEmpty(payload)) {
      empty.push(root);
      recorder.disown(root, ({ field }) => LIMIT.test(field.label));
    }
    spreadCurrency(recorder.facts.slice(first));
  });

  const roots = recorder.entities.filter(({ depth }) => depth === 0);
  const counts = roots
    .flatMap(({ facts }) => facts)
    .filter((fact) => quantityIn(fact)?.value && fact.field.concepts.includes("results"));
  const listLengths = listLengthsOf(recorder.entities);
  const byField = new Map<Field, Fact[]>();
  for (const fact of recorder.facts) pushTo(byField, fact.field, fact);
  return {
    facts: new FactIndex(recorder.facts),
    echoes: new FactIndex(recorder.echoes),
    errors: new FactIndex(failed.facts),
    roots,
    columns: [...byField.values()].flatMap(columnsOf).slice(-MOST_COLUMNS),
    longestList: Math.max(0, ...listLengths),
    listLengths,
    numericFields: [...byField].flatMap(([field, facts]) => (facts.some(quantityIn) ? field : [])),
    hasCounts: counts.length > 0,
    dropped: counts.some(({ entity }) => empty.includes(entity)),
    byField,
    empty,
    successes: evidence.length - failures,
    failures,
  };
}
