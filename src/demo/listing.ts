export const NOTICE = "Demo data: these trains, hotels and prices are made up, and nothing can be booked.";

export const SITE = "https://travel.example.com";

export type Money = { amount: number; currency: "EUR" };

export function euros(cents: number): Money {
  return { amount: cents / 100, currency: "EUR" };
}

/** By the name of its counter. A filter that was not asked for keeps every row. */
type Filters<Row> = Record<string, (row: Row) => boolean>;

type Page<Row> = { rows: Row[]; meta: Record<string, number | boolean> };

/** One page of the rows that pass. A dropped row counts against the first filter that rejects it. */
export function listPage<Row>(
  all: Row[],
  filters: Filters<Row>,
  order: (row: Row) => number,
  { page, page_size }: { page: number; page_size: number },
): Page<Row> {
  const counters: Record<string, number> = {};
  let matched = all;
  for (const [name, keeps] of Object.entries(filters)) {
    const kept = matched.filter(keeps);
    counters[`post_filter_dropped_${name}`] = matched.length - kept.length;
    matched = kept;
  }
  const end = page * page_size;
  const rows = matched.toSorted((a, b) => order(a) - order(b)).slice(end - page_size, end);
  return {
    rows,
    meta: {
      page,
      page_size,
      total_returned: rows.length,
      total_matched: matched.length,
      has_more: end < matched.length,
      ...counters,
    },
  };
}

/** An absent or empty list asks for nothing. */
export function anyOf<T>(wanted: T[] | undefined, matches: (value: T) => boolean): boolean {
  return !wanted?.length || wanted.some(matches);
}
