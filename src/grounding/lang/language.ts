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

export type Cue =
  /** Words that carry no name and no meaning of their own. */
  | "filler"
  /** Common nouns for the things that results list. Alone they name none of them. */
  | "thing"
  /** A word that starts a new clause. */
  | "joint"
  /** Before a name: the sentence compares with that thing, and is not about it. */
  | "oblique"
  /** The same, after the name. */
  | "obliqueAfter"
  /** The talk moves from the thing just named to another one, or to many. */
  | "shift"
  | "respectively"
  /** Before a number that numbers the answer's own parts. */
  | "outline"
  /** After a number that counts the answer's own parts. */
  | "discourse"
  /** The sentence proposes something rather than reports it. */
  | "proposal"
  | "negation"
  | "failure"
  /** The sentence describes the search itself. */
  | "search"
  | "below"
  | "above"
  | "belowAfter"
  | "aboveAfter"
  | "sum"
  | "difference"
  | "each"
  | "perNight"
  | "average"
  | "ratio"
  /** Words that double a price: both, there and back. */
  | "pair"
  /** A figure for the whole set, not for one member. */
  | "whole"
  /** Before or after a superlative that claims no first place. */
  | "runnerUp"
  /** Narrows a superlative to a subset. */
  | "subset"
  /** Looks like a subset, but means all that was found. */
  | "wholeSet"
  /** Before a name: the superlative picks among that thing's own options. */
  | "inside"
  | "copula"
  /** Says that a thing does not exist or does not run. */
  | "absence"
  /** Says that there is none, without saying where. */
  | "none"
  /** Widens a negation to all places or times. */
  | "universal"
  /** Limits a negation to what was searched or is on sale. */
  | "onSale"
  /** Before a conclusion that the writer does not assert. */
  | "doubt"
  | "doubtAfter"
  /** How a plain-text result says that it is empty. */
  | "emptyResult"
  /** Opens a line of a plain-text result that repeats the request. */
  | "echo"
  /** Words that name nothing, though they may be written like names or stand where a subset is named. */
  | "everyday"
  /** Ties a part to its whole. */
  | "partOf"
  /** Before the top of a rating scale. */
  | "outOf"
  /** After the top of a rating scale. */
  | "scale"
  | "percentOf"
  | "yearly"
  /** Speaks of the time between two moments. */
  | "gap"
  /** Proposes another search. */
  | "retry"
  /** Points back at the conditions of the search. */
  | "such"
  /** Things that run on a timetable. */
  | "service"
  /** How a result itself says that a thing is gone. */
  | "withdrawn"
  /** Makes a denial a plain report of the search. */
  | "inResults"
  /** After "the most": a judgement, not a figure. */
  | "opinion"
  /** One of the choices that a single item offers. */
  | "option"
  /** Opens a sentence about the thing just named. */
  | "pronoun"
  /** Limits a superlative to the things that the answer names. */
  | "ofThese"
  | "question"
  /** Narrows a superlative with no noun after it. */
  | "feature"
  /** Before a time that is itself the fact, as in "check out by 12:00". */
  | "deadline"
  /** Between a name and a superlative that ranks what is its own. */
  | "possessive"
  /** Announces a change of currency. */
  | "exchange"
  /** Before a time of day, and never before a length of time. */
  | "clock"
  /** A noun that leaves a superlative open to every sort of item. */
  | "anything"
  /** Joins two names with no space around it. */
  | "and"
  /** Heads a column that numbers the rows. */
  | "rowNumber"
  /** Digits in a set phrase. */
  | "idiom"
  /** After a number: counts items of any sort. */
  | "counter"
  /** Before the 1 of a price per unit. */
  | "per"
  /** Says that the figures nearby are rounded. */
  | "rough"
  | "concession"
  /** Discloses an assumption. */
  | "caveat";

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
