import type { Language } from "../reading/read-question.js";

export type Format = {
  number(value: number | null): string;
  percent(share: number | null): string;
  /** Two shares, with enough digits to tell them apart. */
  pair(before: number | null, after: number | null): [string, string];
  list(items: (string | number)[]): string;
};

export function formatFor(language: Language): Format {
  const decimal = (value: number, digits: number, least = 0): string =>
    value.toLocaleString(language, { minimumFractionDigits: least, maximumFractionDigits: digits });
  const conjunction = new Intl.ListFormat(language === "en" ? "en-GB" : language);
  const percent = (share: number | null, digits = 1): string => {
    if (share === null) return "–";
    if (share === 0 || share === 1) return `${100 * share}%`;
    // Nearly everyone is not everyone, and nearly nobody is not nobody.
    return share > 0.9995 || share < 0.0005
      ? `${decimal(100 * share, 3, 1)}%`
      : `${decimal(100 * share, digits, 1)}%`;
  };
  return {
    number: (value) => (value === null ? "–" : decimal(value, 1)),
    percent: (share) => percent(share),
    pair(before, after) {
      const digits = [1, 2, 3].find((count) => percent(before, count) !== percent(after, count)) ?? 1;
      return [percent(before, digits), percent(after, digits)];
    },
    list: (items) => conjunction.format(items.map(String)),
  };
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A Markdown table, padded so that it reads in a terminal too. Columns of numbers are set to the right. */
export function table(header: string[], body: (string | number)[][]): string {
  const rows = [header, ...body].map((row) => row.map((cell) => String(cell).replaceAll("|", "\\|")));
  const columns = header.map((_, at) => ({
    width: Math.max(3, ...rows.map((row) => row[at]!.length)),
    numeric: rows.slice(1).every((row) => !/\p{L}/u.test(row[at]!)),
  }));
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const [top = "", ...rest] = rows.map((row) =>
    line(columns.map(({ width, numeric }, at) => row[at]![numeric ? "padStart" : "padEnd"](width))),
  );
  return [
    top,
    line(columns.map(({ width, numeric }) => "-".repeat(width - 1) + (numeric ? ":" : "-"))),
    ...rest,
  ].join("\n");
}

/** Joins what is there into paragraphs. */
export const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join("\n\n");

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" ");
