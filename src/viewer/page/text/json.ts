import { createScanner } from "jsonc-parser";
import { tryParseJson } from "../../../base/json.js";

const DEEPEST_INDENT = 40;

/**
 * The JSON that `text` opens with, indented, and then the rest of the text. Undefined when it opens with
 * anything else. Numbers are copied, not parsed, so that a long id keeps its digits.
 */
export function indentJson(text: string): string | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  const scanner = createScanner(text, true);
  const pieces: string[] = [];
  let depth = 0;
  let previous = "";
  do {
    scanner.scan();
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    if (token === "") return undefined;
    const opened = previous === "{" || previous === "[";
    const closes = token === "}" || token === "]";
    if (closes) depth--;
    if (opened !== closes || previous === ",")
      pieces.push(`\n${"  ".repeat(Math.min(depth, DEEPEST_INDENT))}`);
    if (token === "{" || token === "[") depth++;
    // Writing a string again turns its \u escapes into letters.
    pieces.push(
      token.startsWith('"') ? JSON.stringify(scanner.getTokenValue()) : token === ":" ? ": " : token,
    );
    previous = token;
  } while (depth > 0);

  const end = scanner.getPosition();
  return tryParseJson(text.slice(0, end)) === undefined ? undefined : pieces.join("") + text.slice(end);
}
