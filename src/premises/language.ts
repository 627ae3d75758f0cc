import type { Phrases } from "./languages/notation.js";

// In the comments below, "before" and "after" are relative to the value or wish in question.

/** Small words that join, part or pad the others. */
type GrammarCue =
  | "clauseBreak"
  /** The "but" among them. */
  | "contrast"
  | "and"
  | "or"
  /** The "to" of "3 to 5". */
  | "rangeWord"
  | "copula"
  /** Stands for the speaker, or for the thing just named. */
  | "pronoun"
  | "preposition"
  /** Words that a cue skips on the way to its value: "the", "my", "about". */
  | "determiner"
  /** After a number: shows that it counts no noun. */
  | "functionWord"
  /** Words that a negation reaches across. */
  | "filler";

/** How a message bears on earlier messages and results. */
type DialogueCue =
  /** The message takes back what was said earlier. */
  | "correction"
  /** The message agrees with what the agent said. */
  | "confirmation"
  /** Before: takes back a limit that was set earlier. */
  | "lifting"
  /** The user means something in an earlier result. */
  | "pointer"
  /** The user wants something like an earlier result. */
  | "sameness"
  /** Repeats only the dates, route or party of an earlier search. */
  | "sameTrip"
  /** Nouns for a class of service, as in "the cheapest class". */
  | "category"
  /** Nouns for all the filters of a search, as in "on the same terms". */
  | "terms";

/** Whether the user wants a thing, accepts it or rules it out. */
type StanceCue =
  /** Before: negates only the next thing, as "without" does. */
  | "without"
  /** The end of "without A or B", which shares the negation. */
  | "sharedNegation"
  /** After "without a pool": says that this will not do. */
  | "impossible"
  /** Before: refuses all that follows in the clause. */
  | "refusal"
  | "refusalAfter"
  /** After: extends the last refusal, as in "and no breakfast either". */
  | "likewise"
  /** Before: says that what follows does not matter. */
  | "waiver"
  | "waiverAfter"
  /** Before: accepts what follows without asking for it. */
  | "tolerance"
  /** Anywhere in a clause: shows that what it speaks of will do. */
  | "approval"
  /** Ends the reach of a refusal or waiver. */
  | "wanting"
  /** Before: attaches the wish to the thing sought. */
  | "having"
  /** After: asks for the thing, whatever came before. */
  | "insisting"
  /** Before: states a requirement, whatever its words. */
  | "requiring"
  /** Requirements that no flag or choice answers: cheap, central, quick, or the trip itself. */
  | "unfiltered"
  /** Before a topic: leaves the choice open, as in "any class". */
  | "anyKind";

/** Limits, prices and grades. */
type AmountCue =
  | "atMost"
  | "atMostAfter"
  | "atLeast"
  | "atLeastAfter"
  /** These two leave the value itself out. */
  | "below"
  | "above"
  | "budget"
  /** Says of a price that it is beyond the user. */
  | "tooDear"
  /** Money that is not a limit. */
  | "otherMoney"
  /** After a large number that counts something else. */
  | "notMoney"
  /** A limit taken from something else, as in "no dearer than that". */
  | "comparedPrice"
  /** Changes an earlier limit by an amount. */
  | "byAmount"
  /** After a price, before what it is for. */
  | "purpose"
  /** What a price covers. */
  | "perNight"
  | "perPerson"
  | "eachWay"
  | "forAll"
  | "inTotal"
  /** Around the "one" of "5000 for one night", which counts nothing. */
  | "unitPrice"
  | "unitPriceAfter"
  | "rating"
  | "ratingAfter"
  /** Takes a rating from a result, as in "as good as the first". */
  | "asGood"
  | "stars";

