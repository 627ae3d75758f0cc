import { type NdArray, runsOf } from "./ndarray.js";
import type { Line, Table } from "./table.js";

export function readNpy(bytes: Buffer): Table {
  if (bytes.length < 12 || bytes.toString("latin1", 0, 6) !== "\x93NUMPY") {
    throw new Error("it is truncated or not a NumPy file");
  }
  const [start, length] = bytes[6] === 1 ? [10, bytes.readUInt16LE(8)] : [12, bytes.readUInt32LE(8)];
  const header = bytes.toString("latin1", start, start + length);
  const dtype = /'descr':\s*'([^']*)'/.exec(header)?.[1];
  const shape = /'shape':\s*\(([^)]*)\)/.exec(header)?.[1];
  if (dtype === undefined || shape === undefined) throw new Error("its header is truncated or damaged");
  return tableOfArray({
    dtype,
    shape: shape.match(/\d+/g)?.map(Number) ?? [],
    fortranOrder: /'fortran_order':\s*True/.test(header),
    data: bytes.subarray(start + length),
  });
}

/** Its lines come last first and use the file up, so whatever else is needed from the file must be read before. */
export function tableOfArray(array: NdArray): Table {
  const [rows, columns, ...more] = array.shape;
  if (rows === undefined || columns === undefined || more.length > 0) {
    throw new Error(`its array has ${array.shape.length} dimensions, not 2`);
  }
  const [count, length] = array.fortranOrder ? [columns, rows] : [rows, columns];
  const run = runsOf(array, length, true);
  function* lines(): Iterable<Line> {
    for (let index = count - 1; index >= 0; index--) yield { index, cells: run(index) };
  }
  return { rows, columns, along: array.fortranOrder ? "columns" : "rows", lines: lines() };
}
