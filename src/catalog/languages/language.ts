/** What search knows of one language. */
export type Language = {
  /** Matches a word in the language's script. */
  script: RegExp;
  /** The keys under which a lower-case word is indexed. */
  stems(word: string): string[];
  /** Words that say nothing about which tool is meant. */
  stopWords: string;
  /** Words for what tools commonly do, so that "look up" finds "search" and "найди" finds both. */
  actions: Record<Action, string>;
};

export type Action = "search" | "read" | "list" | "create" | "change" | "delete" | "buy" | "send" | "count";
