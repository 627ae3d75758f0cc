import type { Value } from "../../values/types.js";
import type { Range } from "../cue.js";
import { cue } from "../vocabulary.js";
import { isCount, type Wording, wordCount } from "./wording.js";

export type Age = Range & { years: number };

const YOUNG = cue("child", "infant");
const AGE = cue("age");
const AGE_AFTER = cue("ageAfter");
const AGE_LINK = cue("ageLink");
const CHILD_COUNT = cue("childCount");

export const ADULT_AGE = 18;

function yearsOf(value: Value): number | undefined {
  if (value.kind !== "duration") return undefined;
  if (value.unit === "month") return Math.floor(value.value / 12);
  return value.unit === "year" ? Math.floor(value.value) : undefined;
}

function bareAge(wording: Wording, value: Value | undefined): number | undefined {
  const isAge = isCount(value) && value.value < ADULT_AGE && wording.countsNothing(value);
  return isAge ? Math.floor(value.value) : undefined;
}

/** "My son is 7" and "kids (5 and 9)", but not "children: 2". */
function followsChild(wording: Wording, number: Range, next: Value | undefined): boolean {
  const before = wording.sentenceBefore(number);
  if (AGE.closes(before) || AGE.closes(AGE_LINK.strip(before))) return true;
  const noun = YOUNG.all(before).at(-1);
  if (!noun || wordCount(AGE_LINK.strip(before.slice(noun.end))) > 0) return false;
  const opensList =
    next !== undefined &&
    wording.areListed(number, next) &&
    (yearsOf(next) ?? bareAge(wording, next)) !== undefined;
  return opensList || !CHILD_COUNT.closes(before);
}

/** The ages in the request, in whole years. Those of adults are among them. */
export function readAges(wording: Wording): Age[] {
  const { values } = wording;
  const speaksOfChildren = YOUNG.in(wording.text);
  const years = values.map((value, index) => {
    if (value.kind === "duration")
      return speaksOfChildren || wording.precedes(value, AGE_AFTER) ? yearsOf(value) : undefined;
    const bare = speaksOfChildren ? bareAge(wording, value) : undefined;
    return bare !== undefined && followsChild(wording, value, values[index + 1]) ? bare : undefined;
  });
  // In "3, 7 and 10 years" one age makes ages of its neighbours.
  const spread = (from: number, to: number): void => {
    const [left, right] = [values[Math.min(from, to)], values[Math.max(from, to)]];
    if (years[from] !== undefined && left && right && wording.areListed(left, right)) {
      years[to] ??= bareAge(wording, values[to]);
    }
  };
  for (let index = 1; index < values.length; index++) spread(index - 1, index);
  for (let index = values.length - 1; index > 0; index--) spread(index, index - 1);
  return values.flatMap(({ start, end }, index) =>
    years[index] === undefined ? [] : [{ start, end, years: years[index] }],
  );
}
