import type { Rewrite } from "../language.js";

export const rewrites: Rewrite[] = [
  ["\\b(?:no|nr)\\. ?(?=\\d)", "№"],
  ["\\bsub-(?=[\\d$€₽£])", "under "],
  ["\\bfor tonight\\b", "today for 1 night"],
  ["\\bfor tomorrow night\\b", "tomorrow for 1 night"],
  [
    "(?<!\\bin )\\ba (week|night)(?=(?:'s stay)?(?: in| at| starting| beginning)\\b)(?<!\\d[\\d,k]{0,6}(?: [a-z]{1,8})? a night)",
    "1 $1",
  ],
  ["\\b(?:nothing|none) but\\b", "only"],
  ["(?<=\\b(?:any|every|all)\\w{0,6}(?: \\w{1,15}){0,2},? )but\\b", "except"],
  [
    "\\b(for|stay|stays|staying|spend|spending|just) (?:a|the) (?:single |whole |full )?(night|week|day|month)\\b(?! (?:after|before|of))",
    "$1 1 $2",
  ],
  ["\\ba (week|day|month) (later|earlier|after(?! (?:next|tomorrow))|stay|long)\\b", "1 $1 $2"],
  // The second weekday of "Friday to Sunday, 4-6 September" is not the first date's own.
  [
    "(?<=day (?:to|through|till) [a-z]{3,6}day),? (?=(?:[a-z]{3,9} )?\\d\\d?(?: ?[-–] ?| to )\\d)",
    ", dates ",
  ],
  ["\\bweek-?long\\b", "1 week"],
  ["\\bovernight\\b(?! (?:train|bus|flight|coach|ferry))|\\ba single night\\b", "1 night"],
  ["\\bthe night of\\b", "1 night from"],
  [
    "\\b(?:a|as a|one) (?:married |young )?couple\\b(?! (?:of|days|nights|weeks|hours|more))|\\bhoneymoon\\b|\\bboth of us\\b",
    "2 adults",
  ],
  ["\\btwins\\b", "2 children"],
  [
    "(?<=\\b(?:rat(?:ed|ing)|score[ds]?|reviews?)\\b[^.,\\n]{0,30}\\d)/(?=10\\b|5\\b)|(?<=\\d)/(?=10 (?:or|and|rat|score|review|min|at least))",
    " out of ",
  ],
  ["(?<=\\d)\\+ ?-?(stars?)\\b", " $1+"],
  ["(?<=\\b(?:\\d|three|four))- (?=(?:or|to|and) )", " "],
  ["(?<=\\d) ?(?:y\\.?o\\.?|y/o)(?![a-z])", " years"],
  ["\\bunrated\\b", "0 stars"],
  ["★★★★★|⭐⭐⭐⭐⭐", "5 stars"],
  ["★★★★|⭐⭐⭐⭐", "4 stars"],
  ["★★★|⭐⭐⭐", "3 stars"],
  ["\\bsingle (room|occupancy)\\b", "$1 for 1 person"],
  ["\\b(?:double|twin) (room|occupancy)\\b", "$1 for 2 people"],
  ["\\b(?:a )?single (adult|guest|person|travell?er)\\b|\\ban (adult)\\b(?! (?:son|daughter))", "1 $1$2"],
];

export const guesses: Rewrite[] = [
  [
    "\\bin (?:an|half an|\\d\\d?|two) (?:hours?|minutes)\\b|\\bright (?:now|away)\\b|\\bthe next(?= (?:train|bus|flight)\\b)",
    "today",
  ],
  ["\\b([a-z]+day) week\\b", "a week from $1"],
  ["\\btwo ([a-z]+day)s from now\\b", "$1 after next"],
  ["\\b(?:be (?:in|at|there)|arrive)\\b(?=[^.\\n]{0,40}\\bmorning)", "the day before $&"],
  ["(?:give or take|plus or minus|±|\\+/?-) ?(?:a|one|1) day", "the day before or the day after"],
  ["\\bthe nights of ([^,.\\n]{1,16}) and [^,.\\n]{1,16}", "2 nights from $1"],
  ["\\bfor (?:that|the same) night\\b", "on that date for 1 night"],
  ["\\bnite(s?)\\b", "night$1"],

  ["\\b(?:a|one) (?:grand|thousand) and a half\\b", "1500"],
  ["\\b(grand|thousand) and a half\\b", "and a half $1"],
  ["\\bhalf a dozen\\b", "6"],
  [
    "\\b(?:the )?pair of us\\b|\\b(?:me|i|myself) ?(?:\\+|plus) ?(?:1|one)\\b|\\bwe(?:'re| are)? both\\b",
    "2 people",
  ],

  [
    "\\b(?:never|won't|don't|can't|not)\\b[^,.\\n]{0,30}\\b(?:unless(?: it'?s| it is| it has| there'?s)?|anything (?:but|except|other than))",
    "only",
  ],
  ["\\bno ([^,.\\n]{1,20}), no (?:deal|booking|go)\\b", "only $1"],
  ["\\b(?:not|n't) (?:optional|negotiable)\\b", " a must"],
  ["\\bpay(?:ing)? (?:extra|separately) for\\b", "pay extra, with"],
];
