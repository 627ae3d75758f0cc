import { parse } from "csv-parse/sync";
import { decodeText } from "../../../base/files.js";
import { numberIn } from "../cells.js";
import type { Line, Table } from "./table.js";

/** Lines stay as bytes until they are read: a large matrix is longer than the longest string. */
type RawLine = { number: number; bytes: Buffer };

/** A comma comes last, because with any other delimiter it may be the decimal mark. */
const DELIMITERS = ["\t", ";", "|", ","];

function* linesOf(bytes: Buffer): Iterable<RawLine> {
  const lineEnd = bytes.includes("\n") ? "\n" : "\r";
  for (let start = 0, number = 1; start < bytes.length; number++) {
    const found = bytes.indexOf(lineEnd, start);
    const end = found < 0 ? bytes.length : found;
    yield { number, bytes: bytes.subarray(start, end) };
    start = end + 1;
  }
}

function cellsOf(bytes: Buffer, delimiter: string): string[] {
  const text = bytes.toString().replace(/^\uFEFF|\r+$/g, "");
  // Splitting is many times faster than a full parser, and exact when nothing is quoted.
  if (!text.includes('"')) return text.split(delimiter);
  return parse(text, { delimiter, relax_quotes: true, trim: true })[0] ?? [];
}

const isNumber = (cell: string | undefined): boolean => Number.isFinite(numberIn(cell ?? ""));
const isBlank = (cell: string): boolean => cell.trim() === "";

/** Titles, comments, empty rows and Excel's "sep=;" have no number after their first cell. */
function delimiterOf({ bytes }: RawLine): string | undefined {
  if (bytes[0] === "#".charCodeAt(0)) return undefined;
  const delimiter = DELIMITERS.find((candidate) => bytes.includes(candidate));
  if (!delimiter) return undefined;
  const filled = cellsOf(bytes, delimiter)
    .slice(1)
    .filter((cell) => !isBlank(cell));
  return 2 * filled.filter(isNumber).length > filled.length ? delimiter : undefined;
}

/** A spreadsheet saves an empty row as bare delimiters. A row of a matrix shows itself early on. */
function hasContent({ bytes }: RawLine): boolean {
  const start = bytes.toString("latin1", 0, 4096);
  return !start.startsWith("#") && /[^\s,;|"]/.test(start);
}

export function readCsv(content: Buffer, path: string): Table {
  const isUtf16 = content[0] === 0xff || content[0] === 0xfe;
  const all = [...linesOf(isUtf16 ? Buffer.from(decodeText(content, path)) : content)];
  const top = all.findIndex(delimiterOf);
  if (top < 0)
    throw new Error("it has no row of block ids. Put the ids in the first row and the first column");
  const delimiter = delimiterOf(all[top]!)!;
  const filled = all.slice(top).filter(hasContent);

  const header = cellsOf(filled[0]!.bytes, delimiter);
  const hasRowLabels = !isNumber(header[0]);
  // Where the first cell is a number, a header of ids shows only as one row more than there are columns.
  const hasColumnLabels = hasRowLabels || filled.length !== header.length;
  const width = hasColumnLabels ? header.findLastIndex((cell) => !isBlank(cell)) + 1 : header.length;
  const rows = hasColumnLabels ? filled.slice(1) : filled;
  // A total or a source may follow the table, and has no id in its first cell.
  const last = hasRowLabels ? rows.findLastIndex(({ bytes }) => isNumber(cellsOf(bytes, delimiter)[0])) : -1;
  const body = last < 0 ? rows : rows.slice(0, last + 1);
  // Columns of names may come before the times, but a damaged first label must not pass for one.
  const skip = hasRowLabels ? Math.min(header.findIndex(isNumber), Math.max(1, width - body.length)) : 0;

  function* lines(): Iterable<Line> {
    for (const [index, { number, bytes }] of body.entries()) {
      const cells = cellsOf(bytes, delimiter);
      if (cells.length < width || !cells.slice(width).every(isBlank)) {
        const cause = cells.length < width ? "truncated" : "too long";
        throw new Error(
          `line ${number} is ${cause}: it has ${cells.length} cells, and the first row has ${width}`,
        );
      }
      yield { index, cells: cells.slice(skip, width) };
    }
  }
  const labelOf = ({ bytes }: RawLine): string | undefined =>
    bytes.toString("utf8", 0, 256).split(delimiter)[skip - 1]?.replaceAll('"', "");
  return {
    rows: body.length,
    columns: width - skip,
    rowLabels: hasRowLabels ? body.map(labelOf) : undefined,
    columnLabels: hasColumnLabels ? header.slice(skip, width) : undefined,
    along: "rows",
    lines: lines(),
  };
}
