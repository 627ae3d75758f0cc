/** A value in an example that stands for any value, such as `<id>` or `...`. */
export const PLACEHOLDER = Symbol("placeholder");

export type Parsed<T = unknown> = { value: T; end: number };

const QUOTED = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|「([^」]*)」|«([^»]*)»|“([^”]*)”/sy;
const BARE = /<[^>\n]*>|[^\s,、，;。)）\]}`]+/y;
const KEY = /["']?([\p{L}_$@][\p{L}\d_$.-]*)["']?[ \t]*[=:＝][ \t]*/uy;
const GAP = /(?:[\s,]|\.{3}|…|\/\/[^\n]*)*/y;
const WORDS = new Map<string, unknown>([
  ["true", true],
  ["false", false],
  ["null", null],
  ["none", null],
]);
const MAX_DEPTH = 32;

export function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

const skipGap = (text: string, start: number): number => start + (matchAt(GAP, text, start)?.[0].length ?? 0);

function readBare(text: string, start: number): Parsed | undefined {
  const raw = matchAt(BARE, text, start)?.[0];
  if (!raw) return undefined;
  const end = start + raw.length;
  if (/^(?:<|\.{3}|…)/.test(raw)) return { value: PLACEHOLDER, end };
  // A remark may follow without a space, and a full stop may end the sentence.
  const word = raw.replace(/[(（].*|\.$/, "");
  if (/^-?\d+(?:\.\d+)?$/.test(word)) return { value: Number(word), end };
  return { value: WORDS.has(word.toLowerCase()) ? WORDS.get(word.toLowerCase()) : word, end };
}

function readMembers<T>(
  text: string,
  start: number,
  closer: string,
  readOne: (at: number) => Parsed<T> | undefined,
): Parsed<T[]> | undefined {
  const members: T[] = [];
  let at = skipGap(text, start + 1);
  while (text[at] !== closer) {
    const member = readOne(at);
    if (!member) return undefined;
    members.push(member.value);
    at = skipGap(text, member.end);
  }
  return { value: members, end: at + 1 };
}

/** `key=value` or `"key": value`. */
export function readPair(text: string, start: number, depth = 0): Parsed<[string, unknown]> | undefined {
  const key = matchAt(KEY, text, start);
  const value = key && readLiteral(text, start + key[0].length, depth);
  return value ? { value: [key[1] ?? "", value.value], end: value.end } : undefined;
}

/** A value as people write one in prose: JSON, Python, JavaScript or a bare word. */
export function readLiteral(text: string, start: number, depth = 0): Parsed | undefined {
  if (depth > MAX_DEPTH) return undefined;
  if (text[start] === "[") return readMembers(text, start, "]", (at) => readLiteral(text, at, depth + 1));
  if (text[start] === "{") {
    const pairs = readMembers(text, start, "}", (at) => readPair(text, at, depth + 1));
    return pairs && { value: Object.fromEntries(pairs.value), end: pairs.end };
  }
  const quoted = matchAt(QUOTED, text, start);
  if (!quoted) return readBare(text, start);
  const content = quoted.slice(1).find((group) => group !== undefined) ?? "";
  const value = /^(?:<.*>|\.{3}|…)$/.test(content) ? PLACEHOLDER : content.replace(/\\(["'\\])/g, "$1");
  return { value, end: start + quoted[0].length };
}

/** The arguments between the brackets of a call. One without a name has the key "". */
export function readCallArguments(text: string, start: number): Parsed<[string, unknown][]> | undefined {
  return readMembers<[string, unknown]>(text, start, ")", (at) => {
    const pair = readPair(text, at);
    if (pair) return pair;
    const positional = readLiteral(text, at);
    return positional && { value: ["", positional.value], end: positional.end };
  });
}
