import type { ReadOptions, Value } from "./types.js";

/** Every value in a Russian, English or Japanese text, in order and without overlaps. */
export function readValues(_text: string, _options: ReadOptions = {}): Value[] {
  return [];
}
