import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { CallRecord } from "../../../trace/call.js";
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

/** Where the JSON that a pointer is for begins: after any words, or on its own line in JSON Lines. */
function documentOf(result: string, pointer: string): { offset: number; pointer: string } {
  const lines = [...result.matchAll(/^\{.*\}\r?$/gm)];
  const [, index, rest = ""] = /^\/(\d+)(.*)/s.exec(pointer) ?? [];
  const offset = Math.max(0, result.search(/^[ \t]*[[{]/m));
  const line = lines.length > 1 && lines[0]?.index === offset ? lines[Number(index)] : undefined;
  return line ? { offset: line.index, pointer: rest } : { offset, pointer };
}

function atPointer(result: string, wholePointer: string, range: ClaimSource["range"]): Fragment | undefined {
  const { offset, pointer } = documentOf(result, wholePointer);
  const json = indentJson(result.slice(offset));
  const node = json === undefined ? undefined : nodeAt(parseTree(json), pointer);
  if (!node) return undefined;
  const text = result.slice(0, offset) + json;
  const start = offset + node.offset;
  if (node.type !== "string" || !range) return { text, start, end: start + node.length };
  // The range counts the string's characters, and the text shows them escaped.
  const escaped = (at: number): number => start + JSON.stringify(node.value.slice(0, at)).length - 1;
  return { text, start: escaped(range[0]), end: escaped(range[1]) };
}

/** Undefined when the source names a place that the stored call does not have. */
export function locate(call: CallRecord, { pointer, range }: ClaimSource): Fragment | undefined {
  const text = call.upstream_text ?? call.result_text;
  if (pointer !== undefined)
    return atPointer(call.structured_text ?? "", pointer, range) ?? atPointer(text, pointer, range);
  return range && range[1] <= text.length ? { text, start: range[0], end: range[1] } : undefined;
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

/** Takes off the indent that all the lines share, which deep in a document would fill a narrow drawer. */
export function outdent(before: string, after: string): [string, string] {
  const indents = `${before}_${after}`.match(/^ *(?=\S)/gm) ?? [];
  const shared = " ".repeat(indents.reduce((least, indent) => Math.min(least, indent.length), before.length));
  const trim = (text: string): string => text.replaceAll(`\n${shared}`, "\n");
  return [trim(`\n${before}`).slice(1), trim(after)];
}
