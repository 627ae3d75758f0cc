import { isObject, type JsonObject } from "../../../base/json.js";
import { sum } from "../../../base/numbers.js";
import type { ClaimSource } from "../../../trace/claim.js";
import type { Step } from "../inquiry.js";

export type Unit = "id" | "blocks" | "places" | "residents" | "minutes" | "share" | "facilities";

/** A number in a result: its field, and the block and the service of the record that holds it. */
export type Figure = {
  value: number;
  field: string;
  block?: unknown;
  service?: unknown;
  source: ClaimSource;
};

export type Change = { field: string; before: unknown; after: unknown };

type Place = Omit<Figure, "value">;

const UNITS: [Unit, RegExp][] = [
  ["id", /block_id/],
  ["blocks", /^(full|partial|missing|unserved)$|blocks/],
  ["places", /^(within|without|unmet|gain)$|demand|capacity/],
  ["residents", /population|residents/],
  ["minutes", /minutes/],
  ["share", /strong|weak/],
  ["facilities", /^(facilities|count)$/],
];

const BEFORE = /_before$/;
const SIDE = /_(before|after)$/;

/** A field's name without the side of the change that it is on. */
export const measureOf = ({ field }: Pick<Figure, "field">): string => field.replace(SIDE, "");

/** Undefined for a statistic such as "median", whose unit is that of whatever it sums up. */
export const unitOf = (figure: Pick<Figure, "field">): Unit | undefined =>
  UNITS.find(([, fields]) => fields.test(measureOf(figure)))?.[0];

function inside(place: Place, holder: object, key: string): Place {
  const { block_id: block = place.block, service_type: service = place.service } = holder as JsonObject;
  const source = { ...place.source, pointer: `${place.source.pointer}/${key}` };
  return { field: Array.isArray(holder) ? place.field : key, block, service, source };
}

/** Calls `read` on a value and on everything in it. */
function walk(value: unknown, place: Place, read: (value: unknown, place: Place) => Figure[]): Figure[] {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [
    ...read(value, place),
    ...entries.flatMap(([key, inner]) => walk(inner, inside(place, value as object, key), read)),
  ];
}

const collect = (steps: Step[], read: Parameters<typeof walk>[2]): Figure[] =>
  steps.flatMap(({ tool, result }, call) =>
    walk(result, { field: "", source: { call, tool, pointer: "" } }, read),
  );

/** Every number that the computations returned, without its sign, as prose gives it. */
export const figuresIn = (steps: Step[]): Figure[] =>
  collect(steps, (value, place) => (typeof value === "number" ? [{ ...place, value: Math.abs(value) }] : []));

/** Each `_before` field of a record, beside its `_after`. */
export function changesIn(record: JsonObject): Change[] {
  return Object.keys(record)
    .filter((field) => BEFORE.test(field))
    .map((field) => ({ field, before: record[field], after: record[field.replace(BEFORE, "_after")] }));
}

function sizesOfChanges(record: JsonObject, place: Place): Figure[] {
  return changesIn(record).flatMap(({ field, before, after }) =>
    typeof before === "number" && typeof after === "number" && before !== after
      ? [{ ...inside(place, record, field), value: Math.abs(after - before) }]
      : [],
  );
}

/** Of the first two rows, the first three, and so on. */
function totalsOf(rows: JsonObject[], place: Place): Figure[] {
  const fields = Object.keys(rows[0] ?? {}).filter((key) => typeof rows[0]![key] === "number");
  return fields.flatMap((field) => {
    if (unitOf({ field }) === "share") return [];
    const column = rows.map((row) => Number(row[field]));
    return column.slice(1).map((_, at) => ({ ...place, field, value: sum(column.slice(0, at + 2)) }));
  });
}

/** What any reader works out from the figures: the size of a change, a list's length and its totals. */
export const impliedBy = (steps: Step[]): Figure[] =>
  collect(steps, (value, place) => {
    if (!Array.isArray(value)) return isObject(value) ? sizesOfChanges(value, place) : [];
    return [{ ...place, field: "blocks", value: value.length }, ...totalsOf(value.filter(isObject), place)];
  });
