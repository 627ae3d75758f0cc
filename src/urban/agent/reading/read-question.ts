import type { City } from "../../city/model.js";
import { findServices, type Mention } from "../../city/service-names.js";
import { NAMES_RU } from "../../city/services/names-ru.js";
import { blockMentions } from "./block-ids.js";
import { anyOf, plainText, startingWord, type Topic } from "./cues.js";
import { type Quantities, readQuantities } from "./quantities.js";
import { type Cue, entriesOf, says, TABLES } from "./vocabulary.js";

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

/** What the rules go by. `named` says whether a service is. */
type Facts = Quantities & {
  has(...cues: Cue[]): boolean;
  named: boolean;
  inBlocks: boolean;
  unknownThing: boolean;
};

const builds = ({ has }: Facts): boolean => has("build") || (has("novelty") && !has("changedStandard"));

const seeksSites = (facts: Facts): boolean => facts.named && builds(facts);

/** The first rule that fits decides, so the rarer and more specific come first. */
const RULES: [Intent, (facts: Facts) => unknown][] = [
  ["growth", ({ has, residents }) => residents && has("growth")],
  ["closure", ({ has, named }) => named && has("closure")],
  ["growth", (facts) => facts.residents && (!facts.named || builds(facts) || facts.has("need", "provision"))],
  ["growth", (facts) => facts.has("growth") && (facts.percent || !(facts.inBlocks || seeksSites(facts)))],
  ["sites", (facts) => facts.minutes && seeksSites(facts) && facts.has("where") && !facts.has("loss")],
  [
    "farthest",
    ({ has, named, minutes }) => minutes && named && has("beyondLimit") && !has("changedStandard"),
  ],
  ["time_limit", ({ minutes }) => minutes],
  ["closure", (facts) => facts.named && facts.has("loss") && !builds(facts)],
  [
    "connection",
    (facts) =>
      facts.has("remote") && facts.has("provision") && !facts.has("need", "farthest") && !builds(facts),
  ],
  [
    "farthest",
    (facts) =>
      facts.named &&
      facts.has("farthest") &&
      !builds(facts) &&
      !(facts.has("poorConnection") && facts.has("provision")),
  ],
  ["connection", (facts) => facts.has("poorConnection") && !seeksSites(facts)],
  ["connection", ({ has, named }) => !named && has("remote") && has("provision") && !has("need", "build")],
  ["unread", ({ named, unknownThing }) => !named && unknownThing],
  [
    "block",
    ({ has, inBlocks }) =>
      inBlocks && has("build", "novelty", "openQuestion", "need", "provision", "describe", "anyService"),
  ],
  ["unread", ({ inBlocks }) => inBlocks],
  ["sites", (facts) => seeksSites(facts) || (facts.named && facts.places)],
  ["summary", ({ has, named }) => named && has("describe") && has("provision")],
  ["sites", ({ has, named, count }) => named && has("need") && (count || has("where"))],
  ["summary", ({ has, named }) => (named || has("anyService")) && has("provision", "need", "describe")],
];

function intentOf(facts: Facts): Intent {
  const intent = RULES.find(([, fits]) => fits(facts))?.[0] ?? "unread";
  // One service in given blocks is a site search that is held to those blocks.
  return intent === "block" && seeksSites(facts) && (facts.places || facts.count) ? "sites" : intent;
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
  if (says(text, "oneSite") && !quantities.places) quantities.count ??= 1;

  const topic = topicOf(text);
  const has = (...cues: Cue[]): boolean => says(text, ...cues);
  const subject = {
    named: mentions.length > 0,
    inBlocks: blocks.length > 0,
    unknownThing: namesUnknownThing(text),
  };
  const read = intentOf({ ...quantities, ...subject, bare, has });
  // "Where should parks go, given the heat?" has an answer, with a caveat. "How hot is it?" has none.
  const standsAlone =
    ["closure", "growth", "time_limit"].includes(read) || (read === "sites" && has("where"));
  const intent = topic && (topic === "districts" || !standsAlone) ? "beyond_data" : read;
  return {
    ...quantities,
    language: languageOf(question),
    intent,
    services: [...new Set(mentions.map(({ service }) => service.name))],
    blocks,
    topic,
    wantsProposal:
      intent === "closure" ? has("replacement") : has("build", "novelty", "need", "openQuestion"),
    namesMode: says(text, "walking"),
    inCentre: says(text, "centre"),
  };
}
