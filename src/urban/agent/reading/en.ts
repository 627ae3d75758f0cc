import { type Cues, list } from "./cues.js";

/** As in "a 600-seat school". */
const SIZE = "-(seat|place|bed|pupil) (?!budget|cap|limit|quota)";

export const en: Cues = {
  plainly: {
    "(a )?quarter[- ](of an )?hour$": "15 minutes",
    "(a )?half[- ](an[- ])?hour$": "30 minutes",
    "half a dozen$": "6",
    "a pair of$": "2",
    "units of (?<service>(\\w+ ){1,2})capacity": "$<service>places",
    [`an?(?= \\d+${SIZE})`]: "one",
    // Or "2 600-seat schools" would be 2,600.
    [`(?<count>\\d+)(?= \\d+${SIZE})`]: "$<count> new",
    "per (1,?000|thousand) (residents|people|inhabitants)": "",
    "(clos|remov|eliminat|plug|fill|bridg)~ … (gap|shortfall|deficit|shortage|queue|waiting list)s?$": "fix",
    "(don't|do not|not|without) (clos|shut|demolish|remov)~": "",
    "(what time|when) (does|do) … (close|shut|open)$": "opening hours",
  },
  beyond: {
    environment: list(`
      temperature; weather; climat; (how|is it) (hot|warm|cold); (hott|warm|cold)est; heat$; degrees; celsius; humid
      rain$; rainfall; snow; precipitation; wind(y|iest)?$(?! (up|down)); air (quality|pollut); pollut; smog; emission; nois[ey]; flood; soil
      elevation; earthquake; radiation; trees?$; sunlight`),
    districts: list(`
      admin~ … (district|area|unit|division|region|boundar|zone|ward); municipalit; municipal (district|area|unit)
      (by|per|each|every|across|between|among|compare)( the)?( city'?s?)? (district|borough|ward|raion|okrug|postcode|zip)
      (break|split|group|divide|tabulat|count|aggregat)~ … (districts?|wards?)$
      (district|borough|ward)[- ](by|level|wise); which (borough|ward|raion); boroughs; \\w+sk(y|iy|ii) (district|raion)
      municipal wards?$; (each of|spread) … (districts|wards); (district|ward) (breakdown|totals)`),
    society: list(`
      crime; safe(ty|st)?$(?! to); income; salar; wage; poverty; unemploy; jobs$; ethnic; religio~ of; birth ?rate; mortality; life expectancy
      age (structure|group|distribution); average age; how old; elderly; pensioner; retiree; vot(e|er|ing); election
      disease; illness; happ(y|iest|iness)`),
    money: list(`
      prices?$; rents?$; rental; how much … cost; (what|estimate) … costs?$; costs? of; (land|property) values?; tax
      revenue; profit; cheapest; expensive`),
    traffic: list("traffic; congestion; accidents?$; crash; timetable; ridership; commuters"),
    utilities: list(`
      sew(er|age); drain; water (supply|main|pressure|consumption|use); electric; power (grid|line|suppl); energy
      heating; gas (suppl|main|pipe); internet; broadband; mobile (signal|coverage); waste$; garbage; rubbish`),
    quality: list(`
      exams?$; test scores?; ratings?$; rated$; reviews$; teachers?$; meals; doctors$; staff; opening hours; address(es)? of; phone; quality of; (water|road|teaching|housing) quality
      (good|best|worst) (school|restaurant|cafe|hospital)s?$(?! (site|location|provision|coverage|access|short|deficit|gap))`),
    history: list(`
      last (year|decade); years ago; since (19|20)\\d\\d; (was|were) … built; year of construction; trend; who (built|designed|founded); histor(y|ical)$
      (forecast|predict) … population; over the (last|past)`),
  },
  closure: list(`
    clos(e[sd]?|ing)$(?! (to|by|enough|together|at hand)$)(?<!(are|is|live|lives|how|not|so|too) close)
    closure; shut; (for|under) (repair|renovation|refurbish); demoli; (knock|tear|torn|pull|burn)~ down; decommission; remov; mothball; abolish; get rid of
    (switch|turn)~ off; out of (service|use|action|operation|business); (stop|ceas)~ (to )?(operat|work|function|exist); disappear; (tak|took)~ … (away|offline|out)$
    eliminat; liquidat; delet; scrap; axe[ds]?$; discontinu; suspend; condemn; evacuat; destro; bulldoz; raz(e|ing); collaps
    burn(s|ed|t)$; bankrupt; go(es|ing)? (bust|dark|offline); w(i|ou)nd~ (up|down); merg(e|ing); phas~ out; zero (out|capacity)`),
  loss: list(`
    los(e|es|t|ing|s)$; without (the|its|one); no longer (had|has|there|exist|operat|availab|open|work|run); gone$; vanish; had no$; drop the; (go|goes|went) away
    unavailable; unusable; fail(s|ed|ure)$; outage; exclud; (one|a) (fewer|less); stress[- ]test; resilien; indispensab`),
  growth: list(`
    (new|more|extra|additional|incoming|future|another) (residents|people|inhabitants|population|citizens|dwellers)
    newcomers; population … (grow|grew|ris|rose|increas|boom|jump|swell); (grow|grew|increas|rais)~ … population; influx
    (mov|settl)~ (in|into|to|out|on)$; resettl; (new|housing|residential) (estate|development|suburb|neighbou?rhood|flats|homes|housing|apartments)
    hous(e|ing) \\d; (housing|homes|flats|apartments) for; (city|town) (grow|grew|expand|gain); arriv; accommodat; absorb
    (city|town) … (bigger|larger); satellite; greenfield; densif; (urban|city|town) (extension|expansion|growth); migra`),
  poorConnection: list(`
    (poor|bad|weak|ill|least|worst|less|barely|not well)~[- ](connect|link|accessib|integrat); isolat; cut[- ]off
    (poor|bad|weak|low|worst|limited|lack|little)~ … (connect|links?$|transport|transit$|accessibility|mobility|roads|for travel)
    (travel|trips?|journeys?) (is|are) (slow|long); of nowhere; disconnect; connectivity
    (transport|transit|accessibility|connections?|links) … (poor|bad|weak|low)$; (hard|difficult|awkward|slow)~[- ]to[- ](reach|get); enclave; stranded; overstat; on paper; nominal; formally; technically; officially; in theory
    (yet|but|(al)?though|despite|while|even if)$ … (remote|far|accessib|long|ages|slow|travel|transport|trip|journey|commut|getting)`),
  farthest: list(`
    f[au]rthest; f[au]rther; most (distant|remote); least (close|near); remotest; longest; how far; far (away )?from; nearest; closest; proximity
    (greatest|largest|biggest|maximum|max|worst|highest) … (distance|travel time|trip|journey|walk|time to)
    (distance|time|trip|journey|minutes)s? (to|from) (the |a |an |any |reach|get)?(?!build|open); travel time; distances?$; (hardest|worst) … (reach|get); (worst|poorest|least) access; least (reachable|convenient|accessible); long (way|walk|trip|journey); far$; (travel|walk)~ the most; most time; how long
    near ?by; worst … (commut|run$); trek; remoteness`),
  build: list(`
    buil[dt]; construct; erect; put$; (place|site) (a|an|the|new|more|them|it|\\d|one|two|three|four|five); (be|to|we|i|you) (place|site)d?$
    placement; placing; siting; locate$; be located; sited$; add$; added$; adding$; (?<!(is|are) )open$; opened$; opening$; set up
    install; creat; propos; recommend; suggest; develop
    invest; allocat; distribute$; expand; improve; (make|made) … (better|easier); fund; afford; budget; (sites?|locations?|spots?|plots?|blocks?|places) for; pick$; choose; best (site|location|spot|place)
    (should|could|would) … go$; infill; plan for; do with$; best use; fix$
    (raise|increase|boost|lift) … (provision|coverage|capacity|supply|access); optimi[sz]; land for; assign; roll~ out
    (best|top|candidate|promising) … (sites|locations|spots|plots); can be done; upgrad; regenerat; redevelop; renewal; spend`),
  novelty: list("new$; more$(?! than); extra; additional; another; next$(?! to); where first"),
  openQuestion: list(`
    what (ought|should|could|can|would|might|must|shall|to|do|does|belongs|goes|fits|kind|sort|type)$; fit; suit; ideas?$
    potential; options; things? to; how (would|should|could) (you|we)$; (vacant|empty|free|spare) (land|site|plot|lot); advi[cs]e; use[sd]?$; plans?$; help; future`),
  replacement: list(
    "replac; make up for; compensat; offset; instead; rebuild; where … (build|put|open|add|go)$",
  ),
  consequence: list(
    `what (would |will )?(happen|change); what (would|will) .* change$; what if; then what; consequence; impact; effect; affect; suffer; depend; rel(y|ies)$
    how (would|will|does) … (change|fare|cope|look); imagine; suppose; simulat; re(comput|calculat); knock-on; how bad`,
  ),
  contrast: list(
    "yet$; but$; (al)?though; despite; while$; whereas; still$; however; nevertheless; only$; mismatch; discrepan",
  ),
  travel: list(
    "transport; transit; (in)?access; (un)?reach; travel; commut; connect; link; get (to|around|any|out); strand; road",
  ),
  transport: list(
    "transport(?! stop); transit(?! stop); mobility; connecti(on|vity); rest of (the )?(city|town); get (around|out)$",
  ),
  compliance: list(`
    (meet|met|pass|satisf|fulfil|compl(y|ies|iant))~ … (norms?|standards?|requirements?)$
    (norms?|standards?|requirements?) … (met|satisfied|fulfilled)$; ha(s|ve) everything`),
  existing: list(
    "where (is|are) (the|our|all) \\w+( \\w+)?\\??(?!.); located; situated; existing; (blocks?|areas?) (already )?(ha(s|ve)|contains?) (an?|the|\\w+s)$; ha(s|ve) the most; (old|new|larg|bigg|small)est (school|facilit|hospital|park)",
  ),
  otherTask: list(`
    what (is|does) … mean; define; definition; how (is|do you) … (calculat|comput|measur)
    poem; joke; story; essay; song; recipe; translat; (can|do|should) i … (buy|eat|enrol|apply|book|register|park)$
    tonight; dinner; lunch; bank account; (ha(s|ve)|with) the (best|highest) (access|provision|coverage)(?!.* (worst|lowest))`),
  remote: list(
    "remote; peripher; outlying; outskirts; fringe; edge of; out of the way; far from … (city|town|cent|everything|rest)",
  ),
  need: list(`
    need; lack; miss~ out; (get|ha(s|ve)) no$; short(age|fall|est)?s?$; deficit; missing; gaps?$; holes; imbalanc; first in line; under-?(serv|provi|suppl); unserved; unmet; insufficient
    (not|n't) … enough; too (few|little); scarce; deprived; (worst|least|poorly|badly)[- ](off|served|provided|covered); priorit
    benefit; want; requir; demand for; without; no access; desert; cry~ out; could use; do with; starved; fewest
    problem; weak(est|ness); blind spot; overdue; complain; overcrowd; overload; overstretch; bottleneck`),
  where: list(`
    where; (which|what) … (place|block|area|part|neighbou?rhood|district|site|location|spot|zone|quarter|plot|communit|estate|localit)
    who$; (find|name|list|show|rank|identify|pick|choose|give|top) … (place|block|area|neighbou?rhood|site|location|spot)
    hot ?spots; (site|location|plot)s?$; shortlist; most$; priorit`),
  provision: list(`
    provi(sion|ded); cover(age|ed); serv(ed|e|es)$; suppl(y|ied); surplus; excess; enough; sufficien; adequa; capacity
    availab; access; balance; spare; (over|under)-?(suppl|provi); too (many|much); plenty; how many … (are there|places|seats|residents|people)$; how well; well[- ](off|equipped)
    demand$; needs … met$; utili[sz]ation`),
  describe: list(`
    summar; overview; sum up; report; audit; assess; evaluat; analy[sz]; describe; tell me; profile; picture; state of
    status; situation; rundown; snapshot; review$; brief; recap; how (is|are) … doing; (what|how|know|known|question|facts?|data|more|anything|everything) about$; info; stock$; how good; overall; measure up; diagnos; scorecard; compare; where do we stand; how (do|does|is|are) … (services|amenities|provision)`),
  anyService: list(`
    services?$; amenit; facilit; infrastructure; provision; essentials; basics; (daily|everyday|basic|day-to-day) needs
    what … (lack|missing|short|need|too (much|little|few|many)); (surplus|shortage|deficit)~ and; unserved areas; supply and demand; (over|under)-?suppl`),
  everyday: list("(daily|everyday|basic|essential|day-to-day) (service|amenit|need|facilit|life)"),
  institution: list("dep(artmen)?t$; committee; board$; authority; office$"),
  beforeObject: list(`
    (provision|shortage|lack|supply|coverage|deficit|surplus) (of|with)
    (build|open|put|add|need|needs) (a new|an?|new|more)`),
  notAnObject: list(`
    the; all; any; our; every; daily; basic; key; essential; local; social; public; urban; city; main; each; day; core
    service; amenit; facilit; infrastr; place; capacit; plan; build; develop; hous; resid; neighbou?rh; district; estate
    suburb; proposal; recommend; summary; overview; list; \\d`),
  changedStandard: list(
    "standard; norms?$; limit; threshold; radius; rule; target; cut-?off; (cut|reduc|lower|shorten)~ … time",
  ),
  beyondLimit: list("(more|longer|f[au]rther) than … from; over … from; away from; nearest; closest"),
  walking: list("walk; on foot; pedestrian; by (car|bike|bicycle); driv(e|ing)$; cycling"),
  centre: list("(city|town|the) cent(re|er); downtown; central (area|block|part); inner city"),
  oneSite: list(
    "(best|ideal|optimal|top|single) (site|location|spot|place|block)$; a single; which (single )?block$",
  ),
  beforeSize: list("each( (of|with|for|holding|seating))?"),
  afterSize: [SIZE, " [a-z]+ (each|apiece|per (school|facility|site|unit))$"],
  budget: list("capacity; budget; total; in all$; at most; (no|not) more than; limit; cap$; quota"),
  blockNoun: list("block; plot; parcel; lot; quarter; (?<=(in|on|at|for|of|does) )site; zone"),
  blocksNoun: list("blocks; plots; parcels; sites"),
  blockAfterId: list("(st|nd|rd|th) blocks?"),
  ordinalEnding: list("st; nd; rd; th"),
  beforeExcluded: list(
    "not (in|on|at); except( for| in)?; other than; excluding; apart from; avoid(ing)?; outside",
  ),
  idMarker: list("numbers?; nos?\\.?; nr\\.?; ids?; with (the )?id"),
  and: list("and; or; &"),
  through: list("through; to"),
  placesNoun: list(
    "places?$; seats?$; spaces$; slots$; spots$; beds$; pupils; students; children; users; visitors; players; units of capacity; capacity",
  ),
  beforePlaces: list(
    "(capacity|budget|places|seats)( (of|to|is|by|at|no|not|more|than|most|up|under|within|limited|capped|exceed~|must|may))*",
  ),
  residentsNoun: list(
    "resident; people; person; inhabitant; newcomer; citizen; dweller; settler; population; arrivals; workers; migrants",
  ),
  sitesNoun: list(
    "sites?$; locations?$; blocks?$; areas?$; neighbou?rhoods?$; facilit; plots?$; candidates; options; ones$; of them",
  ),
  otherNoun: list("flats; apartments; homes; houses; dwellings; households; families; years?$; months?$"),
  beforeCount: list("top; best; first; worst; only; just; at most; up to; afford; build; open; add"),
  beforeRank: list("top; which; what; the; name; list; show( me)?; find"),
  beforeOldLimit: list("(instead of|rather than|not|from)( the)?( current| usual)?; current(ly)?"),
  preposition: list("in; for; of; to; with; at; on; and"),
  minutesNoun: list("min$; mins$; minute"),
  zero: list(
    "zero; (?<![.,])0(?:[.,]0+)?(?![.,]?\\d); there (is|are) no$; ha(s|ve) no$; not a single; none$; complete(ly)? (lack|absent)",
  ),
  noData: list(
    "data$; not zero; unknown; not known; no (residents|demand|figures|record|information); nobody lives; undefined",
  ),
  dataLacks: list("no … data; data … (no|not|nothing)$; (cannot|can't|unable to) (be )?answer"),
  wholeCity: list("city; town; overall; in total; in all; altogether"),
  change: list("from \\d\\S* to; before; after; ris(e|es)$; falls?$; drops?$; would"),
  beforeEarlier: list("from; was; were; (\\w+_)?before; today; currently; baseline"),
  afterEarlier: list("before$; today$"),
  beforeLater: list("to"),
  range: list("rang(e|ing); var(y|ies); between"),
  countsBlocks: list("blocks?$"),
  countsPlaces: list("places?$; seats?$"),
  countsResidents: list("residents?$; inhabitants?$"),
  countsPeople: list("people$; pupils$; children$"),
  populated: list("populated; inhabited; residential"),
  beforeBase: list("per; every; [\\d,]+ (out )?of( the)?"),
  beforeShortfall: list(
    "lack(s|ing)?; short (of|by); (shortage|shortfall|deficit|unmet demand) (of|is); (is|are) missing",
  ),
  afterShortfall: list(
    "((are|remain|go|still|left) )*(unserved|unmet|missing|short$|lack); (have|get|with) (no|nothing)$",
  ),
  today: list("today$; currently; at present"),
  later: list("after$; afterwards; (will|would) (be|reach)$"),
  improvement: list(
    "(will|would|should|to) (\\w+ )?(improve|raise|increase|boost|lift|rise)$; (improves|raises|boosts|lifts)$",
  ),
  advice: list(
    "(we|i) (recommend|propose|suggest|advise); (recommended|proposed|best) (site|block|location); should be (built|placed|added|opened); (?<![^*\\s-] )(build|add|open)$",
  ),
  negation: list("not$; no$; nothing; none$; never; neither; cannot; \\w+n't; unchanged"),
  refutation: list("refut; reject; disprov; false$; hypothes; expected; contrary"),
};
