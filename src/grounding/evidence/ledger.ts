import type { Evidence } from "../../base/evidence.js";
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
  /** An item of a list, by the length of that list. */
  lists: Map<number, Entity>;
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

function listsOf(entities: Entity[]): Map<number, Entity> {
  const lists = new Map<number, Entity>();
  const acrossPages = new Map<string, Entity[]>();
  for (const { children } of entities.filter(({ depth, isHeading }) => depth === 0 || isHeading)) {
    const byKind = new Map<string, Entity[]>();
    for (const child of children) {
      pushTo(byKind, child.kind, child);
      pushTo(acrossPages, child.kind, child);
    }
    for (const items of byKind.values()) if (items[0]) lists.set(items.length, items[0]);
  }
  for (const items of acrossPages.values()) if (items[0]) lists.set(items.length, items[0]);
  return lists;
}

/** Where one result names a single currency, its bare prices are in that currency. */
function spreadCurrency(facts: Fact[]): void {
  const quantities = facts.map(quantityIn).filter((quantity) => quantity !== undefined);
  const distinct = new Set(quantities.map(({ currencies }) => currencies));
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
  const lists = listsOf(recorder.entities);
  const byField = new Map<Field, Fact[]>();
  for (const fact of recorder.facts) pushTo(byField, fact.field, fact);
  return {
    facts: new FactIndex(recorder.facts),
    echoes: new FactIndex(recorder.echoes),
    errors: new FactIndex(failed.facts),
    roots,
    columns: [...byField.values()].flatMap(columnsOf).slice(-MOST_COLUMNS),
    longestList: Math.max(0, ...lists.keys()),
    lists,
    hasCounts: counts.length > 0,
    dropped: counts.some(({ entity }) => empty.includes(entity)),
    byField,
    empty,
    successes: evidence.length - failures,
    failures,
  };
}
