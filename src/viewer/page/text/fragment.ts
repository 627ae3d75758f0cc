import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { ClaimSource } from "../../../trace/claim.js";
import { indentJson } from "./json.js";

/** A result's text, and the part of it that a claim rests on. */
export type Fragment = { text: string; start: number; end: number };

const CONTEXT = { lines: 6, characters: 260 };

function nodeAt(root: Node | undefined, pointer: string): Node | undefined {
  let node = root;
  for (const step of pointer.split("/").slice(1)) {
    // A pointer may go on into JSON that a string holds; that string is then the place.
    if (!node || node.type === "string") break;
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    node = findNodeAtLocation(node, [node.type === "array" ? Number(key) : key]);
  }
  return node;
}

function atPointer(result: string, pointer: string, range: ClaimSource["range"]): Fragment | undefined {
  const indented = indentJson(result);
  const text = indented ?? result;
  const node = nodeAt(parseTree(text), pointer);
  if (!node) return undefined;
  if (node.type !== "string" || !range || !indented)
    return { text, start: node.offset, end: node.offset + node.length };
  // The range counts the string's characters, and the text shows them escaped.
  const escapedOffset = (at: number): number =>
    node.offset + JSON.stringify(node.value.slice(0, at)).length - 1;
  return { text, start: escapedOffset(range[0]), end: escapedOffset(range[1]) };
}

/** Undefined when the source names a place that the stored result does not have. */
export function locate(result: string, { pointer, range }: ClaimSource): Fragment | undefined {
  if (pointer !== undefined) return atPointer(result, pointer, range);
  return range && range[1] <= result.length ? { text: result, start: range[0], end: range[1] } : undefined;
}

/** The text on each side of the fragment: `scale` times a few lines, or fewer where lines are long. */
export function contextOf({ text, start, end }: Fragment, scale: number): { before: string; after: string } {
  const lines = CONTEXT.lines * scale + 1;
  const characters = CONTEXT.characters * scale;
  const before = text.slice(Math.max(0, start - characters), start).split("\n");
  const after = text.slice(end, end + characters).split("\n");
  // A line that the limit cut is dropped, unless it is the fragment's own.
  if (start > characters && before.length > 1) before.shift();
  if (end + characters < text.length && after.length > 1) after.pop();
  return { before: before.slice(-lines).join("\n"), after: after.slice(0, lines).join("\n") };
}
