import { createHash } from "node:crypto";

export type Chance = {
  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number;
  happens(probability: number): boolean;
  pick<T>(options: readonly [T, ...T[]]): T;
};

/** Draws that depend only on the seed, so that equal questions get equal answers on every machine. */
export function chance(...seed: (string | number)[]): Chance {
  let drawn = 0;
  const next = (): number =>
    createHash("sha256")
      .update(`${seed.join("|")}#${drawn++}`)
      .digest()
      .readUInt32BE() /
    2 ** 32;
  const between = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  return {
    between,
    happens: (probability) => next() < probability,
    pick: (options) => options[between(0, options.length - 1)] ?? options[0],
  };
}
