import { tryParseJson } from "../../base/json.js";

/** JSON whose scalars stay as their source text, so that no number is ever rounded. */
export type Tree = string | Tree[] | Fields;
export type Fields = Map<string, Tree>;

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|[^\s,:{}[\]"]+/g;
const MAX_DEPTH = 64;

/** The object or array in the text. Undefined for other text, a repeated key or extreme nesting. */
export function parseTree(text: string): Fields | Tree[] | undefined {
  if (!/^\s*[{[]/.test(text) || tryParseJson(text) === undefined) return undefined;
  const top: Tree[] = [];
  const open: (Fields | Tree[])[] = [top];
  let key: string | undefined;
  for (const [token] of text.matchAll(TOKEN)) {
    const parent = open.at(-1) ?? top;
    if (token === "}" || token === "]") {
      open.pop();
    } else if (parent instanceof Map && key === undefined) {
      key = JSON.parse(token) as string;
      if (parent.has(key)) return undefined;
    } else {
      const value = token === "{" ? new Map() : token === "[" ? [] : withoutNeedlessEscapes(token);
      if (parent instanceof Map) parent.set(key ?? "", value);
      else parent.push(value);
      key = undefined;
      if (typeof value !== "string" && open.push(value) > MAX_DEPTH) return undefined;
    }
  }
  return top[0] as Fields | Tree[];
}

/** A letter written as \u0416 costs several times the letter itself. */
function withoutNeedlessEscapes(token: string): string {
  return token.includes("\\") ? JSON.stringify(JSON.parse(token)) : token;
}

export function printTree(tree: Tree): string {
  if (typeof tree === "string") return tree;
  if (Array.isArray(tree)) return `[${tree.map(printTree).join(",")}]`;
  return `{${Array.from(tree, ([key, value]) => `${JSON.stringify(key)}:${printTree(value)}`).join(",")}}`;
}

/** Every value under the tree with the key that it, or its array, is stored under. `skip` prunes a branch. */
export function* entriesOf(
  tree: Tree,
  skip: (key: string, value: Tree) => boolean = () => false,
  key = "",
): Generator<[key: string, value: Tree]> {
  if (skip(key, tree)) return;
  yield [key, tree];
  if (Array.isArray(tree)) for (const item of tree) yield* entriesOf(item, skip, key);
  else if (tree instanceof Map) for (const [name, value] of tree) yield* entriesOf(value, skip, name);
}
