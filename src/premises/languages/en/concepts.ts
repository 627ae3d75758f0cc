import type { Concept } from "../../language.js";
import { anyOf, atEnd, atStart, notAfter, notBefore } from "../notation.js";

/** A meal that only tells the time, or is an appointment, is no wish. */
const meal = (name: string): string =>
  notAfter(
    notBefore(`${name}s?`, "time|meeting*|with|appointment|party"),
    "after|before|by|around|at|until|business|a|for",
  );

/** Before a bare "business", these show that it is a cabin. */
const CHOOSING = anyOf(
  "in|fly|flying|go|only|to|or|it|prefer|book|want|take|try|afford|choose",
  "(pay|spring|splurg|cover)*( for| on)?",
);

export const concepts: Record<string, Concept> = {
  direct: {
    words: [
      "direct|(fly|flying|flies|flight|train|travel) directly|non ?stop|straight (through|there)",
      "through (train|service)|(single|one) leg",
    ],
    against: [
      "lay ?overs?|stop ?overs?|stops?|stopping|connections?|connecting|transfers?|transferring",
      "intermediate|plane changes?|changes",
      atEnd("chang(e|ing)", "trains?|planes?|buses|flights?"),
      "switch(ing)? (trains?|planes?|buses)",
    ],
  },
  free_cancellation: {
    words: [
      "free (cancel*|to cancel)|cancel* ... (free|without|at no|no (fee|charge|penalty|cost))",
      "(able|option|ability|can|could|might|may|right|need|lets? me) ... cancel|cancell?able",
      notAfter("refund*", "non|no"),
      "flexible (rate|booking|cancel*|terms)|money back|no cancel* (fee|charge|penalt)*",
      notBefore("cancell?ation", "(fee|charge|penalt)*"),
      "(no|without( a| any)?) penalt*|back out",
    ],
    against: "non ?refundable|cancel* (fee|charge|penalt)*",
  },
  refundable: {
    words: [notAfter("refundable", "non"), "(can|able to) ... (refund|return it|cancel)"],
    against: "non ?refundable",
  },
  non_refundable: { words: "non ?refundable|no refunds?" },

  breakfast: {
    words: [meal("breakfast"), "a (free|good|hot|full) breakfast|b&b|morning meals?|brekk(ie|y)"],
  },
  lunch: { words: meal("lunch") },
  dinner: { words: [meal("dinner"), "supper|evening meals?"] },
  half_board: { words: "half ?board|breakfast (and|&|\\+|plus) dinner|two meals" },
  full_board: { words: "full ?board|three meals|all meals|breakfast,? lunch,? and dinner" },
  all_inclusive: { words: "all ?inclusive|everything included" },
  no_meal: { words: "(no|without) (meals?|food|board)|room only|self catering" },
  buffet: { words: "buffet|smorgasbord" },

  hotel: { words: notAfter("hotels?", "apart") },
  apartments: { words: ["apartments?", notBefore("flats?", "rate"), "studio|condo"] },
  hostel: { words: "hostels?|dorm*" },
  aparthotel: { words: "apart(ment)? ?hotels?|serviced apartments?" },
  guesthouse: { words: "guest ?houses?|homestay" },

  pool: {
    words: [notBefore("(swimming )?pools?", "tables?"), "(somewhere|place) to swim|swim|swimming|do laps"],
  },
  kids_pool: {
    words: "(kids?|child(ren)?|kiddie|paddling)('s|')? pool|pool for (the )?(kids|children)",
  },
  parking: {
    words: "parking|car park|garage|(to|can) park|park (my|the|our|a) car|(leave|for) (my|the|our) car",
  },
  wifi: { words: "wi ?fi|internet|wireless" },
  spa: { words: "spa|wellness|massages?" },
  transfer: {
    words: [
      "transfers?|shuttle|pick ?up|pick (me|us) up",
      "(ride|lift|car|driver|collect*|met) ... (from|at|to) the (airport|station)",
    ],
  },
  kid_friendly: {
    words: [
      "(kids?|child(ren)?|family) friendly|(good|suitable|great) for (kids|children|families)",
      "kids'? club|playground",
    ],
  },
  pet_friendly: {
    words: [
      "pets?|dogs?|cats?|pupp(y|ies)|animals?|labrador|terrier|retriever|spaniel|poodle|beagle",
      "corgi|husky|pug|bulldog|dachshund|kitten|furry",
    ],
  },
  kitchen: { words: "kitchen*|cook|cooking|self catering" },
  fitness: { words: "fitness|gym|work ?out|exercise room|weights|treadmill" },
  sauna: { words: "sauna|steam (room|bath)|banya|hammam" },
  jacuzzi: { words: "jacuzzi|hot tub|whirlpool" },
  aquapark: { words: "(aqua|water) ?park|water ?slides?" },
  beach: { words: "beach*|sea ?front|by the sea" },
  elevator: { words: "elevator|lift" },
  minibar: { words: "mini ?bar" },
  fridge: { words: "(mini)?fridge|refrigerator" },
  sea_view: {
    words: [
      "(sea|ocean|water) ?(views?|facing)",
      "(views?|overlook*|facing|faces|look*|see) ... (sea|ocean)|sea (or|and) mountain views?",
      "(sea|ocean) ... (window|balcony|room)|(window|wake up)* ... (sea|ocean)",
    ],
  },
  mountain_view: {
    words: [
      "mountain (views?|facing)|(views?|overlook*|facing|faces|look*|see) ... mountains",
      "mountains ... (window|balcony|room)|(window|wake up)* ... mountains",
    ],
  },
  view: {
    words: [
      "(a|nice|good|great|sea|mountain|city|river|lake|panoramic|with) views?|views? (of|over)",
      "overlook*",
    ],
  },
  balcony: { words: "balcon*|terrace|patio" },
  air_conditioner: { words: "air ?con*|a/c|ac|climate control" },
  private_bath: {
    words: "(private|own|attached) (bath*|shower|toilet|facilities)|en ?suite",
    against: "shar* (a |the )?(bath*|shower|toilet|facilities)",
  },
  workspace: {
    words: [
      "work ?(space|station|area)",
      notAfter("desk", "front|reception"),
      "(place|somewhere|space) to work",
    ],
  },
  family_rooms: { words: "family (rooms?|suites?)" },

  plane: { words: ["(air|aero)?planes?|flights?|fly|flying", notBefore("air", "con*")] },
  train: { words: notAfter("trains?|rail|railways?", "commuter|suburban|local") },
  bus: { words: "bus|buses|coach|coaches|minibus|by road" },
  commuter_train: { words: "commuter*|suburban|local trains?|elektrichka|by rail" },
  overland: { words: "overland|ground|by land|surface" },

  economy: { words: [notAfter("economy", "premium"), "coach class"] },
  premium_economy: {
    words: [
      "premium (economy|class|cabin)",
      notBefore("premium", "[a-z]{4}*"),
      "economy (plus|premium)|comfort class",
    ],
  },
  business: {
    words: [
      "(business|biz) ?(class|cabin|seats?|fares?|tickets?)",
      notBefore(
        `(${CHOOSING}) business`,
        "(trip|meeting|district|cent|conference|partner|lunch|travel|hours|school)*",
      ),
      atStart(atEnd("business", "please|only|or")),
    ],
  },
  first_class: { words: ["(first|1st) ?(class|cabin)", atEnd("(fly|flying|in|or) first", "please")] },
  second_class: { words: "(second|2nd) class|standard" },
  together: {
    words: [
      "together|next to|side by side|adjacent|adjoining|neighbou?ring|same (compartment|row|bay)",
      "one compartment|in a row|beside",
    ],
  },
};
