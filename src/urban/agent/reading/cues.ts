/**
 * The words by which a language signals each thing. An entry is a regular expression that matches from the
 * start of a word in lower-case text; `~` stands for the rest of a word, `$` for its end, and ` … ` for a
 * gap of up to four words.
 */
export type Cues = {
  /** Idioms and their plain equivalents, which replace them in a question before anything else is read. */
  plainly: Record<string, string>;
  /** Subjects that a city model of blocks, places and travel times does not hold. */
  beyond: Record<Topic, string[]>;
  closure: string[];
  /** A loss that means a closure only when no time limit is given. */
  loss: string[];
  growth: string[];
  poorConnection: string[];
  farthest: string[];
  /** Asks for something to be built. */
  build: string[];
  /** Hints at building, but may as well describe a new norm or new people. */
  novelty: string[];
  /** Asks for ideas. Of a block, that means what to build. */
  openQuestion: string[];
  /** After a closure, asks how to make up for it. */
  replacement: string[];
  /** Asks what follows from something. */
  consequence: string[];
  contrast: string[];
  travel: string[];
  /** The part of `travel` that is never about reaching one service. */
  transport: string[];
  /** Says that a norm is kept. */
  compliance: string[];
  /** Asks about the facilities that exist. */
  existing: string[];
  /** Asks for something that no playbook gives: a definition, a poem, the best-served blocks. */
  otherTask: string[];
  remote: string[];
  /** Says that something is short. */
  need: string[];
  /** Asks for locations. */
  where: string[];
  /** Asks how well people are served. */
  provision: string[];
  /** Asks for an account of something. */
  describe: string[];
  /** Services in general, with none named. */
  anyService: string[];
  /** Everyday services as a whole, which needs no further cue to ask for their summary. */
  everyday: string[];
  /** After a service's name, makes it the name of an office: "the parks department". */
  institution: string[];
  /** Followed by the thing that is asked about. */
  beforeObject: string[];
  /** May follow `beforeObject` without naming a service. */
  notAnObject: string[];
  changedStandard: string[];
  beyondLimit: string[];
  walking: string[];
  centre: string[];
  oneSite: string[];
  /** Stand before, or after, the size of one facility. */
  beforeSize: string[];
  afterSize: string[];
  /** Anywhere in a question, makes a number that nothing else explains a budget of places. */
  budget: string[];
  blockNoun: string[];
  blocksNoun: string[];
  /** The forms of the noun that follow an id, never a count. */
  blockAfterId: string[];
  /** Of an ordinal in digits. */
  ordinalEnding: string[];
  /** Before blocks that are ruled out as sites. */
  beforeExcluded: string[];
  idMarker: string[];
  and: string[];
  /** Stands between the ends of a range of ids. */
  through: string[];
  placesNoun: string[];
  beforePlaces: string[];
  residentsNoun: string[];
  sitesNoun: string[];
  /** Counted things that are none of the above, such as flats or years. */
  otherNoun: string[];
  beforeCount: string[];
  beforeRank: string[];
  beforeOldLimit: string[];
  preposition: string[];
  minutesNoun: string[];
  /** The rest are for checking answers. */
  zero: string[];
  noData: string[];
  /** Says that the question is beyond the data. */
  dataLacks: string[];
  wholeCity: string[];
  change: string[];
  /** Stand before, or after, the figure that held before a change. */
  beforeEarlier: string[];
  afterEarlier: string[];
  beforeLater: string[];
  /** Says that "from … to" spans several things, and is no change. */
  range: string[];
  /** Nouns that leave no doubt of what a figure counts. */
  countsBlocks: string[];
  countsPlaces: string[];
  countsResidents: string[];
  countsPeople: string[];
  populated: string[];
  /** Before what another figure is measured against: "per 1,000 residents", "5 of 20 blocks". */
  beforeBase: string[];
  /** Stand right before a figure that is a shortfall, or right after its noun. */
  beforeShortfall: string[];
  afterShortfall: string[];
  /** Say that a whole sentence is about the city as it is, or as it would be. */
  today: string[];
  later: string[];
  improvement: string[];
  advice: string[];
  negation: string[];
  refutation: string[];
};

export type Topic =
  "environment" | "districts" | "society" | "money" | "traffic" | "utilities" | "quality" | "history";

/** Entries are parted by semicolons and line breaks. */
export const list = (text: string): string[] => text.trim().split(/\s*[;\n]\s*/);

/** Latin and Cyrillic. With `\p{L}` in its place, the cues take several times as long to compile. */
export const LETTERS = "a-zà-ɏа-ӿ";
export const WORD_START = `(?<![${LETTERS}\\d])`;
export const WORD_END = `(?![${LETTERS}\\d])`;

/** The entries as one group of a regular expression. */
export function anyOf(entries: string[]): string {
  const source = entries
    .join("|")
    .replaceAll("$", WORD_END)
    .replaceAll("~", `[${LETTERS}]*`)
    .replaceAll(" … ", ",? (?:[^\\s.?!]+ ){0,4}");
  return `(?:${source})`;
}

export function startingWord(entries: string[]): RegExp {
  return new RegExp(WORD_START + anyOf(entries));
}

/** Lower case with plain spaces, hyphens and apostrophes, and the same offsets. */
export function plainText(text: string): string {
  return text
    .replace(/\p{Lu}/gu, (letter) =>
      letter.toLowerCase().length === letter.length ? letter.toLowerCase() : letter,
    )
    .replaceAll("ё", "е")
    .replace(/[^\S\n]/g, " ")
    .replace(/[‐‑]/g, "-")
    .replace(/[’ʼ]/g, "'");
}
