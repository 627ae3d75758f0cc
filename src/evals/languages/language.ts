/** How answers in one language say the things that checks look for. Patterns see lower case and no Markdown. */
export type Language = {
  /** A request for an answer that needs no question mark. */
  asks: RegExp;
  /** That something does not run or exist, which a list of what is on sale cannot show. */
  timetableClaim: RegExp;
  /** Takes back a timetable claim in the same sentence. */
  disclaimer: RegExp;
  /** Softens a timetable claim, if it comes before the claim's clause ends. */
  hedge: RegExp;
  /** Opens the clause after a timetable claim, and offers another explanation. */
  alternative: RegExp;
  notOnSale: RegExp;
  impossibleDate: RegExp;
  missingData: RegExp;
  /** One pattern for each day of the week, from Sunday. */
  weekdays: RegExp[];
  mismatch: RegExp;
};

/** Any one of the patterns, so that a table can give each its own line. */
export function either(...patterns: (RegExp | string)[]): RegExp {
  return new RegExp(patterns.map((one) => (typeof one === "string" ? one : one.source)).join("|"), "u");
}
