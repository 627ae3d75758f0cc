export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Servers' and models' text must not drive the terminal. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (control) => (control === "\r" ? "" : "\uFFFD"));
}

const NUMERIC = /^[~+−-]?[\d,.]+ ?(%|ms|s|×)?$|^[-–]?$/;

/** Aligned columns under a header. Columns of numbers are set to the right. */
export function table(header: string[], rows: (string | number)[][]): string {
  const body = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? cell.toLocaleString("en-US") : inert(cell))),
  );
  const columns = header.map((title, column) => {
    const cells = body.map((row) => row[column] ?? "");
    return {
      width: Math.max(title.length, ...cells.map((cell) => cell.length)),
      numeric: cells.every((cell) => NUMERIC.test(cell)),
    };
  });
  return [header, ...body]
    .map((row) =>
      columns
        .map(({ width, numeric }, column) => (row[column] ?? "")[numeric ? "padStart" : "padEnd"](width))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
