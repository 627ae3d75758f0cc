import type { Language } from "../language.js";
import { concepts } from "./en-concepts.js";

const NOT = "(?:do|does|did|would|will|wo|ca|could|should|must)(?: not|n'?t)|cannot|never";
const IS = "(?:is|are|'s|was|would be|will be)";
const IS_NOT = "(?:(?:is|are)n'?t|not|won't be)(?: really| that| very| at all| so| strictly)?";
const INDIFFERENT = `(?:${NOT}) (?:really |much )?(?:care|matter)|no preference|either way|makes no difference|whatever`;
const NOT_MORE =
  "(?:no|not|nothing|never|n't)(?: ... | )(?:more than|over|above|higher than|exceed*|beyond|pricier than|dearer than|more expensive than)";

export const en: Language = {
  concepts,
  rewrites: [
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
  ],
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
    refusal: `(?:${NOT}) (?:really |even |ever )?(?:want|need|like|require|wish|include|show|book|offer|suggest|give|put|fly|take|do|use|stand|bother|eat|be|have(?! to)|go|travel|pay for|get)|no need|no interest|not (?:interested|looking|keen|into|a fan|flying|taking|bringing)|rather not|prefer not|avoid*|hate|skip|exclude|leave out|rule out|drop|forget|remove|refuse|afraid of|scared of|sick of|tired of|(?:${NOT}) (?!forget|find|mind|know|hurt|say no|wait|care|matter|have to|need to|exceed|go (?:over|above))[a-z]{2,12}|allergic to|dislike|can't stand|done with|had enough of|steer clear of|stay away from|no use for|no point in|spare me|pass on|(?:can't|cannot) afford`,
    waiver: `${INDIFFERENT}|(?:${NOT}) (?:have|need) to|needn't|not (?:necessarily|fussed|bothered|picky|only|just|important)|no matter|regardless|whether|with or|(?:can|could) (?:do|live|go|manage) without`,
    tolerance: `(?:${NOT}) mind|(?:fine|ok|okay|happy|cool) with|open to|can live with|at a pinch|at worst|can (?:handle|put up with)|nothing against|no (?:problem|objection|issue)s? (?:with|to)|not (?:against|opposed to|afraid of)`,
    refusalAfter: `${IS_NOT} (?:needed|wanted|an option|for (?:me|us)|acceptable|ok|okay|allowed|welcome|my thing)|${IS} (?:out|a no|a deal ?breaker|unnecessary|off the table)|excluded|unnecessary|(?:${NOT}) (?:work|do|suit|interest)|no thanks|(?:${NOT}) (?!hurt|go amiss|matter|bother|care|mind|have to|need to|exceed|cost)[a-z]{2,12}|makes? me (?:sick|ill|nervous)|${IS} too (?:expensive|slow|pricey|much|cramped)|never again|${IS_NOT} (?!sold|full|delayed|cancel|too|more|over|an? (?:problem|issue)|a big|a must)[a-z]{2,12}|${IS} (?:overkill|a waste|out of the question|pointless)|(?:stays?|staying) (?:at )?home|${IS} (?:awful|terrible|horrible|a pain|a nightmare|useless|exhausting|wasted)|(?:annoy|bore|scare|exhaust|terrif)* me|sucks?|no need|${IS} (?:beyond|out of|over) (?:my|our) (?:budget|means|range)`,
    waiverAfter: `${IS_NOT} (?:necessary|required|important|essential|an? (?:must|priority|problem|issue|requirement|big deal|concern|deal ?breaker))|(?:${NOT}) (?:really )?(?:matter|bother|care)|optional|irrelevant|unimportant|no (?:problem|big deal)|or not|or without|makes no difference|no preference|either (?:way|is fine|works)|i can (?:do|live) without|(?:${IS}) (?:up to you|all the same)`,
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
      "wife|husband|spouse|partner|(?:girl|boy)?friend|fiancee?|colleague|co ?worker|boss|buddy|mate|roommate|(?:mother|father|sister|brother)(?: in law)?|mom|mum|dad|grand(?:ma|pa|mother|father)|aunt|uncle|cousin|assistant|nanny|other half|(?:adult|grown up) (?:son|daughter)",
    twoCompanions: "(?:grand)?parents|in laws",
    companions:
      "friends|colleagues|co ?workers|buddies|mates|sisters|brothers|cousins|relatives|family|others|team|assistants|partners|clients|classmates|roommates|aunts|uncles|managers",
    children:
      "children|kids|kiddos|sons|daughters|boys|girls|grand(?:children|kids)|toddlers|teens|teenagers|babies|infants",
    headcount:
      "for|(?:party|family|group|team|total) of|we(?: are|'re|'ll be| will be)|there(?: are| will be|'ll be)|sleeps|make (?:it|that)",
    alone:
      "alone|solo|(?:by|for|just) myself(?! and)|on my own|(?:just|only)(?: for)? me(?! and)|me only|for me(?! and)(?=[,.]|$| only)|i'm the only|only myself|(?:nobody|no one) else|party of one|travell?ing single",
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
    tooMuch: "too (?:much|expensive|pricey|steep|high)|can't|cannot|nothing|never|out of (?:my|our)",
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
      "(?:bed)?rooms?|cars?|bags?|suitcases?|dogs?|cats?|pets?|hotels?|options?|trains?|flights?|buses|stops?|trips?|dates?|cities|weekends?|or more|meals?|stars?",
  },
};
