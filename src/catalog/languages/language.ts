/** What search and compaction know of one language. */
export type Language = {
  /** Matches a word in the language's script. */
  script: RegExp;
  /** The keys under which a lower-case word is indexed. */
  stems(word: string): string[];
  /** Words that say nothing about which tool is meant. */
  stopWords: string;
  /** Words for what tools commonly do, so that "look up" finds "search" and "найди" finds both. */
  actions: Record<Action, string>;
  cues: Record<Cue, RegExp>;
};

export type Action = "search" | "read" | "list" | "create" | "change" | "delete" | "buy" | "send" | "count";

/**
 * What marks a sentence that a caller cannot do without: a number's unit, a string's format, a list of choices,
 * a condition on use, a warning. An example is no list of choices, and filler is an opening that can go.
 */
export type Cue = "unit" | "format" | "choices" | "example" | "condition" | "warning" | "filler";
