import type { Cues } from "../../language.js";
import { anyOf, except, notAfter, notBefore, onlyBefore, WORD } from "../notation.js";

const DO_NOT = anyOf("(do|does|did|would|will|wo|ca|could|should|must)( not|n'?t)|cannot|never");
const IS = anyOf("is|are|'s|was|would be|will be");
const IS_NOT = anyOf("((is|are)n'?t|not|won't be)( really| that| very| at all| so| strictly)?");

/** Verbs whose negation refuses nothing: "don't forget", "wouldn't hurt", "mustn't exceed". */
const HARMLESS = "hurt|matter|care|mind|have to|need to|exceed";

export const stance: Cues = {
  without: [
    notAfter(notBefore("not", "only|just"), "why"),
    "no|non|without|w/o|neither|nor|zero|minus|sans",
    "except( for)?|excluding|other than|apart from|aside from|besides|instead of|rather than",
  ],
  sharedNegation: "(or|nor) [^ ]+( [^ ]+){0,2}",
  impossible: "impossible|unbearable|useless|no good|(i|we) (can't|cannot|won't)",
  refusal: [
    `${DO_NOT} (really|even|ever) ${except(WORD, HARMLESS)}`,
    `${DO_NOT} pay for`,
    `${DO_NOT} ${except(WORD, [HARMLESS, "forget|find|know|say no|wait|leave|go (over|above)"])}`,
    "no (need|interest|use for|point in)|rather not|prefer not",
    notBefore("no more", "than"),
    "not (interested|looking|keen|into|a fan|flying|taking|bringing)",
    "avoid*|skip|exclude|leave out|rule out|drop|forget|remove|refuse|boycott*|spare me|pass on",
    "hate|dislike|(afraid|scared|sick|tired|had enough) of|allergic to|(done|fed up) with",
    "steer clear of|stay away from|sworn off|gave up on",
  ],
  refusalAfter: [
    `${IS_NOT} (an option|for (me|us)|my thing)`,
    // Any negated adjective but those that ask after an offer: "if the direct one isn't full".
    `${IS_NOT} ${except(WORD, "(in|on|by|from) |sold|full|delayed|cancel|too|more|over|an? (problem|issue|big|must)")}`,
    `${DO_NOT} ${except(WORD, [HARMLESS, "go amiss|bother|cost"])}`,
    `${IS} (out|a no|a deal ?breaker|off the table|overkill|a waste|wasted|pointless|useless)`,
    `${IS} (too (expensive|slow|pricey|much|cramped)|(beyond|over) (my|our) (budget|means|range))`,
    `(${IS}|were) (a )?(awful|terrible|horrible|pain|nightmare|disaster|exhausting)`,
    `${IS} (of )?no (use|interest|good)`,
    "excluded|unnecessary|no thanks|no need|never again|sucks?|lost my|let me down",
    "makes? me (sick|ill|nervous)|(annoy|bore|scare|exhaust|terrif)* me",
    // A pet that stays behind, a meal taken somewhere else.
    "(stays?|staying) (at )?home|(at|in) (a |the )?(cafe|town)|elsewhere|on our own",
  ],
  likewise: "either|likewise|neither",
  waiver: [
    `${DO_NOT} (really |much )?(care|matter)|${DO_NOT} (have|need) to|needn't`,
    "no preference|either way|makes no difference|whatever|no matter|regardless|with or",
    notAfter("whether", "sure|know|check|see|ask|tell me|find out"),
    "not (necessarily|fussed|bothered|picky|only|just|important)",
    "(can|could) (do|live|go|manage) without",
  ],
  waiverAfter: [
    `${IS_NOT} (necessary|required|important|essential)`,
    `${IS_NOT} an? (must|priority|problem|issue|requirement|big deal|concern|deal ?breaker)`,
    `${DO_NOT} (really )?(matter|bother|care)`,
    `${DO_NOT} (put (me|us) off|scare|worry|faze|deter|frighten|trouble|kill)`,
    `${IS} (up to you|all the same)`,
    "optional|irrelevant|unimportant|no (problem|big deal|preference)|makes no difference",
    "or not|or without|either (way|is fine|works)|i can (do|live) without",
  ],
  tolerance: [
    `${DO_NOT} mind|(fine|ok|okay|happy|cool) with|open to|can (live with|handle|put up with)`,
    "at a pinch|at worst|nothing against|not (against|opposed to|afraid of)",
    "no (problem|objection|issue)s? (with|to)",
  ],
  approval: [
    "fine|ok|okay|alright|all right|good|cool|happy|likes?|love|welcome|allowed|accept*|toler*",
    "works?|suits?|will do|would do|bearable|manageable|doable|no (issue|bother|worries)",
    "can|could|even|any|how many|if|possible",
  ],
  wanting: [
    notAfter(
      "only|just|want|need|must|prefer|find|(show|give) me|make it",
      "not|*n't|dont|cannot|no|really|even",
    ),
    "('d|would) (like|love)|looking for|ideally|preferably",
  ],
  having: "with|has|have|including|includes",
  insisting: "only|(is|are) (a must|essential|required|needed)|preferred",
  requiring: [
    "so that|(some)?where (i|we) can|somewhere to|make sure|able to|without( any)?",
    notBefore("must", "attend|go|get|leave|arrive|travel"),
    "(has to|have to|should) (have|be)|needs? (an?|to have|to be able)",
    onlyBefore("no", `${WORD} ${WORD}s`),
  ],
  unfiltered: [
    "cheap*|afford*|(in)?expensive|sav(e|ing)|bank|fortune",
    "cent(er|re|ral)*|near*|close|quiet|clean|cos+y|good|nice|decent|comfort*",
    "fast*|quick*|in time|early|morning|evening|late|way|route|get|arrive|there",
    "stay|sleep|rest|accommodation|lodging|kids|children|luggage|baggage|bags?|preferences?|filters?",
  ],
  anyKind: "any|whatever|whichever|which|what|all",
};
