/**
 * Comma-separated words and phrases in folded form (lower case, "е" for "ё").
 * A `*` stands for the rest of a word, and a `~` for a short gap inside one clause.
 */
export type Phrases = string;

/** What a value measures or counts. The same words are looked for in keys, column headers and prose. */
export type Concept =
  | "price"
  | "discount"
  | "rate"
  | "share"
  | "duration"
  | "departure"
  | "arrival"
  | "checkIn"
  | "checkOut"
  | "sunrise"
  | "sunset"
  | "before"
  | "after"
  | "created"
  | "due"
  | "rating"
  | "reviews"
  | "stars"
  | "comments"
  | "distance"
  | "area"
  | "weight"
  | "size"
  | "temperature"
  | "wind"
  | "rain"
  | "humidity"
  | "population"
  | "provision"
  | "demand"
  | "party"
  | "nights"
  | "rooms"
  | "seats"
  | "stock"
  | "quantity"
  | "results"
  | "orders"
  | "revenue"
  | "refunds"
  | "failures"
  | "users"
  | "views"
  | "stops"
  | "car"
  | "floor"
  | "platform"
  | "block"
  | "age"
  | "breakfast"
  | "cancellation"
  | "baggage";

/** Which thing a value is said of. */
type NameCue =
  /** Words that carry no name and no meaning of their own. */
  | "filler"
  /** Common nouns for the things that results list. Alone they name none of them. */
  | "thing"
  /** Words that name nothing, though they may be written like names or stand where a subset is named. */
  | "everyday"
  /** A word that starts a new clause. */
  | "joint"
  /** Joins two names with no space around it. */
  | "and"
  /** Before a name: the sentence compares with that thing, and is not about it. */
  | "oblique"
  /** The same, after the name. */
  | "obliqueAfter"
  /** The talk moves from the thing just named to another one, or to many. */
  | "shift"
  /** Holds a word of `shift`, and stays with the same thing. */
  | "noShift"
  | "respectively"
  /** Before the other side's figure in a comparison. */
  | "versus"
  /** A figure for the whole set, not for one member. */
  | "whole";

/** How a value is meant. */
type ValueCue =
  | "below"
  | "above"
  | "belowAfter"
  | "aboveAfter"
  /** Bounds a time, but not an amount. */
  | "timeOnly"
  /** Before a time that is itself the fact, as in "check out by 12:00". */
  | "deadline"
  /** Before a time of day, and never before a length of time. */
  | "clock"
  /** Opens a range. */
  | "between"
  /** Next to a time that is only roughly meant. */
  | "around"
  /** Says that the figures nearby are rounded. */
  | "rough";

/** What claims nothing. */
type WordingCue =
  /** Before a number that numbers the answer's own parts. */
  | "outline"
  /** After a number that counts the answer's own parts. */
  | "discourse"
  /** Heads a column that numbers the rows. */
  | "rowNumber"
  /** Digits in a set phrase. */
  | "idiom"
  /** After a number: counts items of any sort. */
  | "counter"
  /** Before the top of a rating scale. */
  | "outOf"
  /** After the top of a rating scale. */
  | "scale"
  /** Before the 1 of a price per unit. */
  | "per"
  /** The sentence proposes something rather than reports it. */
  | "proposal"
  /** Proposes another search. */
  | "retry"
  | "negation"
  | "failure"
  /** The sentence describes the search itself. */
  | "search";

/** What announces a calculation. */
type ArithmeticCue =
  | "sum"
  | "difference"
  | "each"
  | "perNight"
  | "average"
  /** From the smallest of a list to its largest. */
  | "spread"
  | "ratio"
  /** Words that double a price: both, there and back. */
  | "pair"
  /** A party of three, four or five, said with no numeral. */
  | "trio"
  | "quartet"
  | "quintet"
  | "yearly"
  /** Ties a part to its whole. */
  | "partOf"
  | "percentOf"
  /** After a gap between two percentages. */
  | "points"
  /** Announces a change of currency. */
  | "exchange"
  /** Names the scale of a temperature, which may not be the result's. */
  | "otherScale"
  /** Speaks of the time between two moments. */
  | "gap";

/** What a superlative covers. */
type RankingCue =
  /** Before or after a superlative that claims no first place. */
  | "runnerUp"
  /** Narrows a superlative to a subset. */
  | "subset"
  /** Looks like a subset, but means all that was found. */
  | "wholeSet"
  /** Limits a superlative to the things that the answer names. */
  | "ofThese"
  /** Narrows a superlative with no noun after it. */
  | "feature"
  | "question"
  /** Sets something aside from a superlative. */
  | "exclusion"
  /** A noun that leaves a superlative open to every sort of item. */
  | "anything"
  /** One of the choices that a single item offers. */
  | "option"
  /** After "the most": a judgement, not a figure. */
  | "opinion"
  /** Before a name: the superlative picks among that thing's own options. */
  | "inside"
  /** Between a name and a superlative that ranks what is its own. */
  | "possessive"
  | "copula"
  /** Opens a sentence about the thing just named. */
  | "pronoun"
  | "concession";

/** What a denial says. */
type AbsenceCue =
  /** Says that a thing does not exist or does not run. */
  | "absence"
  /** Says that there is none, without saying where. */
  | "none"
  /** Denies any verb in the present tense. */
  | "habit"
  /** Makes such a denial a remark on the talk, or on what fits the request. */
  | "noHabit"
  /** Draws a conclusion. */
  | "inference"
  /** Turns to the items that the filter removed. */
  | "others"
  /** Widens a negation to all places or times. */
  | "universal"
  /** Limits a negation to what was searched or is on sale. */
  | "onSale"
  /** Makes a denial a plain report of the search. */
  | "inResults"
  /** Points back at the conditions of the search. */
  | "such"
  /** Things that run on a timetable. */
  | "service"
  /** Before a conclusion that the writer does not assert. */
  | "doubt"
  | "doubtAfter"
  /** How a result itself says that a thing is gone. */
  | "withdrawn";

type OtherCue =
  /** How a plain-text result says that it is empty. */
  | "emptyResult"
  /** Opens a line of a plain-text result that repeats the request. */
  | "echo"
  /** Discloses an assumption. */
  | "caveat";

export type Cue = NameCue | ValueCue | WordingCue | ArithmeticCue | RankingCue | AbsenceCue | OtherCue;

/** `time` is the hour or date of an event; `any` leaves the measure to the words nearby. */
export type Scale = "price" | "duration" | "time" | "rating" | "distance" | "size" | "merit" | "any";

export type DayPart = "morning" | "afternoon" | "evening" | "night";

export type Language = {
  concepts: Record<Concept, Phrases>;
  cues: Record<Cue, Phrases>;
  least: Record<Scale, Phrases>;
  most: Record<Scale, Phrases>;
  dayParts: Record<DayPart, Phrases>;
  /** Words whose full stop ends no sentence, even before a capital letter. */
  abbreviations: Phrases;
};
