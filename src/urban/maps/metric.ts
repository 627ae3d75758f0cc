export type Language = "en" | "ru";

export type Text = Record<Language, string>;

/** Something to mark on a map, at a block's position. */
export type Mark = { block: number; kind: "added" | "removed" | "residents"; amount: number };

/** Values for every block, by position. NaN is no data. */
export type Metric = {
  key: string;
  title: Text;
  columns: Record<string, Float64Array>;
  /** The column that stands for the metric. */
  main: string;
  /** What the main column measures. */
  legend: Text;
  /** A `share` runs from 0 to 1, a `cost` is better when low, and an `amount` is anything else. */
  scale: "share" | "cost" | "amount";
  /** What NaN means, if more can be said than "no data". */
  blank?: Text;
  /** Columns to draw side by side, in place of the main one. */
  panels?: { column: string; caption: Text }[];
  marks?: Mark[];
};

/** Results that do not run over blocks. */
export type Table = { header: string[]; rows: (string | number)[][] };
