import { giveBack } from "./shrinkable.js";

/** A NumPy array: raw bytes, or a list when its elements are Python objects. */
export type NdArray = { shape: number[]; dtype: string; fortranOrder: boolean; data: Uint8Array | unknown[] };

type Read = (view: DataView, offset: number, littleEndian: boolean) => number;

let halfValues: Float32Array | undefined;

/** Node 20 has no Float16Array, so all 65,536 values are worked out once. */
function halves(): Float32Array {
  halfValues ??= new Float32Array(0x10000).map((_, bits) => {
    const sign = bits & 0x8000 ? -1 : 1;
    const exponent = (bits >> 10) & 0x1f;
    const fraction = bits & 0x3ff;
    if (exponent === 0x1f) return fraction ? Number.NaN : sign * Infinity;
    return exponent === 0 ? sign * fraction * 2 ** -24 : sign * (fraction + 0x400) * 2 ** (exponent - 25);
  });
  return halfValues;
}

const READERS: Record<string, Read> = {
  f4: (view, offset, little) => view.getFloat32(offset, little),
  f8: (view, offset, little) => view.getFloat64(offset, little),
  i1: (view, offset) => view.getInt8(offset),
  i2: (view, offset, little) => view.getInt16(offset, little),
  i4: (view, offset, little) => view.getInt32(offset, little),
  i8: (view, offset, little) => Number(view.getBigInt64(offset, little)),
  u1: (view, offset) => view.getUint8(offset),
  u2: (view, offset, little) => view.getUint16(offset, little),
  u4: (view, offset, little) => view.getUint32(offset, little),
  u8: (view, offset, little) => Number(view.getBigUint64(offset, little)),
};

/**
 * Gives runs of `length` elements in storage order, each in the same reused array.
 * With `consume`, taking a run frees it and all that follows it in the file, so the last must be taken first.
 */
export function runsOf(
  { shape, dtype, data }: NdArray,
  length: number,
  consume = false,
): (run: number) => ArrayLike<unknown> {
  if (Array.isArray(data)) return (run) => data.slice(run * length, (run + 1) * length);

  const [, order, kind = ""] = /^([<>=|]?)([fiu]\d)$/.exec(dtype) ?? [];
  const read = READERS[kind];
  if (!read && kind !== "f2") throw new Error(`its values are of type ${dtype}, not numbers`);
  const width = Number(kind[1]);
  const needed = shape.reduce((product, side) => product * side, width);
  if (data.length < needed) throw new Error(`it is truncated: ${data.length} of ${needed} bytes of values`);

  const { buffer, byteOffset } = data;
  const bytes = new Uint8Array(length * width);
  const view = new DataView(bytes.buffer);
  const little = order !== ">";
  const values = new Float64Array(length);
  return (run) => {
    const start = byteOffset + run * bytes.length;
    bytes.set(new Uint8Array(buffer, start, bytes.length));
    if (consume) giveBack(buffer, start);
    if (read) for (let at = 0; at < length; at++) values[at] = read(view, at * width, little);
    else readHalves(view, little, values);
    return values;
  };
}

function readHalves(view: DataView, little: boolean, values: Float64Array): void {
  const table = halves();
  for (let at = 0; at < values.length; at++) values[at] = table[view.getUint16(2 * at, little)]!;
}
