import { readValues } from "../../values/read-values.js";
import type { Value } from "../../values/types.js";
import { plain, type Range } from "../cue.js";
import { cue, normalize } from "../vocabulary.js";

const CLAUSE_BREAK = cue("clauseBreak");
const CORRECTION = cue("correction");
const FUNCTION_WORD = cue("functionWord");

/** No reader looks further than this from a value, which keeps the time linear. */
const REACH = 80;

const Break = { None: 0, Clause: 1, Sentence: 2, Message: 3 } as const;
type Break = (typeof Break)[keyof typeof Break];

function breakOf(char: string): Break {
  if (char === "\n") return Break.Message;
  if (".!?;。".includes(char)) return Break.Sentence;
  return ",()、".includes(char) ? Break.Clause : Break.None;
}

/** The user's words, with the values in them and the text around each. */
export class Wording {
  readonly text: string;
  readonly values: readonly Value[];
  readonly #breaks: Uint8Array;
  readonly #messages: Uint32Array;
  readonly #corrections: Range[];

  constructor(
    request: string,
    readonly today: string | undefined,
  ) {
    const normal = normalize(request);
    this.text = plain(normal);
    this.values = readValues(normal, { today, preferDates: true });
    this.#breaks = new Uint8Array(this.text.length);
    this.#messages = new Uint32Array(this.text.length + 1);
    for (let at = 0; at < this.text.length; at++) {
      this.#breaks[at] = breakOf(this.text.charAt(at));
      this.#messages[at + 1] = this.messageAt(at) + (this.text[at] === "\n" ? 1 : 0);
    }
    for (const { start, end } of CLAUSE_BREAK.all(this.text)) this.#breaks.fill(Break.Clause, start, end);
    for (const { start, end } of this.values) this.#breaks.fill(Break.None, start, end);
    this.#corrections = CORRECTION.all(this.text);
  }

  messageAt(at: number): number {
    return this.#messages[at] ?? 0;
  }

  get lastMessage(): string {
    return this.text.slice(this.text.lastIndexOf("\n") + 1);
  }

  #back(from: number, stop: Break, limit = 0): string {
    let at = from;
    while (at > Math.max(limit, from - REACH) && (this.#breaks[at - 1] ?? 0) < stop) at--;
    return this.text.slice(at, from);
  }

  #forward(from: number, stop: Break, limit = this.text.length): string {
    let at = from;
    while (at < Math.min(limit, from + REACH) && (this.#breaks[at] ?? 0) < stop) at++;
    return this.text.slice(from, at);
  }

  /** The clause up to the range, going no further back than `limit`. */
  before({ start }: Range, limit?: number): string {
    return this.#back(start, Break.Clause, limit);
  }

  after({ end }: Range, limit?: number): string {
    return this.#forward(end, Break.Clause, limit);
  }

  sentenceBefore({ start }: Range, limit?: number): string {
    return this.#back(start, Break.Sentence, limit);
  }

  sentenceAfter({ end }: Range, limit?: number): string {
    return this.#forward(end, Break.Sentence, limit);
  }

  clause(range: Range): string {
    return this.before(range) + this.text.slice(range.start, range.end) + this.after(range);
  }

  between(left: Range, right: Range): string {
    return this.text.slice(left.end, Math.min(right.start, left.end + REACH));
  }

  /** Whether a number stands by itself, with no noun that it counts. */
  countsNothing(number: Range): boolean {
    const after = this.after(number);
    return !/^[ -]?[a-zа-я\u30a0-\u9fff]/.test(after) || FUNCTION_WORD.opens(after);
  }

  /** Whether the range is nearly all of a later message, as the reply to a question is. */
  isReply(range: Range): boolean {
    const rest = this.#back(range.start, Break.Message) + this.#forward(range.end, Break.Message);
    return this.messageAt(range.start) > 0 && rest.replace(/[^\p{L}\d]/gu, "").length <= 8;
  }

  /** The mentions that no later message has corrected. `rivals` tells whether two speak of the same thing. */
  current<T extends Range>(mentions: readonly T[], rivals: (a: T, b: T) => boolean = () => true): T[] {
    const correcting = new Set(this.#corrections.map(({ start }) => this.messageAt(start)));
    const corrections = mentions.filter(({ start }) => correcting.has(this.messageAt(start))).slice(-20);
    return mentions.filter(
      (old) =>
        !corrections.some(
          (next) => this.messageAt(next.start) > this.messageAt(old.start) && rivals(old, next),
        ),
    );
  }
}
