import type { Cues } from "../../language.js";
import { except, notAfter, notBefore } from "../notation.js";

const NOT = "no|not|nothing";

export const amounts: Cues = {
  atMost: [
    "up to|under|below|within|at most|max\\.?|maximum( of)?|sub|<=?|≤",
    notAfter("(less|cheaper|lower) than", "no|not"),
    `(${NOT}|never|n't) ... ((more|higher|pricier|dearer|more expensive) than|over|above|exceed*|beyond)`,
    "cap(ped)?( it)?( at| of)?|(limit|ceiling)( of| is)?",
  ],
  atMostAfter: [
    "max|maximum|tops|at (the )?most|(or|and) (less|under|below|lower|cheaper|fewer)",
    "(is (my|our|the) )?(limit|cap|ceiling|budget|max)",
  ],
  atLeast: [
    "from|at least|min\\.?|minimum( of)?|starting (at|from)|>=|≥",
    `(${NOT}) ((less|lower|worse) than|below|under)`,
  ],
  atLeastAfter: "\\+|plus|minimum|min|at least|(or|and) (more|above|up|upwards?|higher|better|over)",
  below: notAfter("below|under|(less|fewer) than", NOT),
  above: [notAfter("over|above|(more|higher|better) than|beyond|past|exceed*", NOT), ">"],
  budget: "budget*|price*|cost*|spend*|pay|afford|fare|limit|cap|ceiling",
  tooDear: [
    "too (much|expensive|pricey|steep|high)|can't afford",
    "(out of|beyond|over) (my|our) (budget|range|means)",
  ],
  otherMoney: [
    "paid|spent|cost me|bought|already|last (time|year)",
    "salary|earn|discount|voucher|coupon|bonus|deposit|cashback",
    "concert|taxi|dinner|food|souvenirs?|tour|visa|gift|conference fee",
  ],
  notMoney: [
    "(bonus |air |loyalty )?(miles|points)",
    "reviews|ratings|steps|people|residents|rooms|seats|train|flight",
  ],
  comparedPrice: [
    "(cheaper|less|lower|more|more expensive|pricier|dearer|higher) than|as cheap as",
    "(same|that|this|its) (price|fare|amount|cost|budget)",
    "(under|below|beats?|undercuts?) (that|the|it)|(any|some)(thing)? cheaper",
  ],
  byAmount: [
    "(raise|increase|bump|lower|cut|up) ... by|add|another",
    notBefore("more|less|higher|lower", "than"),
  ],
  purpose: "for|on",
  perNight: "(per|a|each|every) (night|day)|/ ?(night|day|nt)|nightly|daily",
  perPerson:
    "(per|a|each) (person|head|passenger|guest|ticket|seat|adult|travell?er)|each|apiece|pp|/ ?person",
  eachWay: "each way|per (leg|direction)",
  forAll: [
    "for (both|all|everyone|everybody|the (whole )?(family|group|party))",
    notBefore("for (the )?(\\d|two|three|four|five|six)", "(night|day|week)s?"),
  ],
  inTotal: [
    "total|altogether|overall|all in|in all|combined",
    "(whole|entire|full) (stay|trip|thing|time|period|booking|week)|for (the )?(stay|trip|week)",
    `for (the |all |those |both )?${except("[^ ]{1,8}", "1 |one ")} (nights|days)`,
  ],
  rating: "rat(ed|ing|ings)|scor(e|ed|es|ing)|reviews?|reviewed",
  ratingAfter: [
    "(out of|of) (10|ten)|points",
    "(\\+ |or (more|higher|better|above) )?((in|on|from) )?((guest|review|user) )?(rated|rating|score|reviews)",
  ],
  asGood: "as good",
  stars: "stars?|star rating",
};
