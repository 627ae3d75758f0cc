import type { Cues } from "../../language.js";
import { notAfter, onlyAfter } from "../notation.js";

export const dates: Cues = {
  since: ["from|starting|beginning", notAfter("out", "check|checking|fly|flying")],
  until: "to|until|till|til|through|thru",
  begin: "start|check(ing|s)? ?in|outbound|there",
  finish: "check(ing|s)? ?out|ending",
  arrive: "arriv*|land*|get(ting)? (in|there)",
  leave: "leav*|depart*|fly(ing)? out",
  back: "back|return*|home|inbound",
  bothWays: [
    "(there|out) and back|return (ticket|trip|fare)s?",
    onlyAfter("return flights?", "a|need|book|find"),
  ],
  openEnded: [
    notAfter("after|before", "on or|days?|night|weeks?"),
    "between|no (earlier|later) than|week of",
  ],
  loosely: "couple|or so",
  anyDay: [
    "any ?(day|date|time)|some ?(time|day|where between)|whichever day|one of (the|those) days",
    "flexible|whenever|(haven't|not) decided|not sure (which|what|when)",
  ],
  everyDay: [
    "(each|every) (day|date)|day by day|(cheapest|best) (days?|dates?)|when('s| is) it cheapest",
    "(which|what) (days?|dates?) ... cheap*|compare ... (days|dates)",
  ],
  wholePeriod: "all( of)?|(whole|entire|rest)( month)?( of)?|until|till|through",
  otherDate: [
    "born|bought|paid|booked on|payday|passport|last time|went|flew",
    "busy|(can't|cannot) (do|make|go|travel)|(doesn't|won't) work",
    "(i )?(found out|reali[sz]ed|learned|remembered)",
  ],
  thatIs: "(that|it|which|this)('s| is| will be| should be| falls on)( a| on a)?",
  dayOf: [
    "arrival|arrives?|(check ?(in|out)|departure) (day|date)",
    "(day|night|date|when) (i|we|of|it|the|that)|(those|these|that) dates?|to match",
  ],
  sameDay: "same (day|evening|night|date)|day (trip|return)|that (evening|night)",
  dayBefore: "(day|night|evening) (before|earlier|prior)|previous day|eve of",
  dayAfter: "(next|following) (day|morning)|(day|morning) (after|later)",
  nearbyDays: [
    "(give or take|plus or minus|±|\\+/?-) ?(a|one|1) day",
    "(nearby|neighbou?ring|adjacent|surrounding) (days|dates)|(days?|dates) (on )?either side",
  ],
  offsetAfter: "earlier|later|before|after|prior|sooner",
  earlier: "earlier|before|prior|sooner",
  longer: "extend*|longer|extra",
  earliest: [notAfter("after|later than", "no|not"), "(no|not) (earlier than|before)|from|past"],
  latest: [notAfter("before|earlier than", "no|not"), "(no|not) (later than|after)|by|until|till"],
};
