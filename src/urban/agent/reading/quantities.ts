import { readValues } from "../../../values/read-values.js";
import type { NumberValue } from "../../../values/types.js";
import { LETTERS } from "./cues.js";
import { followedBy, patternOf, precededBy, says } from "./vocabulary.js";

export type Quantities = {
  /** Facilities to build, or blocks to list. */
  count?: number;
  /** A budget of new places. */
  places?: number;
  /** The size of each facility. */
  eachPlaces?: number;
  minutes?: number;
  residents?: number;
  /** A percentage, such as the growth of the population or the provision to reach. */
  percent?: number;
  /** Every count and every budget in order, as in "2 schools and 3 kindergartens". */
  listed: Record<"count" | "places", number[]>;
};

type Role = "count" | "places" | "eachPlaces" | "minutes" | "residents" | "bare" | "other";

type Span = { start: number; end: number };

type Limit = { minutes: number; start: number };

/** "Five places for a school" are sites; nobody budgets so few seats. */
const FEWEST_PLACES = 10;
/** "The top 20 places" are still sites. */
const LONGEST_RANKING = 20;
/** "A 50,000-strong neighbourhood" is not so many neighbourhoods. */
const LARGEST_COUNT = 999;
/** In minutes. "Open 24 hours" sets no limit on a trip. */
const LONGEST_LIMIT = 240;
const LONGEST_UNITLESS_LIMIT = 60;
/** With talk of growth, any sizeable number is the people. Without, only one too large for anything else. */
const FEWEST_RESIDENTS = { withCue: 100, without: 5000 };

/** "By 2035". The round 2000 is far likelier to be an amount. */
const YEAR = /^20(?!00)\d\d$/;

/** "10 min", and with an ending, "10-ти минут". */
const MINUTES_FOLLOW = new RegExp(`^(-?[${LETTERS}]{1,2})?[ -]${patternOf("minutesNoun")}`);
const SIZE_FOLLOWS = new RegExp(`^${patternOf("afterSize")}`);
/** What may part a count from its service: two words, such as "brand new" or "600-seat". */
const BEFORE_SERVICE = /^ ((\d+-)?[^\s\d,.;:?!]+ ){0,2}$/;

function roleOf(text: string, number: NumberValue, services: Span[]): Role {
  const { start, end, value } = number;
  const isYear = YEAR.test(number.text);
  if (MINUTES_FOLLOW.test(text.slice(end))) return "minutes";
  const ranks = precededBy(text, start, "beforeRank") && value <= LONGEST_RANKING;
  if (followedBy(text, end, "placesNoun")) {
    if (value < FEWEST_PLACES || ranks) return "count";
    return precededBy(text, start, "beforeSize") || SIZE_FOLLOWS.test(text.slice(end))
      ? "eachPlaces"
      : "places";
  }
  const countsService = services.some((service) => BEFORE_SERVICE.test(text.slice(end, service.start)));
  if (followedBy(text, end, "residentsNoun") && !countsService) return "residents";
  if (value <= LARGEST_COUNT && (countsService || followedBy(text, end, "sitesNoun"))) return "count";
  if (isYear || followedBy(text, end, "otherNoun")) return "other";
  if (precededBy(text, start, "beforePlaces")) return "places";
  return ranks || (precededBy(text, start, "beforeCount") && value <= LONGEST_RANKING) ? "count" : "bare";
}

/** "50.000 residents" cannot be a fraction. */
function amountOf({ value, text, alternative }: NumberValue): number {
  return Number.isInteger(value) && !text.endsWith(".000") ? value : (alternative?.value ?? value);
}

/** "From 15 minutes to 10" and "10 minutes instead of 15 minutes" both ask about 10. */
function limitAsked(text: string, limits: Limit[], bare: number[]): number | undefined {
  const asked = limits.findLast(({ start }) => !precededBy(text, start, "beforeOldLimit"));
  const unitless =
    limits.length > 0 || says(text, "changedStandard")
      ? bare.findLast((number) => number <= LONGEST_UNITLESS_LIMIT)
      : undefined;
  return asked?.minutes ?? unitless ?? limits.at(-1)?.minutes;
}

/** The numbers of a question by what they count. `text` is lower-case, with block ids blanked out. */
export function readQuantities(text: string, services: Span[]): Quantities {
  const found: Record<Exclude<Role, "minutes">, number[]> = {
    count: [],
    places: [],
    eachPlaces: [],
    residents: [],
    bare: [],
    other: [],
  };
  const limits: Limit[] = [];
  const values = readValues(text);
  for (const value of values) {
    if (value.kind === "duration" && value.seconds <= 60 * LONGEST_LIMIT) {
      limits.push({ minutes: value.seconds / 60, start: value.start });
    } else if (value.kind === "number" && !value.unit && !value.ordinal) {
      const amount = amountOf(value);
      const role = roleOf(text, { ...value, value: amount }, services);
      if (role === "minutes") limits.push({ minutes: value.value, start: value.start });
      else found[role].push(amount);
    }
  }

  // A number that no neighbouring word explains is whatever the rest of the question talks of.
  const { bare } = found;
  const minutes = limitAsked(text, limits, bare);
  const fewest = FEWEST_RESIDENTS[says(text, "growth", "remote") ? "withCue" : "without"];
  const residents = found.residents[0] ?? bare.find((number) => number >= fewest);
  const unnamed = bare.find((number) => number > LONGEST_RANKING && ![minutes, residents].includes(number));
  const budget = found.places[0] ?? (says(text, "budget") ? unnamed : undefined);

  const [eachPlaces] = found.eachPlaces;
  const count = found.count[0] ?? (says(text, "oneSite") && !budget ? 1 : undefined);
  return {
    count,
    places: budget ?? (count && eachPlaces && count * eachPlaces),
    eachPlaces,
    minutes,
    residents,
    percent: values.find((value) => value.kind === "percent")?.value,
    listed: { count: found.count, places: found.places },
  };
}
