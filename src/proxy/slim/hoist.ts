import { type Fields, printTree, type Tree } from "./json-tree.js";

/** `offers[*]` holds the fields that every row of `offers` has. */
export const EVERY_ROW = "[*]";

/** With fewer rows, the saving does not repay the reader's trouble. */
const MIN_ROWS = 3;

const isFields = (tree: Tree | undefined): tree is Fields => tree instanceof Map;

/** An amount is quoted with its currency, so the two stay side by side. */
const isPrice = (tree: Tree): boolean => isFields(tree) && tree.has("amount") && tree.has("currency");

function areEqual([first = "", ...rest]: Tree[]): boolean {
  const text = printTree(first);
  return rest.every((tree) => printTree(tree) === text);
}

/** Removes from the rows, at any depth, what they all have in common, and returns it. */
function takeShared(rows: Tree[]): Fields {
  const shared: Fields = new Map();
  // Hoisting all there is would leave a list of empty rows, which reads as nothing.
  if (rows.length < MIN_ROWS || !rows.every(isFields) || areEqual(rows)) return shared;
  for (const [key, first] of rows[0] ?? []) {
    const values = rows.map((row) => row.get(key));
    if (!values.every((value) => value !== undefined)) continue;
    if (areEqual(values)) {
      shared.set(key, first);
      for (const row of rows) row.delete(key);
      continue;
    }
    const areLists = values.every(Array.isArray);
    const parts = areLists ? values.flat() : values;
    if (parts.some(isPrice)) continue;
    const inner = takeShared(parts);
    if (inner.size > 0) shared.set(areLists ? key + EVERY_ROW : key, inner);
  }
  return shared;
}

/** The tree with each list's shared fields stated once, just before the list. The input is used up. */
export function hoist(tree: Tree): Tree {
  if (typeof tree === "string") return tree;
  if (Array.isArray(tree)) return tree.map(hoist);
  const hoisted: Fields = new Map();
  for (const [key, value] of tree) {
    const shared = Array.isArray(value) ? takeShared(value) : undefined;
    if (shared?.size) hoisted.set(key + EVERY_ROW, hoist(shared));
    hoisted.set(key, hoist(value));
  }
  return hoisted;
}
