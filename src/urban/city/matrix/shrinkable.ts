/// <reference lib="es2024.arraybuffer" />
import { open } from "node:fs/promises";
import { fileError } from "../../../base/files.js";

/** One read takes less than 2 GiB. */
const BYTES_AT_ONCE = 2 ** 30;

/** A file in memory that can be given back from its end, so that it and its matrix are never both held whole. */
export async function readShrinkable(path: string): Promise<Buffer> {
  const fail = (error: unknown): never => {
    throw fileError("read", path, error);
  };
  const file = await open(path).catch(fail);
  try {
    const { size } = await file.stat();
    const bytes = Buffer.from(new ArrayBuffer(size, { maxByteLength: size }), 0, size);
    for (let at = 0; at < size; ) {
      const { bytesRead } = await file.read(bytes, at, Math.min(BYTES_AT_ONCE, size - at), at).catch(fail);
      if (bytesRead === 0) return bytes.subarray(0, at);
      at += bytesRead;
    }
    return bytes;
  } finally {
    await file.close();
  }
}

/** Frees all from `end` on, if the memory can shrink. Every view that reaches past it becomes empty. */
export function giveBack(buffer: ArrayBufferLike, end: number): void {
  if (buffer instanceof ArrayBuffer && buffer.resizable) buffer.resize(end);
}
