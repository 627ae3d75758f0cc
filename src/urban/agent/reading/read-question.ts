import type { City } from "../../city/model.js";
import { findServices, type Mention, withCommonServices } from "../../city/service-names.js";
import { NAMES_RU } from "../../city/services/names-ru.js";
import { blockMentions, withIdsInDigits, withoutIds } from "./block-ids.js";
import { LETTERS, plainText, startingWord, type Topic, WORD_START } from "./cues.js";
import { type Fact, type Intent, intentOf } from "./intent.js";
import { type Quantities, readQuantities } from "./quantities.js";
import { type Cue, patternOf, says, TABLES } from "./vocabulary.js";

export type Language = "en" | "ru";

export type Reading = Quantities & {
  language: Language;
  intent: Intent;
  /** Canonical names, in the question's order. */
  services: string[];
  blocks: number[];
  /** Blocks where nothing may be built. */
  excluded: number[];
  /** What the question needs and the data lacks. */
  topic?: Topic;
  /** It asks what to build, not only how things stand. */
  wantsProposal: boolean;
  /** It names a way of travelling, which the matrix may not be for. */
  namesMode: boolean;
  inCentre: boolean;
};

export function languageOf(text: string): Language {
  const words = (script: RegExp): number => text.match(script)?.length ?? 0;
  return words(/[а-яё]+/gi) >= Math.max(1, words(/[a-z_]+/gi)) ? "ru" : "en";
}

/** Data columns such as "construction" or "household" are also ordinary words, and yield to a real service. */
function servicesIn(city: Pick<City, "services">, text: string): Mention[] {
  const mentions = findServices(withCommonServices(city), text).filter(
    ({ end }) => !says(text.slice(end).split(" ", 2).join(" "), "institution"),
  );
  const familiar = mentions.filter(
    ({ service }) => NAMES_RU.has(service.name) || (service.capacity && service.norm),
  );
  return familiar.length > 0 || says(text, "anyService", "growth") ? familiar : mentions;
}

function topicOf(text: string): Topic | undefined {
  const entries = TABLES.flatMap(({ beyond }) => Object.entries(beyond));
  return entries.find(([, cues]) => startingWord(cues).test(text))?.[0] as Topic | undefined;
}

/** "A shortage of casinos" is about something, and must not be answered with everyday services. */
function namesUnknownThing(text: string): boolean {
  const familiar = patternOf("notAnObject", "describe", "anyService");
  const object = `${patternOf("beforeObject")} (?!${familiar})[${LETTERS}]`;
  return new RegExp(`${WORD_START}${object}`).test(text);
}

const IDIOMS = TABLES.flatMap(({ plainly }) => Object.entries(plainly)).map(
  ([idiom, plain]) => [new RegExp(startingWord([idiom]), "g"), plain] as const,
);

function plainWording(question: string): string {
  const text = plainText(question.normalize().replace(/\s+/g, " "));
  return withIdsInDigits(IDIOMS.reduce((rest, [idiom, plain]) => rest.replace(idiom, plain), text));
}

/** What a question asks, by its wording alone. Nothing is computed. */
export function readQuestion(city: Pick<City, "services">, question: string): Reading {
  const text = plainWording(question);
  const mentions = servicesIn(city, text);
  const ids = blockMentions(text);
  const quantities = readQuantities(withoutIds(text, ids), mentions);
  const idsWhere = (excluded: boolean): number[] => [
    ...new Set(ids.filter((mention) => mention.excluded === excluded).map(({ id }) => id)),
  ];
  const blocks = idsWhere(false);
  // "What would 300 more places in block 5 change?" means all 300, whatever sizes the catalogue has.
  if (blocks.length === 1 && quantities.places && !quantities.count && says(text, "consequence"))
    Object.assign(quantities, { count: 1, eachPlaces: quantities.places });

  const topic = topicOf(text);
  const has = (...cues: Cue[]): boolean => says(text, ...cues);
  const facts: Record<Fact, unknown> = {
    service: mentions.length,
    blockId: blocks.length,
    unknownThing: namesUnknownThing(text),
    count: quantities.count,
    places: quantities.places,
    minutes: quantities.minutes,
    residents: quantities.residents,
    percent: quantities.percent,
  };
  const read = intentOf((signal) => (signal in facts ? Boolean(facts[signal as Fact]) : has(signal as Cue)));
  // "Where should parks go, given the heat?" has an answer, with a caveat. "How hot is it?" has none.
  const standsAlone =
    ["growth", "time_limit"].includes(read) ||
    (read === "closure" && has("closure", "loss")) ||
    (read === "sites" && has("where"));
  const intent = topic && (topic === "districts" || !standsAlone) ? "beyond_data" : read;
  return {
    ...quantities,
    language: languageOf(question),
    intent,
    services: [...new Set(mentions.map(({ service }) => service.name))],
    blocks,
    excluded: idsWhere(true),
    topic,
    wantsProposal:
      intent === "closure" ? has("replacement") : has("build", "novelty", "need", "openQuestion"),
    namesMode: says(text, "walking"),
    inCentre: says(text, "centre"),
  };
}
