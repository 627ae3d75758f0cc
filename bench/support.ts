import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** A path in the reference data. Without that data the benchmark says so and ends. */
export function shared(path: string): string {
  const file = resolve("../shared", path);
  if (existsSync(file)) return file;
  console.log(`Skipped: needs ../shared/${path}.`);
  process.exit(0);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function elapsedMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianMs(runs: number, work: (run: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await elapsedMs(() => work(run)));
  return median(times);
}

/** Prints Markdown, ready for docs/benchmarks.md. */
export function printTable(header: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === "number" ? cell.toLocaleString("en-US") : cell)).join(" | ")} |`;
  console.log(`${[header, header.map(() => "---"), ...rows].map(line).join("\n")}\n`);
}
