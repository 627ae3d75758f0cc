import type { Table } from "./lexicon.js";
import type { DurationUnit, Unit } from "./types.js";

/** "night" is the small hours up to five, and the late evening after that. */
export type DayPart = "am" | "pm" | "night";

export type Stretch = { of: "week" | "weekend" | "month" | "year"; ahead: number };

/** Words with a meaning each. */
export type Tables = {
  cardinals: Table<number>;
  /** Numbers that never continue another, such as "двое". */
  loneNumbers: Table<number>;
  ordinals: Table<number>;
  /** What may follow a whole number, such as "and a half". */
  fractions: Table<number>;
  multipliers: Table<number>;
  /** Multipliers that need a number before them, such as "k". */
  shortMultipliers: Table<number>;
  /** Endings glued to digits; true for those of an ordinal. */
  endings: Table<boolean>;
  /** In percent. */
  shares: Table<number>;
  percents: Table<{ times: number; points?: true }>;
  currencies: Table<readonly string[]>;
  /** Hundredths of a currency. */
  cents: Table<readonly string[]>;
  /** Abbreviations for a thousand of a currency. */
  thousandsOf: Table<readonly string[]>;
  units: Table<Unit>;
  durationUnits: Table<DurationUnit>;
  durations: Table<readonly [number, DurationUnit]>;
  dayParts: Table<DayPart>;
  /** Minutes after midnight. */
  namedTimes: Table<number>;
  /** Minutes to add to the hour that follows, as in "quarter to". */
  hourOffsets: Table<number>;
  months: Table<number>;
  /** The first and last day of a part of a month. */
  monthParts: Table<readonly [number, number]>;
  weekdays: Table<number>;
  /** Weekday forms that are also other words, and so count only beside a date or a cue. */
  doubtfulWeekdays: Table<number>;
  /** Weeks ahead, for a word before a weekday. */
  weekdayShifts: Table<number>;
  /** Days from today. */
  namedDays: Table<number>;
  /** Month and day. */
  holidays: Table<readonly [number, number]>;
  stretches: Table<Stretch>;
  /** After a duration: 1 for "from now", -1 for "ago". */
  directions: Table<number>;
  /** The year before an era's first. */
  eras: Table<number>;
};

/** Words of one meaning. */
export type Words = Record<
  | "and"
  | "indefiniteArticle"
  | "definiteArticle"
  /** Prepositions that are spelled like a unit. */
  | "unitLikeWords"
  /** Mean minutes only after hours. */
  | "minuteMarks"
  | "timeZones"
  /** Month names that are also other words. */
  | "doubtfulMonths"
  /** Before a month. */
  | "inMonth"
  /** Before an ordinal, or at its end, these show that it can be a day of the month. */
  | "dayLeads"
  | "dayEndings"
  /** Before a number that is no day, whatever follows. */
  | "amountLeads"
  /** After a weekday: two weeks on. */
  | "afterNext"
  /** In "a week from Friday", and before it when the week is a stay. */
  | "countedFrom"
  | "lasting"
  /** Units that mean one of themselves, with no numeral. */
  | "bareUnits"
  /** The "and" of "a hundred and five". */
  | "andInNumber"
  | "or"
  | "minus"
  | "decimalPoint"
  | "hedgesBefore"
  | "hedgesAfter"
  | "labels"
  | "outOf"
  /** Nouns that show a kanji to be a number. */
  | "counters"
  /** Phrases that only look like values. */
  | "idioms"
  | "atTime"
  /** Before the minutes that are left to an hour, and after those that have passed it. */
  | "minutesShort"
  | "minutesPast"
  | "oClock"
  | "onDate"
  | "itIs"
  | "dayWords"
  | "yearWords"
  /** Between a day and its month. */
  | "of"
  | "last"
  | "ahead"
  | "rangeOpeners"
  | "rangeWords"
  /** Join a range only after an opener, as "between 3 and 5" does. */
  | "openedRangeWords"
  /** May stand between a weekday and its date. */
  | "fillers"
  /** After a number, these show that it counts no noun. */
  | "functionWords",
  string
>;

/** What the reader knows of one language. Words are in folded text: lower case, with "е" for "ё". */
export type Language = { tables: Partial<Tables>; words: Partial<Words> };
