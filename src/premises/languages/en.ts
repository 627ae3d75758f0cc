import type { Language } from "../language.js";
import { concepts } from "./en-concepts.js";
import { guesses, rewrites } from "./en-rewrites.js";

const NOT = "(?:do|does|did|would|will|wo|ca|could|should|must)(?: not|n'?t)|cannot|never";
const IS = "(?:is|are|'s|was|would be|will be)";
const IS_NOT = "(?:(?:is|are)n'?t|not|won't be)(?: really| that| very| at all| so| strictly)?";
const INDIFFERENT = `(?:${NOT}) (?:really |much )?(?:care|matter)|no preference|either way|makes no difference|whatever`;
const NOT_MORE =
  "(?:no|not|nothing|never|n't)(?: ... | )(?:more than|over|above|higher than|exceed*|beyond|pricier than|dearer than|more expensive than)";
const KEYWORDS =
  "january february august september october november december monday tuesday wednesday thursday friday saturday sunday tomorrow tonight thousand hundred rubles adults children people guests passengers rating nights layover business inclusive cancel";

export const en: Language = {
  concepts,
  rewrites,
  guesses,
  keywords: KEYWORDS,
  cues: {
    clauseBreak:
      "but|though|although|however|because|since|as long as|so(?= (?:i|we|please|just|find|no|any|only|make))|and(?= (?:i|we|it|make|no|not|don't)\\b)",
    correction:
      "no(?=[,.!])|actually|instead|rather|sorry|oops|wait|meant|change*|make (?:it|that)|mov(?:e|ed)|switch*|scratch that|correction|my mistake|raise|lower|increase|bump",
    confirmation:
      "(?:yes|yep|yeah|ok|okay|sure|right)(?=[.!]?$)|(?:yes,? |yep,? )?(?:that(?:'s| is) (?:right|correct|fine)|correct|exactly|confirmed|sounds (?:good|right)|all correct)",
    pointer:
      "same|that|those|this|these|it|them|first|second|third|last|top|cheapest|fastest|earliest|latest|best|list|above|previous|earlier|before|again|more|later|there",
    sameness: "same|similar|as before|like (?:the|that|this)|as (?:the|that|this)|as good as|identical",
    category: "class*|categor*|type|kind|cabin|mode|fare|way",

    without:
      "no|not(?! only| just)|non|without|w/o|except(?: for)?|excluding|other than|apart from|aside from|besides|instead of|rather than|neither|nor|zero|minus|sans",
    refusal: `(?:${NOT}) (?:really |even |ever )?(?:want|need|like|require|wish|include|show|book|offer|suggest|give|put|fly|take|do|use|stand|bother|eat|be|have(?! to)|go|travel|pay for|get)|no need|no interest|not (?:interested|looking|keen|into|a fan|flying|taking|bringing)|rather not|prefer not|avoid*|hate|skip|exclude|leave out|rule out|drop|forget|remove|refuse|afraid of|scared of|sick of|tired of|(?:${NOT}) (?!forget|find|mind|know|hurt|say no|wait|care|matter|have to|need to|exceed|go (?:over|above))[a-z]{2,12}|allergic to|dislike|can't stand|done with|had enough of|steer clear of|stay away from|no use for|no point in|spare me|pass on|(?:can't|cannot) afford|sworn off|boycott*|fed up with|gave up on|can't face|no more(?! than)`,
    waiver: `${INDIFFERENT}|(?:${NOT}) (?:have|need) to|needn't|not (?:necessarily|fussed|bothered|picky|only|just|important)|no matter|regardless|whether|with or|(?:can|could) (?:do|live|go|manage) without`,
    tolerance: `(?:${NOT}) mind|(?:fine|ok|okay|happy|cool) with|open to|can live with|at a pinch|at worst|can (?:handle|put up with)|nothing against|no (?:problem|objection|issue)s? (?:with|to)|not (?:against|opposed to|afraid of)`,
    refusalAfter: `${IS_NOT} (?:needed|wanted|an option|for (?:me|us)|acceptable|ok|okay|allowed|welcome|my thing)|${IS} (?:out|a no|a deal ?breaker|unnecessary|off the table)|excluded|unnecessary|(?:${NOT}) (?:work|do|suit|interest)|no thanks|(?:${NOT}) (?!hurt|go amiss|matter|bother|care|mind|have to|need to|exceed|cost)[a-z]{2,12}|makes? me (?:sick|ill|nervous)|${IS} too (?:expensive|slow|pricey|much|cramped)|never again|${IS_NOT} (?!(?:in|on|by|from) |sold|full|delayed|cancel|too|more|over|an? (?:problem|issue)|a big|a must)[a-z]{2,12}|${IS} (?:overkill|a waste|out of the question|pointless)|(?:stays?|staying) (?:at )?home|${IS} (?:awful|terrible|horrible|a pain|a nightmare|useless|exhausting|wasted)|(?:annoy|bore|scare|exhaust|terrif)* me|sucks?|no need|${IS} (?:beyond|out of|over) (?:my|our) (?:budget|means|range)|(?:was|were) (?:a )?(?:disaster|nightmare|awful|terrible|horrible)|lost my|let me down|(?:at|in) (?:a |the )?(?:cafe|town)|elsewhere|on our own|${IS} (?:of )?no (?:use|interest|good)`,
    waiverAfter: `${IS_NOT} (?:necessary|required|important|essential|an? (?:must|priority|problem|issue|requirement|big deal|concern|deal ?breaker))|(?:${NOT}) (?:really )?(?:matter|bother|care)|optional|irrelevant|unimportant|no (?:problem|big deal)|or not|or without|makes no difference|no preference|either (?:way|is fine|works)|i can (?:do|live) without|(?:${IS}) (?:up to you|all the same)|(?:${NOT}) (?:put (?:me|us) off|scare|worry|faze|deter|frighten|trouble|kill)`,
    wanting:
      "(?<!(?:not|n't|dont|no|really|even) )(?:only|just|want|need|must|prefer|find|show me|give me|make it)|(?:'d|would) (?:like|love)|looking for|ideally|preferably",
    having: "with|has|have|including|includes",
    filler:
      "a|an|the|any|some|on|in|by|with|for|to|of|at|via|from|is|are|be|will|would|really|even|also|at all|definitely|absolutely|totally|strictly|please|i|we|me|us|it|more|long|free|included|flights?|airlines?|air|tickets?|class|cars?|seats?|rooms?|hotels?|options?|access|flying|having|taking|one|single|train|carriage|[a-z]{2,12}ing|rates?|fares?|extra|honestly|just|still|anymore|again|this time|that|much|about|so",
    sharedNegation: "(?:or|nor) [^ ]+(?: [^ ]+){0,2}",
    and: "and|plus|&",
    or: "or|nor",

    atMost: `up to|under|below|within|at most|max\\.?|maximum(?: of)?|(?<!no |not )(?:less|cheaper|lower) than|${NOT_MORE}|cap(?:ped)?(?: it)?(?: at| of)?|limit(?: of| is)?|ceiling(?: of| is)?|sub|<=?|≤`,
    atMostAfter:
      "max|maximum|tops|at (?:the )?most|(?:or|and) (?:less|under|below|lower|cheaper|fewer)|(?:is (?:my|our|the) )?(?:limit|cap|ceiling|budget|max)",
    atLeast:
      "from|at least|min\\.?|minimum(?: of)?|(?:no|not|nothing) (?:less than|lower than|worse than|below|under)|starting (?:at|from)|>=|≥",
    atLeastAfter: "\\+|plus|minimum|min|at least|(?:or|and) (?:more|above|up|upwards?|higher|better|over)",
    functionWord:
      "for|in|on|at|to|from|and|or|but|with|without|per|a|each|total|max|maximum|tops|please|if|is|all|under|near|next|this|tomorrow|today|tonight|check*|arriv*|leav*|travel*|going|staying|flying|starting|between|plus|only|now|i|we|of us",

    begin: "start|check(?:ing|s)? ?in|outbound|there",
    finish: "check(?:ing|s)? ?out|ending",
    arrive: "arriv*|land*|get(?:ting)? (?:in|there)",
    leave: "leav*|depart*|fly(?:ing)? out",
    back: "back|return*|home|inbound",
    openEnded:
      "(?<!on or |day |days |night |week |weeks )(?:after|before)|between|no (?:earlier|later) than|week of",
    anyDay:
      "any ?(?:day|date|time)|some ?(?:time|day|where between)|whichever day|flexible|one of (?:the|those) days|whenever|(?:haven't|not) decided|not sure (?:which|what|when)",
    otherDate:
      "born|bought|paid|booked on|payday|passport|last time|went|flew|busy|(?:can't|cannot) (?:do|make|go|travel)|(?:doesn't|won't) work|(?:i )?(?:found out|reali[sz]ed|learned|remembered)",
    thatIs: "(?:that|it|which|this)(?:'s| is| will be| should be| falls on)(?: a| on a)?",
    sameDay: "same (?:day|evening|night|date)|day (?:trip|return)|that (?:evening|night)",
    dayBefore: "(?:day|night|evening) (?:before|earlier|prior)|previous day|eve of",
    dayAfter: "(?:next|following) (?:day|morning)|(?:day|morning) (?:after|later)",
    earliest: "(?<!not )after|(?:no|not) (?:earlier than|before)|from|(?<!no |not )later than|past",
    latest: "(?<!not )before|by|until|till|(?:no|not) (?:later than|after)|(?<!no |not )earlier than",

    adult: "adults?|grown ?ups?",
    child:
      "child|children|kids?|kiddos?|sons?|daughters?|toddlers?|teen*|boys?|girls?|grand(?:son|daughter|child|kid)*|nephews?|nieces?|little ones?|minors?",
    infant: "infants?|bab(?:y|ies)(?: (?:boy|girl|son|daughter))?|newborns?|lap child",
    person:
      "people|persons?|ppl|pax|guests?|passengers?|travell?ers?|of us|students?|seniors?|employees?|occupants?|men|women|ladies|guys|folks|tourists?|visitors?|participants?",
    ticket: "tickets?|seats?|berths?|beds?|places?|fares?",
    companion:
      "wife|husband|spouse|partner|(?:girl|boy)?friend|fiancee?|colleague|co ?worker|boss|buddy|mate|roommate|(?:mother|father|sister|brother)(?: in law)?|mom|mum|dad|grand(?:ma|pa|mother|father)|aunt|uncle|cousin|assistant|nanny|other half|(?:adult|grown up) (?:son|daughter)|gf|bf|missus|hubby|better half|significant other|companion|bestie",
    twoCompanions: "(?:grand)?parents|in laws",
    companions:
      "friends|colleagues|co ?workers|buddies|mates|sisters|brothers|cousins|relatives|family|others|team|assistants|partners|clients|classmates|roommates|aunts|uncles|managers",
    children:
      "children|kids|kiddos|sons|daughters|boys|girls|grand(?:children|kids)|toddlers|teens|teenagers|babies|infants",
    headcount:
      "for|(?:party|family|group|team|total) of|we(?: are|'re|'ll be| will be)|there(?: are| will be|'ll be)|sleeps|make (?:it|that)",
    alone:
      "alone|solo|(?:by|for|just) myself(?! and)|on my own|(?:just|only)(?: for)? me(?! and)|me only|for me(?! and)(?=[,.]|$| only)|i'm the only|only myself|(?:nobody|no one) else|party of one|travell?ing single|(?:nobody|no one)(?:'s| is| will be)? (?:joining|coming|with me)|unaccompanied|all by myself|on my (?:lonesome|tod)",
    speaker: "i|me|we|us|myself|i'm|we're",
    onBehalf: "for(?: my| our| a)?|sending(?: my)?",
    visited:
      "(?:visit*|see*|meet*(?: with)?|to|at|from|without|join*|surprise|near)(?: my| our| a| the| an old)?",
    staysHome:
      "'s (?:wedding|birthday|place|house|party|graduation|advice)|(?:is |are )?stay(?:s|ing)? (?:at )?(?:home|behind)|(?:is|are)(?:n't| not) (?:coming|going|travel*)|(?:can't|won't) (?:come|make|go|be)|lives?|recommended|said|told|suggested|friendly|pool|club|rooms?|'s? (?:pool|club|menu)",
    joins: "also|too|as well|join*|plus|add*|another|more|coming (?:along|with)",
    age: "aged?|ages|(?:who|he|she|they|one|other|eldest|oldest|youngest)(?: is| are|'s|'re)|turning|turns",

    budget: "budget*|price*|cost*|spend*|pay|afford|fare|limit|cap|ceiling",
    otherMoney:
      "paid|spent|cost me|bought|already|last (?:time|year)|salary|earn|discount|voucher|coupon|bonus|deposit|cashback|concert|taxi|dinner|food|souvenirs?|tour|visa|gift|conference fee",
    comparedPrice:
      "(?:cheaper|less|lower|more|more expensive|pricier|dearer|higher) than|(?:same|that|this|its) (?:price|fare|amount|cost|budget)|as cheap as|(?:under|below|beats?|undercuts?) (?:that|the|it)|(?:any|some)(?:thing)? cheaper",
    perNight: "(?:per|a|each|every) (?:night|day)|/ ?(?:night|day|nt)|nightly|daily",
    perPerson:
      "(?:per|a|each) (?:person|head|passenger|guest|ticket|seat|adult|travell?er)|each|apiece|pp|/ ?person",
    forAll:
      "for (?:both|all|everyone|everybody|the (?:whole )?(?:family|group|party)|(?:the )?(?:\\d|two|three|four|five|six)(?! (?:night|day|week)))",
    inTotal:
      "total|altogether|overall|all in|in all|combined|(?:whole|entire|full) (?:stay|trip|thing|time|period|booking|week)|for (?:the )?(?:stay|trip|week)|for (?:both|all)(?: [a-z\\d]+)? nights|for(?: the| all| those)? (?!1 |one )[^ ]{1,8} (?:nights|days)",
    rating: "rat(?:ed|ing|ings)|scor(?:e|ed|es|ing)|reviews?|reviewed",
    ratingAfter:
      "(?:out of|of) (?:10|ten)|points|(?:\\+ |or (?:more|higher|better|above) )?(?:(?:in|on|from) )?(?:guest |review |user )?(?:rat(?:ed|ing)|score|reviews)",
    stars: "stars?|star rating",
    numbering:
      "(?:train|flight|car|carriage|coach|seats?|room|bus|route|order|terminal|gate|floor|page|number|no\\.)",
    terms: "terms|conditions|filters",
    asGood: "as good",
    determiner: "an?|the|my|our|about|around|roughly",
    rangeWord: "to",
    copula: "is|are",
    purpose: "for|on",
    below: "(?<!no |not |nothing )(?:below|under|less than|fewer than)",
    above: "(?<!no |not |nothing )(?:over|above|more than|higher than|better than|beyond|past|exceed*)|>",
    since: "from|starting|beginning|(?<!check |checking |fly |flying )out",
    until: "to|until|till|til|through|thru",
    bothWays:
      "(?:there|out) and back|return (?:ticket|trip|fare)s?|(?<=(?:a|need|book|find) )return flights?",
    offsetAfter: "earlier|later|before|after|prior|sooner",
    earlier: "earlier|before|prior|sooner",
    another: "his|her|another|other",
    family: "family",
    couples: "couples",
    adjective:
      "of|young|small|little|older|younger|close|good|other|more|paying|full|fare|train|plane|bus|flight|air|economy|business|first|second|class|one|way|return|round|trip|cheap*|adjacent|adjoining|lower|upper|window|lap|teenage|sleeper|compartment|standard|free|work",
    amongThem: "including|of (?:them|whom|us)|counting|me",
    oneParent:
      "(?:(?:i|me|myself|i'm)(?: [a-z']{2,11}){0,2}|travell?ing|flying|going)(?<!we (?:are )?[a-z]{2,11}|we're [a-z]{2,11}) (?:with|and|plus|\\+)(?: my| a| an| one| two| three)(?: [a-z\\d-]{1,12}){0,3}",
    oneParentAfter: "(?:old )?and (?:i|me)",
    ageAfter: "olds?",
    ageLink: "is|are|of|just|only|nearly|almost",
    childCount: "(?:children|kids|infants)(?! are)",
    unitPrice: "(?:\\d|rub*|roubles|euros?) (?:per|for)(?= (?:1|one) (?:night|person))",
    ratedAt: "rated at",
    numberWord: "number|no\\.?",
    genericName: "air(?:lines?|ways)?|express|lines|rail(?:ways?)?|ltd|inc|the",
    caseEnding: "'s",
    loosely: "couple|or so",
    dayOf:
      "arrival|arrives?|(?:check ?(?:in|out)|departure) (?:day|date)|(?:day|night|date|when) (?:i|we|of|it|the|that)|(?:those|these|that) dates?|to match",
    likewise: "either|likewise|neither",
    notMoney:
      "(?:bonus |air |loyalty )?(?:miles|points)|reviews|ratings|steps|people|residents|rooms|seats|train|flight",
    preposition: "in|on",
    insisting: "only|(?:is|are) (?:a must|essential|required|needed)|preferred",
    forWhom: "for",
    things:
      "(?:bed)?rooms?|cars?|bags?|suitcases?|dogs?|cats?|pets?|hotels?|options?|trains?|flights?|buses|stops?|trips?|dates?|cities|weekends?|or more|meals?|stars?|luggage|baggage|bikes?|laptops?|layovers?|changes?",
    approval:
      "fine|ok|okay|alright|all right|accept*|allowed|welcome|good|cool|works?|suits?|will do|would do|can|could|happy|even|any|how many|if|possible|toler*|bearable|manageable|doable|no (?:issue|bother|worries)|likes?|love",
    impossible: "impossible|unbearable|useless|no good|(?:i|we) (?:can't|cannot|won't)",
    lifting: "forget|drop|remove|ignore|lift|never mind",
    wholePeriod: "all(?: of)?|(?:whole|entire|rest)(?: month)?(?: of)?|until|till|through",
    longer: "extend*|longer|extra",
    tooDear:
      "too (?:much|expensive|pricey|steep|high)|(?:out of|beyond|over) (?:my|our) (?:budget|range|means)|can't afford",
    eachWay: "each way|per (?:leg|direction)",
    byAmount: "(?:raise|increase|bump|lower|cut|up) ... by|add|another|(?:more|less|higher|lower)(?! than)",
    trade:
      "(?!transfer|layover|stopover|floor|corridor|elevator|restaurant|shower|dinner|stroller|scooter|number|met)[a-z]{3,14}(?:er|or|ist|ant|ent|ian)s",
    anyCompanion:
      "(?<=(?<![a-z])(?:me|myself) and (?:my |the )?)(?!my |the )[a-z]{2,15}(?=[,.]|$| (?:are|will|need|want|in|on|from|to|for) )|(?:(?<=my )[a-z]{2,15}|(?<=(?:^|[.,:\\n] ?|for ))[a-z]{3,15})(?= and (?:me|myself|i(?= (?:are|will|need|want|would)|[,.]|$))(?![a-z']))",
    group: "we(?: are|'re)|(?:party|group|team|family|crew)(?: of)?",
    requiring:
      "so that|(?:some)?where (?:i|we) can|somewhere to|must|ha(?:s|ve) to (?:have|be)|needs? (?:an?|to have|to be able)|should (?:have|be)|make sure|able to|without(?: any)?|no(?= [a-z]+ [a-z]+s(?![a-z]))",
    unfiltered:
      "cheap*|afford*|(?:in)?expensive|sav(?:e|ing)|cent(?:er|re|ral)*|near*|close|quiet|clean|cos+y|fast*|quick*|good|nice|decent|comfort*|stay|sleep|rest|accommodation|lodging|way|route|get|arrive|there|in time|early|morning|evening|late|kids|children|bank|fortune|preferences?|filters?",
    anyKind: "any|whatever|whichever|which|what|all",
  },
};
