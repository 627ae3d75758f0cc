/** Each is the source of a `Cue`. "Before" and "after" are relative to the value or wish in question. */
export type Cues = {
  clauseBreak: string;
  /** The message takes back what was said earlier. */
  correction: string;
  /** The message agrees with what the agent said. */
  confirmation: string;
  /** The user means something in an earlier result. */
  pointer: string;
  sameness: string;
  /** Nouns for a class of service, as in "the cheapest class". */
  category: string;
  terms: string;
  asGood: string;
  /** Words that a cue skips on the way to its value: "the", "my", "about". */
  determiner: string;
  rangeWord: string;
  copula: string;
  /** After a price, before what it is for. */
  purpose: string;

  /** Before: negates only the next thing, as "without" does. */
  without: string;
  /** Before: refuses all that follows in the clause. */
  refusal: string;
  /** Before: says that what follows does not matter. */
  waiver: string;
  /** Before: accepts what follows without asking for it. */
  tolerance: string;
  /** Anywhere in a clause: shows that what it speaks of will do. */
  approval: string;
  refusalAfter: string;
  waiverAfter: string;
  /** After "without a pool": says that this will not do. */
  impossible: string;
  /** Before: takes back a limit that was set earlier. */
  lifting: string;
  /** Ends the reach of a refusal or waiver. */
  wanting: string;
  /** Before: states a requirement, whatever its words. */
  requiring: string;
  /** Requirements that no flag or choice answers: cheap, central, quick, or the trip itself. */
  unfiltered: string;
  /** Before a topic: leaves the choice open, as in "any class". */
  anyKind: string;
  /** Before: attaches the wish to the thing sought. */
  having: string;
  preposition: string;
  /** After: asks for the thing, whatever came before. */
  insisting: string;
  /** Words that a negation reaches across. */
  filler: string;
  /** The end of "without A or B", which shares the negation. */
  sharedNegation: string;
  and: string;
  or: string;
  likewise: string;

  atMost: string;
  atMostAfter: string;
  /** Those of `atMost` that leave the value itself out. */
  below: string;
  above: string;
  /** Says of a price that it is beyond the user. */
  tooDear: string;
  atLeast: string;
  atLeastAfter: string;
  /** After a number: shows that it counts no noun. */
  functionWord: string;

  /** Prepositions, which count only beside the date. */
  since: string;
  until: string;
  bothWays: string;
  begin: string;
  finish: string;
  arrive: string;
  leave: string;
  back: string;
  /** Directly before a date, these open a period and name no day. */
  openEnded: string;
  openEndedAfter: string;
  /** In or after a counted date, as in "in a couple of weeks". */
  loosely: string;
  /** Before a period: all of it, or up to its last day. */
  wholePeriod: string;
  anyDay: string;
  /** A date that is not one of travel. */
  otherDate: string;
  /** Before a weekday that describes the date just given. */
  thatIs: string;
  /** The day of something in a result, as in "the day we arrive". */
  dayOf: string;
  sameDay: string;
  dayBefore: string;
  dayAfter: string;
  /** After a length of time that moves a date, and those of them that move it back. */
  offsetAfter: string;
  earlier: string;
  /** Adds to the length of a stay. */
  longer: string;
  earliest: string;
  latest: string;

  adult: string;
  child: string;
  infant: string;
  person: string;
  /** Things of which each traveller has one. */
  ticket: string;
  companion: string;
  /** People whom the speaker lists beside themselves, by any name or noun. Each is one companion. */
  anyCompanion: string;
  /** After a number: nouns whose ending shows a trade, as in "three engineers". */
  trade: string;
  /** Two adults in one word, such as "parents". */
  twoCompanions: string;
  /** Companions of no stated number. */
  companions: string;
  /** Children of no stated number. */
  children: string;
  /** Before a bare number of people. */
  headcount: string;
  /** Numerals that count only people. */
  collective: string;
  /** Before a number, these two make people of any noun but those of `things`. */
  group: string;
  forWhom: string;
  things: string;
  alone: string;
  speaker: string;
  /** Before someone who travels without the speaker, or who does not travel. */
  onBehalf: string;
  visited: string;
  staysHome: string;
  joins: string;
  another: string;
  family: string;
  couples: string;
  /** May stand between a number and the people that it counts. */
  adjective: string;
  /** Says that the children are within the number just given. */
  amongThem: string;
  /** Around a child who travels with the speaker alone. */
  oneParent: string;
  oneParentAfter: string;
  age: string;
  ageAfter: string;
  /** May stand between a child and its age. */
  ageLink: string;
  /** Before a number of children, as opposed to an age. */
  childCount: string;

  /** Around the "one" of "5000 for one night", which counts nothing. */
  unitPrice: string;
  unitPriceAfter: string;
  budget: string;
  /** Money that is not a limit. */
  otherMoney: string;
  /** After a large number that counts something else. */
  notMoney: string;
  /** A limit taken from something else, as in "no dearer than that". */
  comparedPrice: string;
  perNight: string;
  perPerson: string;
  eachWay: string;
  /** Changes an earlier limit by an amount. */
  byAmount: string;
  forAll: string;
  inTotal: string;
  rating: string;
  ratingAfter: string;
  /** Ends in a preposition that would otherwise introduce a headcount. */
  ratedAt: string;
  stars: string;
  /** Before a number that names something, such as a flight or a house. */
  numbering: string;
  numberWord: string;
  /** Words that many companies' names share, and that users leave out. */
  genericName: string;
  /** A plain pattern for the endings that a name takes. */
  caseEnding: string;
};

/** A wish that many servers can filter by. `against` is its opposite: to refuse that is to ask for this. */
export type Concept = { words: string; against?: string };

/** A pattern, matched in any case, and what to put in its place. */
export type Rewrite = readonly [pattern: string, replacement: string];

export type Language = {
  cues: Partial<Cues>;
  concepts: Record<string, Concept>;
  /** Turns idioms into the plain wording that the readers know. Applied in order. */
  rewrites: readonly Rewrite[];
  /** Rewrites that are likely but not sure, and so serve only the second reading. */
  guesses?: readonly Rewrite[];
  /** Stems whose misspellings are mended, besides those of the concepts. Separated by spaces. */
  keywords?: string;
};
