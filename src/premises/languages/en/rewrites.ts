import type { Rewrite } from "../../language.js";
import { notAfter, notBefore, onlyAfter, onlyBefore, WORD } from "../notation.js";

const WEEKDAY = "[a-z]{3,6}day";

const wording: Rewrite[] = [
  ["(nothing|none) but", "only"],
  [onlyAfter("but", `(any|every|all)*( ${WORD}){0,2},?`), "except"],
  [/\b(?:no|nr)\. ?(?=\d)/, "№"],
  [/\bsub-(?=[\d$€₽£])/, "under "],
];

const lengths: Rewrite[] = [
  ["for tonight", "today for 1 night"],
  ["for tomorrow night", "tomorrow for 1 night"],
  ["the night of", "1 night from"],
  ["week-?long", "1 week"],
  [notBefore("overnight|a single night", "train*|bus*|flight*|coach*|ferry"), "1 night"],
  // "A night in Kazan", but not "in a week" or "5000 rubles a night in Kazan".
  [
    notAfter(
      onlyBefore("a (week|night)('s stay)?", "in|at|starting|beginning"),
      `in|\\d[\\d,k]{0,6}( ${WORD})?`,
    ),
    "1 $1",
  ],
  [
    notBefore(
      "(for|stay*|spend*|just|extend* ... by) (a|the)( single| whole| full)? (night|week|day|month)",
      "after|before|of",
    ),
    "$1 1 $4",
  ],
  [notBefore("a (week|day|month) (later|earlier|after|stay|long|longer)", "next|tomorrow"), "1 $1 $2"],
  ["(an extra|an additional|another) (night|day|week)", "extra 1 $2"],
  ["(\\d\\d?|one|two|three) (more|extra|additional) (nights?|days?)", "extra $1 $3"],
  // Keeps the Sunday of "Friday to Sunday, 4-6 September" from being read as the weekday of the 4th.
  [
    onlyBefore(`(${WEEKDAY} (to|through|till) ${WEEKDAY}),?`, `(${WORD} )?\\d\\d?( ?[-–] ?| to )\\d`),
    "$1, dates",
  ],
];

const people: Rewrite[] = [
  [notBefore("(a|as a|one) (married |young )?couple", "of|days|nights|weeks|hours|more"), "2 adults"],
  ["honeymoon|both of us", "2 adults"],
  ["twins", "2 children"],
  ["single (room|occupancy)", "$1 for 1 person"],
  ["(double|twin) (room|occupancy)", "$2 for 2 people"],
  ["(a )?single (adult|guest|person|travell?er)", "1 $2"],
  [notBefore("an adult", "son|daughter"), "1 adult"],
  ["(\\d\\d?) ?(y\\.?o\\.?|y/o)", "$1 years"],
];

const grades: Rewrite[] = [
  // Beside a word for a rating, "8/10" is no date.
  ["((rated|rating|score[ds]?|reviews?)[^.,\\n]{0,30}\\d)/(10|5)", "$1 out of $3"],
  [onlyBefore("(\\d)/10", "or|and|rat*|score|review*|min*|at least"), "$1 out of 10"],
  ["(\\d)\\+ ?-?(stars?)", "$1 $2+"],
  [onlyBefore("(\\d|three|four)-", "or|to|and"), "$1"],
  ["unrated", "0 stars"],
  ["[★⭐]{5}", "5 stars"],
  ["[★⭐]{4}", "4 stars"],
  ["[★⭐]{3}", "3 stars"],
];

export const rewrites = [...wording, ...lengths, ...people, ...grades];

export const guesses: Rewrite[] = [
  ["in (an|half an|\\d\\d?|two) (hours?|minutes)|right (now|away)", "today"],
  [onlyBefore("the next", "train|bus|flight"), "today"],
  [`(${WEEKDAY}) week`, "a week from $1"],
  [`two (${WEEKDAY})s from now`, "$1 after next"],
  // To be somewhere in the morning, one may leave the night before.
  [onlyBefore("be (in|at|there)|arrive", "[^.\\n]{0,40}morning"), "the day before $&"],
  ["for (that|the same) night", "on that date for 1 night"],
  ["nite(s?)", "night$1"],

  ["(a|one) (grand|thousand) and a half", "1500"],
  ["(grand|thousand) and a half", "and a half $1"],
  ["half a dozen", "6"],
  ["(the )?pair of us|(me|i|myself) ?(\\+|plus) ?(1|one)|we('re| are)? both", "2 people"],

  // Double negatives.
  ["(never|won't|don't|can't|not)[^,.\\n]{0,30} anything (but|except|other than)", "only"],
  ["(never|won't|don't|can't|not)[^,.\\n]{0,30} unless( it'?s| it is| it has| there'?s)?", "only"],
  ["(not|isn't|aren't) (optional|negotiable)", "a must"],
  ["pay(ing)? (extra|separately) for", "pay extra, with"],
];
