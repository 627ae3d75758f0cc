const CODE_BLOCK = /```[\s\S]*?(```|$)/g;
/** An unfinished line was wrapped if it is long or goes on in lower case, unless a list or `name:` follows. */
const WRAP =
  /(?<=[^\s.!?:。]) ?\r?\n(?:(?<=[^\n]{60}\r?\n) ?| ?(?=[\p{Ll}(`]))(?![\s#*•-]|\d+[.)] |[\w` ]{1,24}( \([^)\n]*\))?:)/gu;
const BOUNDARY =
  /\n|(?<=[。！？])(?![)）」])|(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs|incl|ex)\.|(?:^|\s)(?:\d|т\.[едп]|напр)\.)\s+(?!\p{Ll})/u;
const LIST_MARK = /^([-*•]|\d+[.)])\s+/;
const MARKUP = /^#+\s+|\*\*|^<\/?\w+>|<\/\w+>$/g;

export type Sentence = { text: string; isListItem: boolean };

/** The sentences and list items of prose, without code blocks and Markdown marks. */
export function sentences(prose: string): Sentence[] {
  return prose
    .replace(CODE_BLOCK, "\n")
    .replace(/[ \t]+/g, " ")
    .replace(WRAP, " ")
    .split(BOUNDARY)
    .map((part) => part.trim())
    .map((part) => ({
      text: part.replace(LIST_MARK, "").replace(MARKUP, "").trim(),
      isListItem: LIST_MARK.test(part),
    }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

const CLAUSE_END = /[,;:](?= )|[、；]| (?=[(—–-])/g;

/** At most `limit` characters, ending at a clause or else at a word. An ellipsis marks the cut. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "");
  const ends = [[...head.matchAll(CLAUSE_END)].at(-1)?.index ?? 0, head.lastIndexOf(" ")];
  return `${head.slice(
    0,
    ends.find((end) => end > limit / 2),
  )}…`;
}

/** Like `clip`, but a cue that lies past the cut is kept, with the words around it. */
export function clipAround(text: string, cue: string, limit: number): string {
  const head = clip(text, limit);
  if (head.includes(cue)) return head;
  const at = text.indexOf(cue);
  const start = text.indexOf(" ", at - limit / 4) + 1;
  return `…${clip(text.slice(start > 0 && start <= at ? start : at), limit)}`;
}

export function joinSentences(parts: string[]): string {
  return parts.reduce((text, part) => `${text}${/[.!?:;,…。！？]$/.test(text) ? " " : "; "}${part}`);
}
