/** Where a value stands. Offsets are UTF-16 code units of the original text; `text` is that slice. */
export type Span = { start: number; end: number; text: string };

export type Amount = {
  value: number;
  /** The place of the last written digit: 0.01 for "1,301.88", 1 for "1,302", 100 for "2.3k", 1000 for "8 тыс.". */
  precision: number;
  /** Hedged, as in "about 500", "около 500", "~500" or "約500". The hedge is outside the span. */
  approximate: boolean;
  /** Written in words or kanji, without digits. */
  spelled: boolean;
  /** The other reading of an ambiguous separator: "1,302" is 1302 or else 1.302; "1.302" is 1.302 or else 1302. */
  alternative?: { value: number; precision: number };
};

export type Unit =
  | ("mm" | "cm" | "m" | "km" | "mi" | "ft")
  | ("m2" | "km2" | "ha" | "ft2")
  | ("mg" | "g" | "kg" | "t" | "lb")
  | ("ml" | "l")
  | ("m/s" | "km/h" | "mph")
  | ("kB" | "MB" | "GB" | "TB")
  | ("°" | "°C" | "°F")
  | "star";

/** Each end of a range ("3–5 km") is a value of its own, and both carry the unit, currency and scale. */
export type NumberValue = Span &
  Amount & {
    kind: "number";
    /** A unit of measure, which the span includes. A counted noun ("3 trains", "12台") is left outside. */
    unit?: Unit;
    /** "3rd", "3-й", "третий", "3番目". */
    ordinal?: true;
    /** Follows "№" or "#", which the span includes: a name rather than a quantity. */
    label?: true;
    /** The 10 of "8.8/10" or "3 of 96". It is also read as a number of its own. */
    outOf?: number;
  };

/** `currencies` holds the ISO 4217 codes that the notation can mean, likeliest first: "¥" is JPY or CNY. */
export type MoneyValue = Span & Amount & { kind: "money"; currencies: readonly string[] };

/** `value` is in percent: 73.4 for "73,4 %", 30 for "3割", 50 for "half". `points` marks percentage points. */
export type PercentValue = Span & Amount & { kind: "percent"; points?: true };

export type DurationUnit = "ms" | "second" | "minute" | "hour" | "day" | "night" | "week" | "month" | "year";

/** "6 h 45 min" is one value: 405, in its smallest unit, "minute". A night is a day, a month 30 and a year 365. */
export type DurationValue = Span & Amount & { kind: "duration"; unit: DurationUnit; seconds: number };

/** A time of day. */
export type TimeValue = Span & {
  kind: "time";
  /** 0 to 23. */
  hour: number;
  minute: number;
  second?: number;
  /** Written as 1 to 12 with no leading zero, "pm" or the like, so it may be twelve hours later. */
  twelveHour: boolean;
  /** A UTC offset written after it ("+03:00", "Z"), in minutes. An offset is never read as a time. */
  offsetMinutes?: number;
};

/** One calendar day. Each end of a range ("1–3 September") is a value; a timestamp is a date and a time. */
export type DateValue = Span & {
  kind: "date";
  /** YYYY-MM-DD. What was not written comes from the other end of the range, or is the next occurrence. */
  iso: string;
  /** The parts that the text gives. Compare only these: "May 14" matches that day of any year. */
  written: { year?: number; month?: number; day?: number };
  /** False for 31 September; `iso` then holds the parts as written. */
  exists: boolean;
  /** Counted from today: "tomorrow", "on Friday", "через две недели". `written` is then empty. */
  relative: boolean;
  /** How far a counted date lies ahead: 14 for "in two weeks", which a sentence may count from another day. */
  daysAhead?: number;
  /** Named by its weekday alone, as in "on Friday", with nothing to say of which week. */
  anyWeek?: true;
  /** The weekday written beside the date or in place of it, right or wrong: 1 is Monday, 7 is Sunday. */
  weekday?: number;
  /** Other days that the words can mean: "03/04", "next Friday". */
  alternatives?: string[];
  range?: "start" | "end";
};

/** Several days with none singled out: "in May", "next week", "на выходных", "9月中旬". */
export type PeriodValue = Span & {
  kind: "period";
  from: string;
  to: string;
  written: { year?: number; month?: number };
};

/** Letters with digits ("749У", "SU 6184", "ORD-58213", "7f3c9ab") or a version ("2.4.1"). `key` is `codeKey(text)`. */
export type CodeValue = Span & { kind: "code"; key: string };

/** A web or e-mail address, without the punctuation or Markdown around it. */
export type LinkValue = Span & { kind: "link"; url: string };

export type Value =
  | NumberValue
  | MoneyValue
  | PercentValue
  | DurationValue
  | TimeValue
  | DateValue
  | PeriodValue
  | CodeValue
  | LinkValue;

export type ReadOptions = {
  /** YYYY-MM-DD; the local date by default. */
  today?: string | undefined;
  /** Reads "5.09", "9/5" and "the 5th" as dates without further sign of one, as suits a user's request. */
  preferDates?: boolean;
};
