import type { Cue } from "./vocabulary.js";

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

/** What a question has besides cue words: a service, a block id, an unknown object, or a number of some kind. */
export type Fact =
  "service" | "blockId" | "unknownThing" | "count" | "places" | "minutes" | "residents" | "percent";

export type Signal = Cue | Fact;

/** Fits a question that has `all` of some signals, at least one of `any`, and `none` of others. */
type Rule = { intent: Intent; all: Signal[]; any?: Signal[]; none?: Signal[] };

const BUILDS: Signal[] = ["build", "novelty"];
const ASKS_STATE: Signal[] = ["provision", "need", "describe"];

/** The first rule that fits decides, so the rarer and more specific come first. */
const RULES: Rule[] = [
  { intent: "growth", all: ["residents", "growth"] },
  { intent: "closure", all: ["service", "closure"], none: ["changedStandard"] },
  { intent: "growth", all: ["residents"], none: ["service"] },
  { intent: "growth", all: ["residents"], any: [...BUILDS, "need", "provision", "anyService", "remote"] },
  { intent: "growth", all: ["growth", "percent"] },
  { intent: "growth", all: ["growth"], none: ["blockId", "service", "minutes"] },
  { intent: "growth", all: ["growth"], none: ["blockId", "minutes", "farthest", ...BUILDS] },

  {
    intent: "sites",
    all: ["minutes", "service", "build"],
    any: ["where", "count", "places"],
    none: ["loss"],
  },
  { intent: "sites", all: ["minutes", "service", "where", "novelty"], none: ["loss", "changedStandard"] },
  { intent: "farthest", all: ["minutes", "service", "beyondLimit"], none: ["changedStandard"] },
  { intent: "time_limit", all: ["minutes"], none: ["closure"] },
  { intent: "closure", all: ["service", "closure", "blockId"] },
  { intent: "time_limit", all: ["minutes"] },
  { intent: "closure", all: ["service"], any: ["loss", "closure"], none: BUILDS },

  { intent: "connection", all: ["remote", "provision"], none: ["need", "farthest", ...BUILDS] },
  { intent: "connection", all: ["poorConnection", "provision"], none: ["farthest", ...BUILDS] },
  { intent: "connection", all: ["poorConnection", "provision", "contrast"], none: BUILDS },
  { intent: "sites", all: ["service", "where"], any: ["count", "places"], none: ["farthest", "blockId"] },
  { intent: "farthest", all: ["service"], any: ["farthest", "poorConnection"], none: BUILDS },
  { intent: "connection", all: ["poorConnection"], none: ["service"] },
  {
    intent: "connection",
    all: ["provision"],
    any: ["remote", "farthest"],
    none: ["service", "need", "build", "blockId"],
  },
  { intent: "connection", all: ["provision", "contrast", "travel"], none: ["need", ...BUILDS] },
  {
    intent: "connection",
    all: ["transport"],
    any: ["provision", "compliance"],
    none: ["blockId", "need", ...BUILDS],
  },
  {
    intent: "connection",
    all: ["compliance"],
    any: ["travel", "remote", "farthest"],
    none: ["blockId", ...BUILDS],
  },
  { intent: "closure", all: ["service", "blockId", "consequence"], none: ["places", ...BUILDS] },

  { intent: "unread", all: ["otherTask"] },
  { intent: "unread", all: ["unknownThing"], none: ["service"] },
  { intent: "sites", all: ["blockId", "service", "build"], any: ["places", "count"] },
  { intent: "sites", all: ["blockId", "service", "novelty", "places"] },
  { intent: "block", all: ["blockId"], any: [...BUILDS, ...ASKS_STATE, "openQuestion", "anyService"] },
  { intent: "unread", all: ["blockId"] },

  { intent: "sites", all: ["service"], any: [...BUILDS, "places"] },
  { intent: "summary", all: ["service", "describe", "provision"] },
  { intent: "sites", all: ["service", "need"], any: ["where", "count"] },
  { intent: "summary", all: ["service"], any: ASKS_STATE },
  { intent: "summary", all: ["anyService"], any: ASKS_STATE },
  { intent: "sites", all: ["service", "where"], none: ["existing"] },
  // The verb is unknown, but little else is counted out or supposed of a service.
  { intent: "sites", all: ["service", "count"], none: ["existing"] },
  { intent: "closure", all: ["service", "consequence"] },
  { intent: "summary", all: ["everyday"] },
  { intent: "summary", all: ["anyService"], any: ["wholeCity", "where"] },
  { intent: "summary", all: ["provision"], any: ["need", "describe", "residentsNoun"] },
  { intent: "summary", all: ["wholeCity", "need"] },
];

export function intentOf(has: (signal: Signal) => boolean): Intent {
  const fits = ({ all, any, none = [] }: Rule): boolean =>
    all.every(has) && (any?.some(has) ?? true) && !none.some(has);
  return RULES.find(fits)?.intent ?? "unread";
}
