import { readValues } from "../../values/read-values.js";
import type { NumberValue, Value } from "../../values/types.js";
import { type Cue, plain, type Range } from "../cue.js";
import { cue, normalize } from "../vocabulary.js";

const CLAUSE_BREAK = cue("clauseBreak");
const CORRECTION = cue("correction");
const FUNCTION_WORD = cue("functionWord");
const DETERMINER = cue("determiner");
const JOINT = cue("and", "or");
const FILLER = cue("filler", "determiner");
const RANGE_WORD = cue("rangeWord");

/** The full stop of "2700 rub. at most" ends no sentence. */
const ABBREVIATION_STOP = /^\p{L}\. \p{Ll}/u;

/** No reader looks further than this from a value, which keeps the time linear. */
const REACH = 80;
/** The letters that a reply may hold besides its value, as in "just 2, please". */
const REPLY_PADDING = 10;
/** Of a long conversation, only the latest mentions of each kind are weighed, which also keeps the time linear. */
export const MOST_MENTIONS = 20;

const Break = { None: 0, Clause: 1, Sentence: 2, Message: 3 } as const;
type Break = (typeof Break)[keyof typeof Break];

function breakOf(char: string): Break {
  if (char === "\n") return Break.Message;
  if (".!?;。".includes(char)) return Break.Sentence;
  return ",()、".includes(char) ? Break.Clause : Break.None;
}

export function wordCount(text: string): number {
  return text.match(/[\p{L}\d']+/gu)?.length ?? 0;
}

/** Whether the text holds nothing but words that a cue reaches across. */
export function isFiller(text: string): boolean {
  return wordCount(FILLER.strip(text)) === 0;
}

/** Japanese puts a value's cues after it, with no space between. */
export function isPostposed(after: string): boolean {
  return /^[\u3040-\u9fff]/.test(after);
}

/** A number that may count something: no measure, place in an order or label. */
export function isCount(value: Value | undefined): value is NumberValue {
  return value?.kind === "number" && !value.unit && !value.ordinal && !value.label;
}

/** The user's words, with the values in them and the text around each. */
export class Wording {
  readonly text: string;
  readonly values: readonly Value[];
  readonly #breaks: Uint8Array;
  readonly #messages: Uint32Array;
  readonly #correcting: Set<number>;

  constructor(request: string, today: string) {
    const normal = normalize(request);
    this.text = plain(normal);
    this.values = readValues(normal, { today, preferDates: true });
    this.#breaks = new Uint8Array(this.text.length);
    this.#messages = new Uint32Array(this.text.length + 1);
    for (let at = 0; at < this.text.length; at++) {
      this.#breaks[at] = breakOf(this.text.charAt(at));
      this.#messages[at + 1] = this.#messageAt(at) + (this.text[at] === "\n" ? 1 : 0);
    }
    for (const { start, end } of CLAUSE_BREAK.all(this.text)) this.#breaks.fill(Break.Clause, start, end);
    for (const { start, end } of this.values) {
      const isAbbreviated = ABBREVIATION_STOP.test(normal.slice(end - 1, end + 3));
      this.#breaks.fill(Break.None, start, isAbbreviated ? end + 1 : end);
    }
    const corrections = this.text.includes("\n") ? CORRECTION.all(this.text) : [];
    this.#correcting = new Set(corrections.map((range) => this.messageOf(range)));
  }

  #messageAt(at: number): number {
    return this.#messages[at] ?? 0;
  }

  /** The number of the message that holds the range, from 0. */
  messageOf({ start }: Range): number {
    return this.#messageAt(start);
  }

  isInLastMessage(range: Range): boolean {
    return this.messageOf(range) === this.#messageAt(this.text.length);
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

  slice({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  clause(range: Range): string {
    return this.before(range) + this.slice(range) + this.after(range);
  }

  between(left: Range, right: Range): string {
    return this.text.slice(left.end, Math.min(right.start, left.end + REACH));
  }

  /** Whether the cue's words come right before the range, but for a word such as "the" or "my". */
  follows(range: Range, words: Cue): boolean {
    const before = this.before(range);
    return words.closes(before) || (DETERMINER.closes(before) && words.closes(DETERMINER.strip(before)));
  }

  precedes(range: Range, words: Cue): boolean {
    return words.opens(this.after(range));
  }

  /** Whether the cue's words touch the range on the side where its language puts them. */
  isMarkedBy(range: Range, words: Cue): boolean {
    return isPostposed(this.after(range)) ? this.precedes(range, words) : this.follows(range, words);
  }

  /** "3, 4" and "3 or 4". */
  areListed(left: Range, right: Range): boolean {
    const gap = this.between(left, right);
    return gap !== "" && /^[ ,、/]*$/.test(JOINT.strip(gap));
  }

  /** "3–4" and "3 to 4". */
  formRange(left: Range, right: Range): boolean {
    const gap = this.between(left, right);
    return gap.trim() !== "" && /^[ ~–-]*$/.test(RANGE_WORD.strip(gap));
  }

  /** Whether a number stands by itself, with no noun that it counts. */
  countsNothing(number: Range): boolean {
    const after = this.after(number);
    return !/^[ -]?[a-zа-я\u30a0-\u9fff]/.test(after) || FUNCTION_WORD.opens(after);
  }

  /** Whether the range is nearly all of a later message, as the reply to a question is. */
  isReply(range: Range): boolean {
    const rest = this.#back(range.start, Break.Message) + this.#forward(range.end, Break.Message);
    return this.messageOf(range) > 0 && rest.replace(/[^\p{L}\d]/gu, "").length <= REPLY_PADDING;
  }

  /** The mentions that no later message has corrected. `rivals` tells whether two speak of the same thing. */
  current<T extends Range>(mentions: readonly T[], rivals: (old: T, next: T) => boolean = () => true): T[] {
    const corrections = mentions
      .filter((mention) => this.#correcting.has(this.messageOf(mention)))
      .slice(-MOST_MENTIONS);
    return mentions.filter(
      (old) => !corrections.some((next) => this.messageOf(next) > this.messageOf(old) && rivals(old, next)),
    );
  }
}
