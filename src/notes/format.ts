import type { Heading } from "./note.js";

export const LONGEST_TITLE = 500;
export const LONGEST_TAG_LIST = 1000;
const LONGEST_LISTED_TITLE = 150;
const LONGEST_DATE = 35;

/** At most `length` characters on one line. */
export function shorten(text: string, length: number): string {
  const characters = [
    ...text
      .replace(/\s+/g, " ")
      .trim()
      .slice(0, length * 2 + 2),
  ];
  return characters.length > length ? `${characters.slice(0, length).join("")}…` : characters.join("");
}

export function shortTitle(title: string): string {
  return shorten(title, LONGEST_LISTED_TITLE);
}

export function shortDate(updated: string): string {
  return shorten(updated, LONGEST_DATE) || "?";
}

export function headingLine({ id, title, updated }: Heading): string {
  return `${id}: ${shortTitle(title)} (${shortDate(updated)})`;
}

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === "string").join("\n");
}
