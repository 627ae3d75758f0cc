import type { Cues } from "../../language.js";
import {
  anyOf,
  atEnd,
  atStart,
  except,
  notAfter,
  notBefore,
  onlyAfter,
  onlyBefore,
  WORD,
} from "../notation.js";

/** The "I" of "Anna and I", as opposed to one that opens a clause: "... and I have a dog". */
const AND_ME = ["and (me|myself)", atEnd("and i", "are|will|need|want|would")];

/** "Me", "I'm going", or a verb with no subject. */
const LONE_SPEAKER = anyOf(
  "(i|me|myself|i'm)( [a-z']{2,11}){0,2}",
  notAfter("travell?ing|flying|going", "we|we are|we're"),
);

export const party: Cues = {
  adult: "adults?|grown ?ups?",
  child: [
    "child|children|kids?|kiddos?|toddlers?|teen*|boys?|girls?|little ones?|minors?",
    "sons?|daughters?|grand(son|daughter|child|kid)*|nephews?|nieces?",
  ],
  infant: "infants?|bab(y|ies)( (boy|girl|son|daughter))?|newborns?|lap child",
  person: [
    "people|persons?|ppl|pax|of us|men|women|ladies|guys|folks",
    "guests?|passengers?|travell?ers?|occupants?|tourists?|visitors?",
    "students?|seniors?|employees?|participants?",
  ],
  ticket: "tickets?|seats?|berths?|beds?|places?|fares?|returns|singles",
  trade: except(
    "[a-z]{3,14}(er|or|ist|ant|ent|ian)s",
    "transfer|layover|stopover|floor|corridor|elevator|restaurant|shower|dinner|stroller|scooter|number|met",
  ),
  couples: "couples",
  adjective: [
    "of|young|small|little|older|younger|teenage|lap|close|good|work|other|more|paying",
    "train|plane|bus|flight|air|one|way|return|round|trip|full|fare|free|cheap*",
    "economy|business|first|second|standard|class|sleeper|compartment|adjacent|adjoining|lower|upper|window",
  ],
  headcount: [
    "for|(party|family|group|team|total) of|sleeps|make (it|that)",
    "(we|there)( are|'re)|(we|there|it)('ll| will) be",
  ],
  group: "we( are|'re)|(party|group|team|family|crew)( of)?",
  forWhom: "for",
  things: [
    "(bed)?rooms?|hotels?|meals?|stars?|options?|dates?|cities|weekends?|or more",
    "trains?|flights?|buses|trips?|stops?|layovers?|changes?",
    "cars?|bags?|suitcases?|luggage|baggage|bikes?|laptops?|dogs?|cats?|pets?",
  ],
  speaker: "i|me|we|us|myself|i'm|we're",
  alone: [
    "alone|solo|unaccompanied|on my (own|lonesome|tod)|travell?ing single|party of one",
    notBefore("(by|for|just|only) myself|(just|only)( for)? me", "and"),
    // Not the "for me" of a favour: "Can you find a hotel for me?"
    "for me(?=[,.]|$| only)",
    "me only|i'm the only|(nobody|no one)('s| is| will be)? (else|joining|coming|with me)",
  ],
  companion: [
    "wife|husband|spouse|partner|fiancee?|gf|bf|missus|hubby|(other|better) half|significant other",
    "(girl|boy)?friend|buddy|mate|bestie|roommate|companion|colleague|co ?worker|boss|assistant|nanny",
    "(mother|father|sister|brother)( in law)?|mom|mum|dad|grand(ma|pa|mother|father)|aunt|uncle|cousin",
    "(adult|grown up) (son|daughter)",
  ],
  anyCompanion: [
    // "Me and Anna", "myself and my coach".
    onlyAfter(
      atEnd(except(WORD, "my |the "), "are|will|need|want|in|on|from|to|for"),
      "(me|myself) and( my| the)?",
    ),
    // "My coach and I", "for Anna and me".
    onlyBefore(onlyAfter(WORD, "my|for"), AND_ME),
    onlyBefore(atStart("[a-z]{3,15}"), AND_ME),
  ],
  twoCompanions: "(grand)?parents|in laws",
  companions: [
    "friends|buddies|mates|classmates|roommates|others",
    "colleagues|co ?workers|team|assistants|partners|clients|managers",
    "family|relatives|sisters|brothers|cousins|aunts|uncles",
  ],
  children: [
    "children|kids|kiddos|boys|girls|toddlers|teens|teenagers|babies|infants",
    "sons|daughters|grand(children|kids)",
  ],
  family: "family",
  another: "his|her|another|other",
  onBehalf: "for( my| our| a)?|sending( my)?",
  visited: "(visit*|see*|meet*( with)?|join*|surprise|to|at|from|near|without)( my| our| a| the| an old)?",
  staysHome: [
    "(is |are )?stay(s|ing)? (at )?(home|behind)",
    "(is|are)(n't| not) (coming|going|travel*)|(can't|won't) (come|make|go|be)",
    "'s (wedding|birthday|place|house|party|graduation|advice)|lives?|recommended|said|told|suggested",
    // "Kid friendly", "a children's pool".
    "friendly|rooms?|('s? )?(pool|club|menu)",
  ],
  joins: "also|too|as well|join*|plus|add*|another|more|coming (along|with)",
  amongThem: "including|of (them|whom|us)|counting|me",
  oneParent: `${LONE_SPEAKER} (with|and|plus|\\+) (my|an?|one|two|three)( [a-z\\d-]{1,12}){0,3}`,
  oneParentAfter: "(old )?and (i|me)",
  age: "aged?|ages|turning|turns|(who|he|she|they|one|other|eldest|oldest|youngest)( is| are|'s|'re)",
  ageAfter: "olds?",
  ageLink: "is|are|of|just|only|nearly|almost",
  childCount: notBefore("children|kids|infants", "are"),
};
