import type { Cues } from "../../language.js";
import { onlyBefore } from "../notation.js";

export const grammar: Cues = {
  clauseBreak: [
    "but|though|although|however|because|since|as long as",
    onlyBefore("so", "i|we|please|just|find|no|not|nothing|any*|only|make"),
    onlyBefore("and", "i|we|it|make|no|not|don't"),
  ],
  contrast: "but|though|although",
  and: "and|plus|&",
  or: "or|nor",
  rangeWord: "to",
  copula: "is|are",
  pronoun: "i|we|(it|that)('s)?|they|them|one",
  preposition: "in|on",
  determiner: "an?|the|my|our|about|around|roughly",
  functionWord: [
    "for|in|on|at|to|from|with|without|per|under|near|between|and|or|but|plus|if|is|i|we|of us",
    "a|each|all|next|this|total|max|maximum|tops|only|please|now|tomorrow|today|tonight",
    "check*|arriv*|leav*|travel*|going|staying|flying|starting",
  ],
  filler: [
    "a|an|the|any|some|one|single|that|on|in|by|with|for|to|of|at|via|from|about",
    "is|are|be|will|would|i|we|me|us|it|[a-z]{2,12}ing",
    "really|even|also|at all|definitely|absolutely|totally|strictly|honestly|please",
    "just|still|anymore|again|this time|much|so|more|long|free|included|extra",
    "flights?|airlines?|air|train|carriage|cars?|tickets?|class|seats?",
    "rooms?|hotels?|options?|access|rates?|fares?",
  ],
};

export const dialogue: Cues = {
  correction: [
    "no(?=[,.!])|actually|instead|rather|sorry|oops|wait|meant|scratch that|correction|my mistake",
    "change*|make (it|that)|moved?|switch*|raise|lower|increase|bump",
  ],
  confirmation: [
    // A bare "yes" must be the whole message: "Yes, and is there a pool?" may answer something else.
    "(yes|yep|yeah|ok|okay|sure|right)(?=[.!]?$)",
    "((yes|yep),? )?(that('s| is) (right|correct|fine)|(all )?correct|exactly|confirmed|sounds (good|right))",
  ],
  lifting: "forget|drop|remove|ignore|lift|never mind",
  pointer: [
    "same|that|those|this|these|it|them|there|list|above|previous|earlier|before|again|more|later",
    "first|second|third|last|top|cheapest|fastest|earliest|latest|best",
  ],
  sameness: "same|similar|identical|as before|(like|as) (the|that|this)|as good as",
  sameTrip: "same (dates?|days?|nights?|time|route|city|people|guests|passengers|party)( as before)?",
  category: "class*|categor*|type|kind|cabin|mode|fare|way",
  terms: "terms|conditions|filters",
};

export const names: Cues = {
  numbering:
    "train|flight|car|carriage|coach|seats?|room|bus|route|order|terminal|gate|floor|page|number|no\\.",
  numberWord: "number|no\\.?",
  genericName: "air(lines?|ways)?|express|lines|rail(ways?)?|ltd|inc|the",
};
