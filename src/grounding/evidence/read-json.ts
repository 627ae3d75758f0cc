import { isObject, type JsonObject } from "../../base/json.js";
import type { GroundingRules } from "../rules.js";
import type { Entity } from "./fact.js";
import type { Field } from "./field.js";
import { readText } from "./read-text.js";
import type { Recorder } from "./recorder.js";

/** What lies deeper is left unread, so that one odd result cannot stop the check. */
const DEEPEST = 64;
const ECHO_KEY =
  /^(?:arguments|args|request|query|search|filters?|params|parameters|input|criteria|echo|(?:search|request|query)_?(?:params|parameters|criteria|query)|applied_?filters|filters_?applied|requested\w*|errors?(?:_message)?)$/i;
const CURRENCY_KEY = /^(?:currency(?:_?code)?|ccy|валюта|通貨)$/i;
const TOTAL_BASIS = /^(?:stay_total|total_stay|per_stay|whole_stay)$/;
/** A key that is data, such as an id or a name, and not a programmer's word. */
const DATA_KEY = /^[^a-z_$@]/;

/** A path without list positions, which rivals share. What follows from a key is worked out once, here. */
type Shape = {
  id: string;
  key: string;
  /** The key as a step of a JSON Pointer. */
  step: string;
  above: string;
  depth: number;
  ignored: boolean;
  echo: boolean;
  isCurrency: boolean;
  field?: Field | undefined;
  children: Map<string, Shape>;
};

type Cursor = {
  entity: Entity;
  pointer: string;
  shape: Shape;
  leads: boolean;
  currencies: readonly string[] | undefined;
  mayBeCents?: boolean | undefined;
};

