/** Meanings with the words for them. Words are patterns for `expand`, in folded text. */
export type Table<T> = readonly (readonly [words: string, meaning: T])[];

export type Found<T> = { meaning: T; end: number };

const LONGEST_LOOK_BACK = 16;

type Node<T> = { next: Map<number, Node<T>>; entry?: { meaning: T } };

/** Latin and Cyrillic letters of folded text: the scripts whose words end at a boundary. */
export function isLetter(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  if (code < 0xdf) return code >= 0x61 && code <= 0x7a;
  return (code <= 0x24f && code !== 0xf7) || (code >= 0x430 && code <= 0x4ff);
}

export function isDigit(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code >= 0x30 && code <= 0x39;
}

/** Every form of a pattern made of `a|b` and `(a|b|)`: "рубл(ь|я)" gives "рубль" and "рубля". */
export function expand(pattern: string): string[] {
  let at = 0;
  const choice = (): string[] => {
    const done: string[] = [];
    let forms = [""];
    for (let char = pattern[at++]; char !== undefined && char !== ")"; char = pattern[at++]) {
      if (char === "|") {
        done.push(...forms);
        forms = [""];
      } else {
        const from = at - 1;
        if (char !== "(") while (at < pattern.length && !"(|)".includes(pattern.charAt(at))) at++;
        const tails = char === "(" ? choice() : [pattern.slice(from, at)];
        forms = forms.flatMap((form) => tails.map((tail) => form + tail));
      }
    }
    return [...done, ...forms];
  };
  return choice().filter(Boolean);
}

/** Finds the longest known phrase at a position. The trie is built on first use, so importing costs nothing. */
export class Lexicon<T> {
  readonly #table: Table<T>;
  #root: Node<T> | undefined;

  constructor(table: Table<T>) {
    this.#table = table;
  }

  at(text: string, start: number): Found<T> | undefined {
    this.#root ??= this.#build();
    let found: Found<T> | undefined;
    let node = this.#root.next.get(text.charCodeAt(start));
    for (let end = start + 1; node; end++) {
      if (node.entry && !(isLetter(text, end) && isLetter(text, end - 1))) {
        found = { meaning: node.entry.meaning, end };
      }
      node = node.next.get(text.charCodeAt(end));
    }
    return found;
  }

  /** The longest phrase that ends at `end`, or one space before it. */
  before(text: string, end: number): { meaning: T; start: number } | undefined {
    const last = text[end - 1] === " " ? end - 1 : end;
    for (let start = Math.max(0, last - LONGEST_LOOK_BACK); start < last; start++) {
      if (isLetter(text, start) && isLetter(text, start - 1)) continue;
      const found = this.at(text, start);
      if (found?.end === last) return { meaning: found.meaning, start };
    }
    return undefined;
  }

  #build(): Node<T> {
    const root: Node<T> = { next: new Map() };
    for (const [words, meaning] of this.#table) {
      for (const form of expand(words)) {
        let node = root;
        for (let at = 0; at < form.length; at++) {
          const child = node.next.get(form.charCodeAt(at)) ?? { next: new Map() };
          node.next.set(form.charCodeAt(at), child);
          node = child;
        }
        node.entry ??= { meaning };
      }
    }
    return root;
  }
}

/** A table of space-separated patterns that mean successive numbers. */
export function numbered(patterns: string, first = 1, step = 1): Table<number> {
  return patterns.split(" ").map((words, index) => [words, first + index * step]);
}