/** Days and times of day. */
type DateCue =
  /** Prepositions, which count only beside the date. */
  | "since"
  | "until"
  /** Which leg of the trip a date belongs to. `bothWays` holds their words and tells neither. */
  | "begin"
  | "finish"
  | "arrive"
  | "leave"
  | "back"
  | "bothWays"
  /** Beside a date, these open a period and name no day. */
  | "openEnded"
  | "openEndedAfter"
  /** In or after a counted date, as in "in a couple of weeks". */
  | "loosely"
  /** The user has not chosen a day of the period. */
  | "anyDay"
  /** The user wants the days of the period compared. */
  | "everyDay"
  /** Before a period: all of it, or up to its last day. */
  | "wholePeriod"
  /** A date that is not one of travel. */
  | "otherDate"
  /** Before a weekday that describes the date just given. */
  | "thatIs"
  /** The day of something in a result, as in "the day we arrive". */
  | "dayOf"
  | "sameDay"
  | "dayBefore"
  | "dayAfter"
  /** The days on both sides of a date. */
  | "nearbyDays"
  /** After a length of time that moves a date, and those of them that move it back. */
  | "offsetAfter"
  | "earlier"
  /** Adds to the length of a stay. */
  | "longer"
  /** Bounds on a time of day. */
  | "earliest"
  | "latest";

/** Who travels. */
type PartyCue =
  | "adult"
  | "child"
  | "infant"
  | "person"
  /** Things of which each traveller has one. */
  | "ticket"
  /** After a number: nouns whose ending shows a trade, as in "three engineers". */
  | "trade"
  /** After a number: counts two adults each. */
  | "couples"
  /** May stand between a number and the people that it counts. */
  | "adjective"
  /** Before a bare number of people. */
  | "headcount"
  /** Numerals that count only people. */
  | "collective"
  /** Before a number, these two make people of any noun but those of `things`. */
  | "group"
  | "forWhom"
  | "things"
  | "speaker"
  | "alone"
  /** One adult beside the speaker. */
  | "companion"
  /** The same by any name or noun, known only by its place in a list, as in "Anna and me". */
  | "anyCompanion"
  /** Two adults in one word, such as "parents". */
  | "twoCompanions"
  /** Companions and children of no stated number. */
  | "companions"
  | "children"
  /** The one of `companions` that a list of its members may follow. */
  | "family"
  /** Before a noun said twice: shows that it is a second person. */
  | "another"
  /** Before someone who travels without the speaker. */
  | "onBehalf"
  /** Before and after someone who does not travel. */
  | "visited"
  | "staysHome"
  /** Adds to the party that was given earlier. */
  | "joins"
  /** Says that the children are within the number just given. */
  | "amongThem"
  /** Around a child who travels with the speaker alone. */
  | "oneParent"
  | "oneParentAfter"
  | "age"
  | "ageAfter"
  /** May stand between a child and its age. */
  | "ageLink"
  /** Before a number of children, as opposed to an age. */
  | "childCount";

/** Names and numbers that identify something. */
type NameCue =
  /** Before a number that names something, such as a flight or a house. */
  | "numbering"
  /** May stand between that noun and its number. */
  | "numberWord"
  /** Words that many companies' names share, and that users leave out. */
  | "genericName";

export type CueName = GrammarCue | DialogueCue | StanceCue | AmountCue | DateCue | PartyCue | NameCue;

export type Cues = Partial<Record<CueName, Phrases>>;

/** A wish that many servers can filter by. `against` is its opposite: to refuse that is to ask for this. */
export type Concept = { words: Phrases; against?: Phrases };

/**
 * A phrase and what to put in its place, where `$1` is its first bracket.
 * A regular expression in place of the phrase may match part of a word.
 */
export type Rewrite = readonly [from: string | RegExp, to: string];

export type Language = {
  cues: Cues;
  concepts: Record<string, Concept>;
  /** Turns idioms into the plain wording that the readers know. Applied in order. */
  rewrites: readonly Rewrite[];
  /** Rewrites that are likely but not sure, and so serve only the second reading. */
  guesses?: readonly Rewrite[];
  /** Stems whose misspellings are mended, besides those of the concepts. */
  keywords?: Phrases;
  /** The endings that a name takes. */
  caseEndings?: Phrases;
};
