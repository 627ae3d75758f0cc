import type { City } from "../../city/model.js";
import { findServices, type Mention } from "../../city/service-names.js";
import { NAMES_RU } from "../../city/services/names-ru.js";
import { blockMentions } from "./block-ids.js";
import { anyOf, plainText, startingWord, type Topic } from "./cues.js";
import { type Quantities, readQuantities } from "./quantities.js";
import { entriesOf, says, TABLES } from "./vocabulary.js";

export type Language = "en" | "ru";

export type Intent =
  | "sites"
  | "block"
  | "summary"
  | "closure"
  | "time_limit"
  | "connection"
  | "growth"
  | "farthest"
  | "beyond_data"
  | "unread";

export type Reading = Omit<Quantities, "bare"> & {
  language: Language;
  intent: Intent;
  /** Canonical names, in the question's order. */
  services: string[];
  blocks: number[];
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
  const mentions = findServices(city, text);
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
  const object = `${anyOf(entriesOf("beforeObject"))} (?!${anyOf(entriesOf("notAnObject"))})\\p{L}`;
  return new RegExp(`(?<!\\p{L})${object}`, "u").test(text);
}

type Facts = Quantities & { named: boolean; blocks: number[] };

/** The rarer and more specific a cue, the earlier it is tried. */
function intentOf(text: string, { named, blocks, minutes, residents, places, count }: Facts): Intent {
  const builds = says(text, "build");
  const grows = says(text, "growth");
  if (says(text, "closure") && (named || blocks.length > 0) && !(grows && residents)) return "closure";
  if (
    residents
      ? grows || !named || builds || says(text, "need", "provision")
      : grows && !blocks.length && !(named && builds)
  )
    return "growth";
  if (minutes !== undefined && !(builds && named && says(text, "where") && !says(text, "loss"))) {
    return named && says(text, "beyondLimit") && !says(text, "changedStandard") ? "farthest" : "time_limit";
  }
  if (named && says(text, "loss") && !builds) return "closure";
  if (says(text, "poorConnection") && !(named && builds)) {
    return named && says(text, "farthest") && !says(text, "provision") ? "farthest" : "connection";
  }
  if (named && says(text, "farthest") && !builds) return "farthest";
  if (!named && namesUnknownThing(text)) return "unread";
  if (blocks.length > 0)
    return says(text, "build", "need", "provision", "describe", "anyService") ? "block" : "unread";
  if (named) {
    const surveys = says(text, "describe") && says(text, "provision");
    if ((builds || places || (says(text, "need") && (count || says(text, "where")))) && !(surveys && !builds))
      return "sites";
    return says(text, "provision", "need", "describe") ? "summary" : "unread";
  }
  return says(text, "anyService") && says(text, "provision", "need", "describe") ? "summary" : "unread";
}

/** What a question asks, by its wording alone. Nothing is computed. */
export function readQuestion(city: Pick<City, "services" | "positionOf">, question: string): Reading {
  const text = plainText(question.normalize().replace(/\s+/g, " "));
  const mentions = servicesIn(city, text);
  const ids = blockMentions(text);
  const withoutIds = ids.reduce(
    (rest, { start, end }) => rest.slice(0, start) + "_".repeat(end - start) + rest.slice(end),
    text,
  );
  const { bare, ...quantities } = readQuantities(withoutIds, mentions);
  const blocks = [...new Set(ids.map(({ id }) => id))];
  if (says(text, "growth")) quantities.residents ??= bare.find((number) => number >= 100);
  if (says(text, "changedStandard") && bare.length === 1 && bare[0]! <= 120) quantities.minutes = bare[0];
  if (says(text, "oneSite") && !quantities.places) quantities.count ??= 1;

  const topic = topicOf(text);
  const intent = topic
    ? "beyond_data"
    : intentOf(text, { ...quantities, bare, blocks, named: mentions.length > 0 });
  return {
    ...quantities,
    language: languageOf(question),
    intent,
    services: [...new Set(mentions.map(({ service }) => service.name))],
    blocks,
    topic,
    wantsProposal: says(text, "build") || (intent !== "closure" && says(text, "need")),
    namesMode: says(text, "walking"),
    inCentre: says(text, "centre"),
  };
}
