import { InputError } from "../../base/errors.js";
import { isObject, type JsonObject } from "../../base/json.js";
import { currenciesOf } from "../../values/currencies.js";
import type { GroundingRules } from "../rules.js";
import type { Entity } from "./fact.js";
import { readText } from "./read-text.js";
import type { Recorder } from "./recorder.js";

const DEEPEST = 200;
const ECHO_KEY =
  /^(?:arguments|args|request|query|filters?|params|parameters|input|criteria|echo|(?:search|request|query)_(?:params|parameters|criteria|query)|applied_filters|filters_applied|requested(?:_\w+)?)$/i;
const ERROR_KEY = /^errors?(?:_message)?$/i;
const CURRENCY_KEY = /^(?:currency(?:_?code)?|ccy|валюта|通貨)$/i;
const TOTAL_BASIS = /^(?:\w+_total|total_\w+|per_stay|whole_stay)$/;
/** A key that is data, such as an id or a name, and not a programmer's word. */
const DATA_KEY = /^[^a-z_$@]/;

type Cursor = {
  entity: Entity;
  pointer: string;
  /** The path without list positions, which rivals share. */
  shape: string;
  key: string;
  above: string;
  depth: number;
  echo: boolean;
  leads: boolean;
  currencies: readonly string[] | undefined;
};

function keyMatcher(patterns: string[] = []): (key: string) => boolean {
  const sources = patterns.map((pattern) => pattern.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*"));
  const matcher = new RegExp(`^(?:${sources.join("|")})$`);
  return (key) => sources.length > 0 && key.length <= 100 && matcher.test(key);
}

/** Whether an object lists things by name, like `{ "603": {…}, "604": {…} }`. */
function isKeyedList(object: JsonObject, keys: string[]): boolean {
  const values = keys.map((key) => object[key]);
  if (keys.every((key) => DATA_KEY.test(key))) {
    return values.every((value) => typeof value === "object") || keys.every((key) => /^\d/.test(key));
  }
  const shapes = values.map((value) => (isObject(value) ? Object.keys(value).slice(0, 2).join() : ""));
  return (
    keys.length > 2 &&
    shapes.every(
      (shape) => shape.includes(",") && shape === shapes[0] && !/^(?:amount|value|before)/.test(shape),
    )
  );
}

function currenciesIn(object: JsonObject, keys: string[]): readonly string[] | undefined {
  const code = object[keys.find((key) => CURRENCY_KEY.test(key)) ?? ""];
  const currencies = typeof code === "string" ? currenciesOf(code) : undefined;
  return currencies?.length ? currencies : undefined;
}

/** Walks JSON results. List items become entities, and scalars become their facts. */
export class JsonReader {
  readonly #recorder: Recorder;
  readonly #isIgnored: (key: string) => boolean;
  readonly #isEcho: (key: string) => boolean;
  readonly #rules: GroundingRules;

  constructor(recorder: Recorder, rules: GroundingRules) {
    this.#recorder = recorder;
    this.#rules = rules;
    this.#isIgnored = keyMatcher(rules.ignore);
    this.#isEcho = keyMatcher(rules.echoes);
  }

  read(value: unknown, root: Entity, echo = false): void {
    const currencies = this.#rules.currency ? [this.#rules.currency] : undefined;
    const shape = echo ? `${root.tool}?` : root.tool;
    this.#visit(value, {
      entity: root,
      pointer: "",
      shape,
      key: "",
      above: "",
      depth: 0,
      echo,
      leads: false,
      currencies,
    });
  }

  #visit(value: unknown, at: Cursor): void {
    if (at.depth > DEEPEST)
      throw new InputError(`The result of ${at.entity.tool} is nested more than ${DEEPEST} levels deep.`);
    if (Array.isArray(value)) this.#list(value, at);
    else if (isObject(value)) this.#object(value, at);
    else if (value !== null) this.#scalar(value, at);
  }

  #scalar(value: unknown, { entity, pointer, shape, key, above, echo, leads, currencies }: Cursor): void {
    const field = this.#recorder.field(shape, key, { above });
    const slot = { entity, field, place: { pointer }, echo, leads, currencies };
    if (typeof value === "number") {
      this.#recorder.number(slot, value);
    } else if (typeof value !== "string") {
      if (typeof value === "boolean") this.#recorder.name({ ...slot, leads: false }, String(value));
    } else if (!echo && /^\|? ?:?---/m.test(value)) {
      readText(this.#recorder, value, entity, pointer);
    } else {
      if (this.#rules.totals?.includes(value) || TOTAL_BASIS.test(value)) entity.priceIsTotal = true;
      this.#recorder.string(slot, value);
    }
  }

  #list(items: unknown[], at: Cursor, columns?: string[]): void {
    const shape = `${at.shape}[]`;
    items.forEach((item, index) => {
      const isEntity = typeof item === "object" && item !== null && !at.echo;
      const entity = isEntity ? this.#recorder.entity(at.entity, shape) : at.entity;
      const inner = {
        ...at,
        entity,
        shape,
        pointer: `${at.pointer}/${index}`,
        depth: at.depth + 1,
        leads: isEntity,
      };
      if (!Array.isArray(item)) this.#visit(item, inner);
      else item.forEach((cell, column) => this.#cell(cell, column, columns?.[column] ?? at.key, inner));
    });
  }

  #cell(cell: unknown, column: number, key: string, row: Cursor): void {
    const pointer = `${row.pointer}/${column}`;
    this.#visit(cell, {
      ...row,
      key,
      pointer,
      shape: `${row.shape}/${column}`,
      depth: row.depth + 1,
      leads: column === 0,
    });
  }

  #object(object: JsonObject, at: Cursor): void {
    const keys = Object.keys(object).filter((key) => !key.startsWith("_") && !this.#isIgnored(key));
    const currencies = currenciesIn(object, keys) ?? at.currencies;
    const isList = !at.echo && isKeyedList(object, keys);
    const columns = [object.columns, object.headers].find(Array.isArray)?.map(String);
    keys.forEach((key, index) => {
      const value = object[key];
      const inner: Cursor = {
        entity: at.entity,
        pointer: `${at.pointer}/${/[~/]/.test(key) ? key.replaceAll("~", "~0").replaceAll("/", "~1") : key}`,
        shape: `${at.shape}/${key}`,
        key,
        above: at.key,
        depth: at.depth + 1,
        echo:
          at.echo ||
          this.#isEcho(key) ||
          (at.entity.depth === 0 && ECHO_KEY.test(key)) ||
          (typeof value === "string" && at.depth === 0 && ERROR_KEY.test(key)),
        leads: at.leads && index === 0,
        currencies,
      };
      if (isList) this.#entry(value, inner, at);
      else if (columns && Array.isArray(value)) this.#list(value, inner, columns);
      else this.#visit(value, inner);
    });
  }

  #entry(value: unknown, inner: Cursor, list: Cursor): void {
    const shape = `${list.shape}/*`;
    const entity = this.#recorder.entity(list.entity, shape);
    const field = this.#recorder.field(`${shape}#`, "id");
    this.#recorder.string({ entity, field, place: { pointer: inner.pointer }, leads: true }, inner.key);
    this.#visit(value, { ...inner, entity, shape, key: list.key, above: list.above, leads: false });
  }
}
