import { readValues } from "../../../values/read-values.js";
import type { NumberValue } from "../../../values/types.js";
import { anyOf, LETTERS, startingWord } from "./cues.js";
import { entriesOf, followedBy, precededBy, says, TABLES } from "./vocabulary.js";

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
  /** Numbers that no neighbouring word explains. */
  bare: number[];
};

type Role = "count" | "places" | "minutes" | "residents" | "bare";

type Span = { start: number; end: number };

/** "Five places for a school" are sites; nobody budgets so few seats. */
const FEWEST_PLACES = 10;

const LONGEST_LIMIT = 120;

function roleOf(text: string, { start, end, value }: NumberValue, services: Span[]): Role {
  if (new RegExp(`^(-?[${LETTERS}]{1,2})?[ -]${anyOf(entriesOf("minutesNoun"))}`).test(text.slice(end)))
    return "minutes";
  const ranks = precededBy(text, start, "beforeRank");
  if (followedBy(text, end, "placesNoun"))
    return value < FEWEST_PLACES || (ranks && value <= 20) ? "count" : "places";
  const countsService = services.some((service) =>
    /^ ([^\s\d,.;:?!]+ ){0,2}$/.test(text.slice(end, service.start)),
  );
  if (followedBy(text, end, "residentsNoun") && !countsService) return "residents";
  if (countsService || followedBy(text, end, "sitesNoun")) return "count";
  if (precededBy(text, start, "beforePlaces")) return "places";
  return precededBy(text, start, "beforeCount") && value <= 100 ? "count" : "bare";
}

/** The numbers of a question by what they count. `text` is lower-case, with block ids blanked out. */
export function readQuantities(text: string, services: Span[]): Quantities {
  const quantities: Quantities = { listed: { count: [], places: [] }, bare: [] };
  const limits: { minutes: number; start: number }[] = [];
  for (const [word, minutes] of TABLES.flatMap(({ minuteWords }) => Object.entries(minuteWords))) {
    const start = text.search(startingWord([word]));
    if (start >= 0) limits.push({ minutes, start });
  }
  for (const value of readValues(text)) {
    if (value.kind === "duration" && ["minute", "hour"].includes(value.unit)) {
      limits.push({ minutes: value.seconds / 60, start: value.start });
    } else if (value.kind === "percent") {
      quantities.percent ??= value.value;
    } else if (value.kind === "number" && !value.unit && !value.ordinal) {
      // "50.000 residents" cannot be a fraction.
      const amount =
        Number.isInteger(value.value) && !/\.000$/.test(value.text)
          ? value.value
          : (value.alternative?.value ?? value.value);
      const role = roleOf(text, { ...value, value: amount }, services);
      if (role === "minutes") limits.push({ minutes: value.value, start: value.start });
      else if (role === "bare") quantities.bare.push(amount);
      else quantities[role] ??= amount;
      if (role === "count" || role === "places") quantities.listed[role].push(amount);
    }
  }
  // "From 15 minutes to 10 minutes" and "10 minutes instead of 15 minutes" both ask about 10.
  const asked = limits.filter(({ start }) => !precededBy(text, start, "beforeOldLimit"));
  const unitless =
    limits.length > 0 || says(text, "changedStandard")
      ? quantities.bare.findLast((number) => number <= LONGEST_LIMIT)
      : undefined;
  quantities.minutes = asked.at(-1)?.minutes ?? unitless ?? limits.at(-1)?.minutes;
  if (quantities.count && quantities.places && says(text, "each")) {
    quantities.eachPlaces = quantities.places;
    quantities.places *= quantities.count;
  }
  return quantities;
}
