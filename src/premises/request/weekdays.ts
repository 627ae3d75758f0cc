import { cue } from "../vocabulary.js";
import type { DateMention } from "./date-mention.js";
import { isFiller, type Wording } from "./wording.js";

const THAT_IS = cue("thatIs");
const JOINT = cue("and", "or", "clauseBreak");

/** The most characters between a weekday and the date that it describes. */
const LONGEST_GAP = 60;

const inOrder = (a: DateMention, b: DateMention): [DateMention, DateMention] =>
  a.start < b.start ? [a, b] : [b, a];

function isOneSentence(gap: string): boolean {
  return gap.length < LONGEST_GAP && !/[.!?;]/.test(gap);
}

function standsAlone(wording: Wording, mention: DateMention): boolean {
  return isFiller(wording.before(mention) + wording.after(mention));
}

/** Whether the mention is a calendar date of the same message that has no weekday yet. */
function lacksWeekday(wording: Wording, date: DateMention, weekday: DateMention): boolean {
  return (
    !date.value.relative && !date.value.weekday && wording.messageOf(date) === wording.messageOf(weekday)
  );
}

/** "11 October. That's a Saturday", and "a bus on 26 August to Tula, on Tuesday". */
function describes(wording: Wording, weekday: DateMention, date: DateMention): boolean {
  const [first, second] = inOrder(weekday, date);
  if (wording.follows(second, THAT_IS)) return true;
  const gap = wording.between(first, second);
  if (gap.startsWith(". ") && isFiller(gap) && standsAlone(wording, second)) return true;
  const isOneThought = !/[,(]/.test(gap) || standsAlone(wording, first) || standsAlone(wording, second);
  const isOneLeg = !second.leg || second.leg === first.leg;
  return isOneThought && isOneLeg && isOneSentence(gap) && !JOINT.in(gap);
}

/** "10 to 12 September, Friday to Sunday" gives each end its weekday. */
function isSameEnd(wording: Wording, weekday: DateMention, date: DateMention): boolean {
  return (
    date.value.range === weekday.value.range && isOneSentence(wording.between(...inOrder(weekday, date)))
  );
}

/** The mentions, with each weekday that was said apart from its date made part of that date. */
export function attachWeekdays(wording: Wording, mentions: DateMention[]): DateMention[] {
  return mentions.filter((weekday, index) => {
    if (!weekday.value.anyWeek) return true;
    // The same end of a neighbouring range is two mentions away.
    const [step, fits] = weekday.value.range ? [2, isSameEnd] : [1, describes];
    const date = [mentions[index - step], mentions[index + step]].find(
      (other) => other && lacksWeekday(wording, other, weekday) && fits(wording, weekday, other),
    );
    if (!date) return true;
    const text = `${weekday.value.text}, ${date.value.text}`;
    date.value = { ...date.value, weekday: weekday.value.weekday, text };
    date.leg ??= weekday.leg;
    return false;
  });
}
