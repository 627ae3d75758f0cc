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

  /** Before: negates only the next thing, as "without" does. */
  without: string;
  /** Before: refuses all that follows in the clause. */
  refusal: string;
  /** Before: says that what follows does not matter. */
  waiver: string;
  /** Before: accepts what follows without asking for it. */
  tolerance: string;
  refusalAfter: string;
  waiverAfter: string;
  /** Ends the reach of a refusal or waiver. */
  wanting: string;
  /** Before: attaches the wish to the thing sought. */
  having: string;
  /** Words that a negation reaches across. */
  filler: string;
  /** The end of "without A or B", which shares the negation. */
  sharedNegation: string;
  and: string;
  or: string;

  atMost: string;
  atMostAfter: string;
  atLeast: string;
  atLeastAfter: string;
  /** After a number: shows that it counts no noun. */
  functionWord: string;

  begin: string;
  finish: string;
  arrive: string;
  leave: string;
  back: string;
  /** Directly before a date, these open a period and name no day. */
  openEnded: string;
  anyDay: string;
  /** A date that is not one of travel. */
  otherDate: string;
  /** Before a weekday that describes the date just given. */
  thatIs: string;
  sameDay: string;
  dayBefore: string;
  dayAfter: string;
  earliest: string;
  latest: string;

  adult: string;
  child: string;
  infant: string;
  person: string;
  /** Things of which each traveller has one. */
  ticket: string;
  companion: string;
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
  alone: string;
  speaker: string;
  /** Before someone who travels without the speaker, or who does not travel. */
  onBehalf: string;
  visited: string;
  staysHome: string;
  joins: string;
  age: string;

  budget: string;
  /** Money that is not a limit. */
  otherMoney: string;
  /** A limit taken from something else, as in "no dearer than that". */
  comparedPrice: string;
  perNight: string;
  perPerson: string;
  forAll: string;
  inTotal: string;
  rating: string;
  ratingAfter: string;
  stars: string;
  /** Before a number that names something, such as a flight or a house. */
  numbering: string;
};

/** A wish that many servers can filter by. `against` is its opposite: to refuse that is to ask for this. */
export type Concept = { words: string; against?: string };

export type Language = {
  cues: Partial<Cues>;
  concepts: Record<string, Concept>;
  /** Turns idioms into the plain wording that the readers know. Applied in order, ignoring case. */
  rewrites: readonly (readonly [pattern: string, replacement: string])[];
};
