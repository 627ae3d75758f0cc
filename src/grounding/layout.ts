export type Range = { start: number; end: number };

/** One line of Markdown or plain text. Its range leaves out the indent and the list or heading marker. */
export type Line = Range & {
  type: "heading" | "item" | "text";
  /** The indent, or a heading's level. */
  depth: number;
  afterBlank: boolean;
};

export type Table = { type: "table"; header: Range[]; rows: Range[][] };

export type Block = Line | Table;

const MARKER =
  /^(?:(#{1,6}) +(?:\d{1,2}[.)] +)?|(?:[-*+•–—▪◦]|\d{1,3}[.)]|\(\d{1,2}\)) +|[・①-⑳] *|[０-９\d]{1,2}(?:[．）]|\ufe0f?\u20e3)(?![０-９\d]) *)/;
const RULE = /^[\s|:+=─┼-]+$/;

function trimmed(text: string, start: number, end: number): Range {
  const slice = text.slice(start, end);
  const from = start + slice.length - slice.trimStart().length;
  return { start: from, end: from + slice.trim().length };
}

/** The parts of a range between separators. `separator` must be global. */
export function split(text: string, range: Range, separator: RegExp): Range[] {
  const parts: Range[] = [];
  let from = range.start;
  for (const { index, 0: found } of text.slice(range.start, range.end).matchAll(separator)) {
    parts.push(trimmed(text, from, range.start + index));
    from = range.start + index + found.length;
  }
  return [...parts, trimmed(text, from, range.end)];
}

export function cellsOf(text: string, line: Range, separator = /(?<!\\)\|/g): Range[] {
  const cells = split(text, line, separator);
  return cells.slice(text[line.start] === "|" ? 1 : 0, text[line.end - 1] === "|" ? -1 : undefined);
}

function lineOf(text: string, range: Range, afterBlank: boolean): Line {
  const indent = range.start - (range.start === 0 ? 0 : text.lastIndexOf("\n", range.start - 1) + 1);
  const marker = MARKER.exec(text.slice(range.start, range.end));
  const start = range.start + (marker?.[0].length ?? 0);
  const level = marker?.[1]?.length;
  if (level) return { type: "heading", start, end: range.end, depth: level, afterBlank };
  return { type: marker ? "item" : "text", start, end: range.end, depth: indent, afterBlank };
}

/** Headings, list items, tables and other lines, with their offsets, which Markdown parsers do not keep. */
export function readLayout(text: string): Block[] {
  const lines = split(text, { start: 0, end: text.length }, /\r\n?|\n/g);
  const contents = lines.map(({ start, end }) => text.slice(start, end));
  const blocks: Block[] = [];
  let table: Table | undefined;
  let afterBlank = true;
  lines.forEach((line, at) => {
    const content = contents[at] ?? "";
    const next = contents[at + 1] ?? "";
    if (!content.includes("|") && !(content !== "" && RULE.test(content))) table = undefined;
    if (content === "" || RULE.test(content)) {
      afterBlank = true;
    } else if (table) {
      table.rows.push(cellsOf(text, line));
    } else if (content.includes("|") && next.includes("-") && RULE.test(next)) {
      table = { type: "table", header: cellsOf(text, line), rows: [] };
      blocks.push(table);
    } else {
      blocks.push(lineOf(text, line, afterBlank));
      afterBlank = false;
    }
  });
  return blocks;
}

/** The index of the first item for which `reached` holds, in a list where it holds from some point on. */
export function firstIndex<T>(items: readonly T[], reached: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reached(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The items that start inside a range, from a list in text order. */
export function within<T extends Range>(items: readonly T[], range: Range): T[] {
  return items.slice(
    firstIndex(items, ({ start }) => start >= range.start),
    firstIndex(items, ({ start }) => start >= range.end),
  );
}
