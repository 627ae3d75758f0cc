import type { Node } from "web-tree-sitter";
import {
  add,
  concatenate,
  dedent,
  field,
  isPlain,
  MAX_DEPTH,
  merge,
  type StaticObject,
  UNKNOWN,
} from "../static-values.js";
import { type Code, child, lastName, parts } from "./modules.js";
import { definitionOf } from "./scopes.js";

const ESCAPES: Record<string, string> = {
  "\n": "",
  n: "\n",
  t: "\t",
  r: "\r",
  "\\": "\\",
  "'": "'",
  '"': '"',
};
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00[01][\da-fA-F]{5}|.)/gs;
const CONSTANTS: Record<string, unknown> = { true: true, false: false, none: null };

function unescaped(text: string): string {
  return text.replace(ESCAPE, (whole, code: string) =>
    code.length > 1
      ? String.fromCodePoint(Math.min(Number.parseInt(code.slice(1), 16), 0x10ffff))
      : (ESCAPES[code] ?? whole),
  );
}

function stringOf(code: Code, depth: number): unknown {
  const prefix = code.node.firstChild?.text.toLowerCase() ?? "";
  const pieces = parts(code)
    .slice(1, -1)
    .map((piece) => {
      if (piece.node.type === "interpolation") return evaluate(child(piece, "expression"), depth);
      const text = prefix.includes("f") ? piece.node.text.replace(/([{}])\1/g, "$1") : piece.node.text;
      return prefix.includes("r") ? text : unescaped(text);
    });
  return concatenate(pieces);
}

const isKeyword = ({ type }: Node): boolean => type === "keyword_argument" || type === "dictionary_splat";

export function positionalArguments(call: Code | undefined): Code[] {
  const list = call && child(call, "arguments");
  return list ? parts(list).filter(({ node }) => !isKeyword(node)) : [];
}

/** The entries of a dictionary, or the keyword arguments in an argument list. */
function entriesOf(members: Code[], depth: number): StaticObject {
  return merge(
    members.map((member) => {
      if (member.node.type === "dictionary_splat") return evaluate(parts(member)[0], depth);
      const key = child(member, "name")?.node.text ?? evaluate(child(member, "key"), depth);
      return typeof key === "string" ? { [key]: evaluate(child(member, "value"), depth) } : UNKNOWN;
    }),
  );
}

export function keywordArguments(call: Code | undefined, depth = 0): StaticObject {
  const list = call && child(call, "arguments");
  return entriesOf(list ? parts(list).filter(({ node }) => isKeyword(node)) : [], depth);
}

/** The expression that a call passes under a keyword, or that a dictionary holds under a literal key. */
export function entryOf(code: Code, key: string): Code | undefined {
  const keyOf = (member: Code): string | undefined =>
    child(member, "name")?.node.text ?? child(member, "key")?.node.text.slice(1, -1);
  const entry = parts(child(code, "arguments") ?? code).find((member) => keyOf(member) === key);
  return entry && child(entry, "value");
}

function formatted(template: string, values: StaticObject): unknown {
  const pieces = template.split(/(\{\{|\}\}|\{[^{}]*\})/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return piece === "{{" || piece === "}}" ? piece[0] : field(values, piece.slice(1, -1));
  });
  return concatenate(pieces);
}

function callOf(call: Code, depth: number): unknown {
  const callee = child(call, "function");
  const name = (callee && child(callee, "attribute")?.node.text) ?? lastName(callee);
  const [first] = positionalArguments(call);
  if (["dict", "ToolAnnotations"].includes(name) && !first) return keywordArguments(call, depth);
  if (["dedent", "cleandoc"].includes(name)) {
    const text = evaluate(first, depth);
    return typeof text === "string" ? dedent(text) : UNKNOWN;
  }
  if (!["strip", "lstrip", "rstrip", "join", "format"].includes(name)) return UNKNOWN;
  const receiver = evaluate(callee && child(callee, "object"), depth);
  if (typeof receiver !== "string") return UNKNOWN;
  if (name === "format") return formatted(receiver, keywordArguments(call, depth));
  if (name !== "join") return receiver.trim();
  const items = evaluate(first, depth);
  return Array.isArray(items) ? concatenate(items, receiver) : UNKNOWN;
}

/** A function's docstring, or undefined when it has none. An f-string is no docstring to Python either. */
export function docstringOf(definition: Code): unknown {
  const body = child(definition, "body");
  const [statement] = body ? parts(body) : [];
  const [literal] = statement?.node.type === "expression_statement" ? parts(statement) : [];
  if (!literal || !/^[rRuU]?["']/.test(literal.node.text) || !literal.node.type.endsWith("string"))
    return undefined;
  const text = evaluate(literal);
  return typeof text === "string" ? dedent(text) : text;
}

/** The value of a constant expression, or UNKNOWN. Nothing is run. */
export function evaluate(expression: Code | undefined, outerDepth = 0): unknown {
  const code = definitionOf(expression);
  const depth = outerDepth + 1;
  if (!code || depth > MAX_DEPTH) return UNKNOWN;
  const { type, text } = code.node;
  const each = (): unknown[] => parts(code).map((part) => evaluate(part, depth));
  switch (type) {
    case "string":
      return stringOf(code, depth);
    case "concatenated_string":
      return concatenate(each());
    case "parenthesized_expression":
      return each()[0];
    case "list":
    case "tuple":
      return each();
    case "dictionary":
      return entriesOf(parts(code), depth);
    case "call":
      return callOf(code, depth);
    case "integer":
    case "float":
    case "unary_operator": {
      const number = Number(text.replaceAll("_", ""));
      return Number.isNaN(number) ? UNKNOWN : number;
    }
    case "binary_operator":
      return child(code, "operator")?.node.text === "+"
        ? add(evaluate(child(code, "left"), depth), evaluate(child(code, "right"), depth))
        : UNKNOWN;
    case "subscript": {
      const [table, key] = each();
      return isPlain(table) && typeof key === "string" ? (field(table, key) ?? UNKNOWN) : UNKNOWN;
    }
    default:
      return Object.hasOwn(CONSTANTS, type) ? CONSTANTS[type] : UNKNOWN;
  }
}
