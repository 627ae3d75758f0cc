/** A matrix as a file holds it. Rows are origins; labels are absent when the file has none. */
export type Table = {
  rows: number;
  columns: number;
  rowLabels?: unknown[];
  columnLabels?: unknown[];
  /** Whether `lines` runs over the rows or the columns, whichever the file stores together. */
  along: "rows" | "columns";
  /** A line's cells are valid only until the next is asked for. */
  lines: Iterable<Line> | AsyncIterable<Line>;
};

export type Line = { index: number; cells: ArrayLike<unknown> };
