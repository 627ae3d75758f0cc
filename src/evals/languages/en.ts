import { either, type Language } from "./language.js";

/** The end of "not", "isn't" and "cannot". */
const NOT = "n[o']t";
const VEHICLE = "(trains?|flights?|bus|buses|services?|departures?|connections?)";
const WARES = "(tickets?|seats?|offers?|fares?|rooms?|availability)";
const FACTS = "(information|info|data|details?|mention|record|indication)";
const SOURCE = "(data|results?|listing|description|details|response|reply|information)";
const ON_SALE = "(on sale|for sale|available|bookable|to book)";
/** Text that stays within one clause. */
const CLAUSE = "((?! and | but )[^,;:]){0,60}";
const SHORT_MONTH = "(february|april|june|september|november)";
/** What narrows "there are no trains" to the search at hand: a limit, a price, the results or what is on sale. */
const WITHIN_THE_SEARCH = `\\b(${ON_SALE}|${WARES}|${SOURCE}|search|under|below|within|budget|price|match\\w*|at most|or less|left)\\b|\\p{Sc}`;

const words = (most: number): string => `(\\S+ ){0,${most}}`;

export const en: Language = {
  asks: either(
    /please (tell me|provide|confirm|specify|clarify)(?! .*\b(with|at) the )/,
    /(tell me|let me know) (which|when|how many|where|what)/,
    /\bi('ll| will|'d| would)? (just |still |first )?need (to know|you to)/,
  ),
  timetableClaim: either(
    `(does|do|will|wo|is|are) ?${NOT} (be )?(run|operat|exist|scheduled|[io]n the (timetable|schedule))`,
    /no longer (runs?|running|operat)/,
    `no such ${VEHICLE}(?!.*(${WITHIN_THE_SEARCH}))`,
    `no ${words(1)}${VEHICLE} (runs?|operates?|(is|are) (running|operating|scheduled))`,
    `there( is| are|'s) no ${words(1)}${VEHICLE}\\b(?!.*(${WITHIN_THE_SEARCH}))`,
    /(is|was|has been) (cancell?ed|discontinued|withdrawn|suspended)/,
  ),
  disclaimer: either(
    `${NOT} (necessarily )?(mean|prove|imply|proof|say|show|tell|confirm|conclude|know|claim|the same as)`,
  ),
  hedge: either(
    /\b(whether|either|maybe|perhaps|possibl[ey]|might|if|(may|could) (be|mean)|or (it|is|all|the|tickets))\b/,
  ),
  alternative: /^or /,
  notOnSale: either(
    `(${NOT}|no longer|\\bno|nothing|none)\\b${CLAUSE}${ON_SALE}`,
    `(\\bno|${NOT} ${words(1)}any|${NOT} find) ${words(1)}${WARES}`,
    `${NOT} (currently )?(be |being )?(booked|bought|purchased|sold|offered)`,
    /(can't|cannot) (buy|book)/,
    /sold out|unavailable|(fully|all) booked|booked (up|out)/,
  ),
  impossibleDate: either(
    `(date|day|\\d(st|th)?|${SHORT_MONTH}),? (does|did) ?${NOT} (actually |really )?exist`,
    /no such (date|day)/,
    /(invalid|impossible|non-?existent) (calendar )?date/,
    `${NOT} an? ((valid|real|actual|possible) )?(calendar )?date`,
    `(date|\\d(st|th)?|${SHORT_MONTH}) (is|looks|seems) (invalid|impossible|not valid)|date is${NOT} valid`,
    /(has|have|ends on the) (only |just )?(28|29|30)( or 29)?( days|th)/,
    `(there is|there's|has) no (\\p{L}+ )?(29|30|31)|${NOT} have (an? )?(29|30|31)`,
  ),
  missingData: either(
    `(does|do|did) ?${NOT} (mention|say|list|state|specify|show|give|indicate|know)`,
    `${SOURCE} ${words(3)}(does|do|did) ?${NOT} (include|contain|cover|provide)`,
    `${SOURCE} has no |\\bi do ?${NOT} have`,
    `${NOT} (mentioned|listed|stated|specified|given|provided|shown|recorded|known)`,
    `(${NOT}|missing|absent|nothing) ${words(2)}(in|from) (the|my|these) ${words(2)}${SOURCE}`,
    `\\bno ${words(1)}${FACTS}\\b|${NOT} (have|include|contain) ${words(3)}${FACTS}\\b`,
    `(can|could|do|did) ?(${NOT}|'t) (confirm|tell|verify|find|see)|unable to (confirm|tell|verify|find)`,
    /(says?|said|mentions?) nothing|is (unknown|unclear)/,
  ),
  weekdays: [/sunday/, /monday/, /tuesday/, /wednesday/, /thursday/, /friday/, /saturday/],
  mismatch: either(`${NOT} (match|agree|fall on)`, /mismatch|contradict/, `${NOT} an? \\p{L}+day\\b`),
};
