import type { Value } from "../../values/types.js";
import type { Range } from "../cue.js";
import { cue } from "../vocabulary.js";
import type { Wording } from "./wording.js";

export type Age = Range & { years: number };

const YOUNG = cue("child", "infant");
const AGE = cue("age");
const JOINT = cue("and");
const OLDEST_CHILD = 17;
const LEFT_OF_AGE = /^(?:[ (:,–-]|is|are|of|уже|по|почти|всего|только|будет|исполнилось)*$/;

function yearsOf(value: Value): number | undefined {
  if (value.kind === "duration" && value.unit === "year") return Math.floor(value.value);
  return value.kind === "duration" && value.unit === "month" ? Math.floor(value.value / 12) : undefined;
}

function isListed(wording: Wording, left: Range, right: Range): boolean {
  const gap = wording.between(left, right);
  return gap !== "" && /^[ ,、]*$/.test(JOINT.strip(gap));
}

function followsChild(wording: Wording, number: Range): boolean {
  const before = wording.sentenceBefore(number);
  if (AGE.closes(before)) return true;
  const noun = YOUNG.all(before).at(-1);
  // "Детей 2" and "children: 2" count them.
  const isCount =
    noun &&
    /^(?:детей|children|kids)$/.test(before.slice(noun.start, noun.end)) &&
    /^:? $/.test(before.slice(noun.end));
  const isListOfAges = /^(?:,| и| and) \d+(?! ?(?:взр|adult|[а-я]*бря))/.test(wording.sentenceAfter(number));
  return noun !== undefined && LEFT_OF_AGE.test(before.slice(noun.end)) && (!isCount || isListOfAges);
}

/** The ages in the request, in whole years. Those of adults are among them. */
export function readAges(wording: Wording): Age[] {
  const { values } = wording;
  const speaksOfChildren = YOUNG.in(wording.text);
  const years = values.map((value) => {
    const isOld = /^[ -]olds?\b/.test(wording.after(value)) || /[歳才]$/.test(value.text);
    return speaksOfChildren || isOld ? yearsOf(value) : undefined;
  });
  const bare = (value: Value | undefined): number | undefined =>
    value?.kind === "number" &&
    !value.unit &&
    !value.ordinal &&
    value.value <= OLDEST_CHILD &&
    wording.countsNothing(value)
      ? Math.floor(value.value)
      : undefined;
  const spread = (index: number, from: number): void => {
    const [value, source] = [values[index], values[from]];
    if (!value || !source || years[from] === undefined) return;
    if (from < index ? isListed(wording, source, value) : isListed(wording, value, source))
      years[index] ??= bare(value);
  };
  values.forEach((value, index) => {
    if (speaksOfChildren && followsChild(wording, value)) years[index] ??= bare(value);
    spread(index, index - 1);
  });
  for (let index = values.length - 2; index >= 0; index--) spread(index, index + 1);
  return values.flatMap(({ start, end }, index) =>
    years[index] === undefined ? [] : [{ start, end, years: years[index] }],
  );
}