function keyMatcher(patterns: string[] = []): (key: string) => boolean {
  const sources = patterns.map((pattern) => pattern.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*"));
  const matcher = new RegExp(`^(?:${sources.join("|")})$`);
  return (key) => sources.length > 0 && key.length <= 64 && matcher.test(key);
}

function stepOf(key: string): string {
  return `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** Whether an object lists things by name, like `{ "603": {…}, "604": {…} }`. */
function isKeyedList(object: JsonObject, keys: string[]): boolean {
  const [firstKey] = keys;
  if (firstKey !== undefined && !isObject(object[firstKey]) && !DATA_KEY.test(firstKey)) return false;
  if (keys.every((key) => DATA_KEY.test(key))) {
    return keys.every((key) => typeof object[key] === "object") || keys.every((key) => /^\d/.test(key));
  }
  if (keys.length < 3 || !keys.every((key) => isObject(object[key]))) return false;
  const [first = "", ...others] = keys.map((key) =>
    Object.keys(object[key] ?? {})
      .slice(0, 2)
      .join(),
  );
  return (
    first.includes(",") && !/^(?:amount|value|before)/.test(first) && others.every((other) => other === first)
  );
}

/** Walks JSON results. List items become entities, and scalars become their facts. */
export class JsonReader {
  readonly #recorder: Recorder;
  readonly #rules: GroundingRules;
  readonly #isIgnored: (key: string) => boolean;
  readonly #isEcho: (key: string) => boolean;
  readonly #roots = new Map<string, Shape>();

  constructor(recorder: Recorder, rules: GroundingRules) {
    this.#recorder = recorder;
    this.#rules = rules;
    this.#isIgnored = keyMatcher(rules.ignore);
    this.#isEcho = keyMatcher(rules.echoes);
  }

  read(value: unknown, root: Entity, echo = false): void {
    const id = echo ? `${root.tool}?` : root.tool;
    const shape = this.#roots.get(id) ?? {
      id,
      key: "",
      step: "",
      above: "",
      depth: 0,
      ignored: false,
      echo,
      isCurrency: false,
      children: new Map(),
    };
    this.#roots.set(id, shape);
    const currencies = this.#rules.currency ? [this.#rules.currency] : undefined;
    this.#visit(value, { entity: root, pointer: "", shape, leads: false, currencies });
  }

  #visit(value: unknown, at: Cursor, columns?: string[]): void {
    if (at.shape.depth > DEEPEST) return;
    if (Array.isArray(value)) this.#list(value, at, columns);
    else if (isObject(value)) this.#object(value, at);
    else if (value !== null && value !== undefined) this.#scalar(value, at);
  }

  #scalar(value: unknown, { entity, pointer, shape, leads, currencies, mayBeCents }: Cursor): void {
    shape.field ??= this.#recorder.field(shape.id, shape.key, { above: shape.above });
    const slot = { entity, field: shape.field, place: { pointer }, echo: shape.echo, leads, currencies };
    if (typeof value === "number") {
      this.#recorder.number(slot, value);
      if (mayBeCents) this.#recorder.cents(slot, value);
    } else if (typeof value !== "string") {
      slot.leads = false;
      this.#recorder.name(slot, String(value));
    } else if (!shape.echo && value.includes("\n") && /^\|? ?:?---/m.test(value)) {
      readText(this.#recorder, value, entity, pointer);
    } else {
      if (this.#rules.totals?.includes(value) || TOTAL_BASIS.test(value)) entity.priceIsTotal = true;
      this.#recorder.string(slot, value);
    }
  }

  #list(
    items: unknown[],
    { entity: parent, pointer, shape: list, currencies, mayBeCents }: Cursor,
    columns?: string[],
  ): void {
    const shape = this.#member(list, "[]");
    items.forEach((item, index) => {
      const isEntity = typeof item === "object" && item !== null && !shape.echo;
      const entity = isEntity ? this.#recorder.entity(parent, shape.id) : parent;
      const at = { entity, pointer: `${pointer}/${index}`, shape, leads: isEntity, currencies, mayBeCents };
      if (Array.isArray(item)) this.#row(item, at, columns);
      else this.#visit(item, at);
    });
  }

  #row(cells: unknown[], row: Cursor, columns: string[] | undefined): void {
    cells.forEach((cell, column) => {
      const title = columns?.[column];
      const shape = title ? this.#child(row.shape, title) : this.#member(row.shape, `[${column}]`);
      this.#visit(cell, { ...row, pointer: `${row.pointer}/${column}`, shape, leads: column === 0 });
    });
  }

  // Runs for every object of every result, hence the plain loops.
  #object(object: JsonObject, at: Cursor): void {
    const keys = Object.keys(object).filter((key) => key[0] !== "_");
    if (!at.shape.echo && isKeyedList(object, keys)) {
      for (const key of keys) this.#entry(key, object[key], at);
      return;
    }
    const shapes: Shape[] = [];
    let currencyKey: string | undefined;
    for (const key of keys) {
      const shape = this.#child(at.shape, key);
      if (shape.ignored) continue;
      shapes.push(shape);
      if (shape.isCurrency) currencyKey ??= key;
    }
    const currency = currencyKey === undefined ? undefined : object[currencyKey];
    const currencies =
      (typeof currency === "string" ? this.#recorder.currenciesOf(currency) : undefined) ?? at.currencies;
    // Payment services write `"currency": "usd"` beside amounts in cents.
    const mayBeCents = typeof currency === "string" ? /^[a-z]{3}$/.test(currency) : at.mayBeCents;
    const titles = object.columns ?? object.headers;
    const columns = Array.isArray(titles)
      ? titles.map((title) => String(isObject(title) ? title.name : title))
      : undefined;
    let { leads } = at;
    for (const shape of shapes) {
      this.#visit(
        object[shape.key],
        { entity: at.entity, pointer: at.pointer + shape.step, shape, leads, currencies, mayBeCents },
        columns,
      );
      leads = false;
    }
  }

  #entry(key: string, value: unknown, list: Cursor): void {
    const shape = this.#member(list.shape, "{}");
    const entity = this.#recorder.entity(list.entity, shape.id);
    const pointer = list.pointer + stepOf(key);
    this.#recorder.string(
      { entity, field: this.#recorder.field(`${shape.id}#`, "id"), place: { pointer }, leads: true },
      key,
    );
    this.#visit(value, { entity, pointer, shape, leads: false, currencies: list.currencies });
  }

  #child(parent: Shape, key: string): Shape {
    return (
      parent.children.get(key) ??
      this.#adopt(parent, key, {
        key,
        step: stepOf(key),
        above: parent.key,
        ignored: this.#isIgnored(key),
        // Inside an item, "input" or "query" is more likely data.
        echo: parent.echo || this.#isEcho(key) || (ECHO_KEY.test(key) && !/\[\]|\{\}/.test(parent.id)),
        isCurrency: CURRENCY_KEY.test(key),
      })
    );
  }

  /** The members of a list go by the list's own key. */
  #member(list: Shape, mark: string): Shape {
    return list.children.get(mark) ?? this.#adopt(list, mark, {});
  }

  #adopt(parent: Shape, name: string, traits: Partial<Shape>): Shape {
    const shape = {
      ...parent,
      field: undefined,
      ...traits,
      id: `${parent.id}/${name}`,
      depth: parent.depth + 1,
      children: new Map(),
    };
    parent.children.set(name, shape);
    return shape;
  }
}
