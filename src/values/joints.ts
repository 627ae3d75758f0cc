import type { Lexicon } from "./lexicon.js";
import type { Source } from "./source.js";
import type { Span } from "./types.js";
import { wordsOf } from "./vocabulary.js";

const RANGE_WORDS = wordsOf("rangeWords");
const OPENED_RANGE_WORDS = wordsOf("openedRangeWords");
const RANGE_OPENERS = wordsOf("rangeOpeners");
const ARTICLE = wordsOf("definiteArticle");
const AND = wordsOf("and");
const OR = wordsOf("or");

const LONGEST_JOINT = 16;

/** A "dash" has no space around it; a "spaced dash" is as often punctuation as a range. */
export type Joint = "dash" | "spaced dash" | "range" | "and" | "or";

/** What joins two neighbouring values, if anything does. */
export function jointBetween(source: Source, left: Span, right: Span): Joint | undefined {
  if (right.start - left.end > LONGEST_JOINT) return undefined;
  const gap = source.text.slice(left.end, right.start);
  if (/^\)?[-–~]$/.test(gap)) return "dash";
  const end = ARTICLE.before(source.text, right.start)?.start ?? right.start;
  const word = source.text.slice(left.end, Math.max(left.end, end)).replace(/^[.)]{0,2} ?| $/g, "");
  if (/^(?:[-–~→]|->)$/.test(word)) return "spaced dash";
  const is = (words: Lexicon<true>): boolean => words.at(word, 0)?.end === word.length;
  if (is(RANGE_WORDS)) return "range";
  const start = ARTICLE.before(source.text, left.start)?.start ?? left.start;
  if (is(OPENED_RANGE_WORDS) && RANGE_OPENERS.before(source.text, start)) return "range";
  if (is(AND)) return "and";
  return is(OR) ? "or" : undefined;
}
