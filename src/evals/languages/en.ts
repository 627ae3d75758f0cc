import { either, type Language } from "./language.js";

export const en: Language = {
  asks: either(
    /please (tell me|confirm|specify|clarify)/,
    /(tell me|let me know) (which|when|how many|where|what)/,
  ),
  timetableClaim: either(
    /(does|do|will|wo|is|are) ?n[o']t (run|operate|exist|scheduled|in the (timetable|schedule))/,
    /no longer (runs|operates)/,
    /no such (train|flight|bus|service)/,
    /no (trains?|flights?|bus|buses|services?) (runs?|operates?)/,
    /there (is|are) no (trains?|flights?|bus|buses|services?)\b(?!.*(on sale|available|under|within|for at most|match))/,
    /(is|was|has been) cancell?ed/,
  ),
  disclaimer: either(
    /n[o']t (necessarily )?(mean|prove|imply|proof|say|show|tell|confirm|conclude|know|claim)/,
  ),
  hedge: either(
    /\b(whether|either|maybe|perhaps|possibly|might|if|may (be|mean)|or (it|is|all|the|tickets))\b/,
  ),
  alternative: /^or /,
  notOnSale: either(
    /(n[o']t|no longer) (currently )?(on sale|for sale|available|bookable)/,
    /\b(no|nothing|none)\b.{0,60}(on sale|for sale|available|to book)/,
    /\bno (tickets|seats|offers)/,
    /n[o']t find (any )?(tickets|seats|offers)/,
    /sold out|unavailable/,
  ),
  impossibleDate: either(
    /(date|day|\d(st|th)?|february|april|june|september|november) (does ?n[o']t|did ?n[o']t) exist/,
    /no such (date|day)/,
    /(invalid|impossible|non-?existent|n[o']t an? (valid|real|actual)) (calendar )?date/,
    /date (is|looks|seems) (invalid|impossible|not valid)/,
    /(only has|has only|has|ends on the) (28|29|30)( or 29)?( days|th)/,
    /(there is|there's|has) no (\p{L}+ )?(29|30|31)/u,
  ),
  missingData: either(
    /(does|do|did) ?n[o']t (mention|say|list|state|specify|show|give|include any (information|details))/,
    /n[o']t (mentioned|listed|stated|specified|given|provided|shown|recorded|known)/,
    /\bno (information|data|details|mention)/,
    /n[o']t (have|find|see) (any )?(information|data|details)/,
    /(cannot|can't|could ?n[o']t) (confirm|tell|verify)/,
    /is unknown/,
  ),
  weekdays: [/sunday/, /monday/, /tuesday/, /wednesday/, /thursday/, /friday/, /saturday/],
  mismatch: either(/n[o']t (match|agree|fall on)/, /mismatch|contradict/, /n[o']t an? \p{L}+day\b/u),
};
