import { isObject, type JsonObject } from "../../base/json.js";
import { subschemas } from "../../catalog/schema.js";
import { inAnyLanguage } from "../languages/index.js";
import { hasType } from "../schemas.js";
import { matchAt, type Parsed, readCallArguments, readLiteral, readPair } from "./literals.js";
import { identifiersIn } from "./mentions.js";

export type ArgumentExample = {
  arguments: JsonObject;
  /** Whether it claims to be a whole call, and so must hold every required argument. */
  whole: boolean;
};

/** Something written as arguments are. `callee` is set when it names the tool that they are for. */
type Candidate = {
  start: number;
  end: number;
  arguments: JsonObject;
  callee?: string;
  form: "pairs" | "object";
};

type Region = { start: number; end: number; isList: boolean };

const LABEL = new RegExp(inAnyLanguage("exampleLabel"), "giu");
const ASIDE = inAnyLanguage("exampleAside");
const NOTHING = inAnyLanguage("nothing");
const OPENING = /\{|(?<![\w./?&-])[A-Za-z_][\w.-]*(?:\(|[ \t]*[=:＝])/g;
const PAIR_GAP = /`?(?:[,、，;]\s*|[ \t]+(?:and |и )?)`?/y;
/** Markup that may stand between a label and its example. */
const DECORATION = /^(?:[\s*_>`(（-]|(?<=```)\w+)*/;
/** A blank line, or a line that starts another part. */
const REGION_END = /\n[ \t]*(?:\n|#|\*\*|【|[^\sa-z"'{`*-][^\n:：="{(]{0,24}[:：])/;
/** What leads from a call to its result. */
const ARROW = /(?:→|->|=>|returns?:?)\s*`?$/i;

const LEAD_IN_LENGTH = 200;

function readObject(text: string, start: number): Candidate | undefined {
  const object = readLiteral(text, start);
  if (!object || !isObject(object.value)) return undefined;
  const { name, tool, arguments: inner } = object.value;
  const callee = name ?? tool;
  const found = { start, end: object.end, form: "object" } as const;
  return typeof callee === "string" && isObject(inner)
    ? { ...found, arguments: inner, callee }
    : { ...found, arguments: object.value };
}

function readCall(text: string, start: number, callee: string, keys: string[]): Candidate | undefined {
  const call = readCallArguments(text, start + callee.length);
  if (!call) return undefined;
  const entries = call.value.flatMap(([key, value], index): [string, unknown][] => {
    if (key) return [[key, value]];
    // JavaScript passes named arguments in an object: as the only argument, or as options after the others.
    const isNamed =
      isObject(value) && (index === 0 || Object.keys(value).every((name) => keys.includes(name)));
    return isNamed ? Object.entries(value) : [[keys[index] ?? `#${index + 1}`, value]];
  });
  return { start, end: call.end, arguments: Object.fromEntries(entries), callee, form: "object" };
}

function readPairs(text: string, start: number): Candidate | undefined {
  const pairs: Parsed<[string, unknown]>[] = [];
  for (let pair = readPair(text, start); pair; ) {
    pairs.push(pair);
    const gap = matchAt(PAIR_GAP, text, pair.end);
    pair = gap ? readPair(text, pair.end + gap[0].length) : undefined;
  }
  const end = pairs.at(-1)?.end;
  const values = Object.fromEntries(pairs.map(({ value }) => value));
  return end === undefined ? undefined : { start, end, arguments: values, form: "pairs" };
}

function readCandidate(
  text: string,
  { 0: opening, index }: RegExpExecArray,
  keys: string[],
): Candidate | undefined {
  if (opening === "{") return readObject(text, index);
  const word = opening.slice(0, -1).trim();
  if (opening.endsWith("(")) return readCall(text, index, word, keys);
  // A colon is everywhere in prose, so it makes a pair only after the name of an argument.
  return opening.endsWith(":") && !keys.includes(word) ? undefined : readPairs(text, index);
}

function candidatesIn(text: string, keys: string[]): Candidate[] {
  const found: Candidate[] = [];
  for (const opening of text.matchAll(OPENING)) {
    if (opening.index < (found.at(-1)?.end ?? 0)) continue;
    const candidate = readCandidate(text, opening, keys);
    if (candidate) found.push(candidate);
  }
  return found;
}

/** The text under each "Example:" label, from its first word. */
function labelledRegions(text: string): Region[] {
  return [...text.matchAll(LABEL)].map(({ 0: label, index }) => {
    const start = index + label.length + (DECORATION.exec(text.slice(index + label.length))?.[0].length ?? 0);
    const length = text.slice(start).search(REGION_END);
    const end = length < 0 ? text.length : start + length;
    return { start, end, isList: /\n\s*[-*•]/.test(text.slice(start, end)) };
  });
}

/** With none of the tool's keys, it may still be the value of one argument: an object, or a query such as `a=b AND c`. */
function mayBeOneValue(text: string, candidate: Candidate, parameters: JsonObject): boolean {
  if (candidate.form === "pairs") return /^[ \t]*(?:AND|OR|and|or|&)/.test(text.slice(candidate.end));
  return subschemas({ properties: parameters }).some(({ node }) => hasType(node, "object") || "$ref" in node);
}

/** The examples of its own arguments that a description gives. `parameters` is undefined when they are not known. */
export function findExamples(
  text: string,
  toolName: string,
  parameters: JsonObject | undefined,
  otherNames: readonly string[],
): ArgumentExample[] {
  const keys = Object.keys(parameters ?? {});
  const regions = labelledRegions(text);

  const written = candidatesIn(text, keys).flatMap((candidate): ArgumentExample[] => {
    const { start, callee, arguments: values } = candidate;
    const region = regions.findLast((each) => each.start <= start && start < each.end);
    const before = text.slice(Math.max(0, start - 24), start);
    const fits = !parameters || Object.keys(values).some((key) => keys.includes(key));
    if (callee !== undefined) {
      const shown = callee === toolName && (region || Object.keys(values).length > 0);
      return shown ? [{ arguments: values, whole: region !== undefined }] : [];
    }
    if (ARROW.test(before)) return [];
    if (region?.start === start || (region && before.trimEnd().endsWith(toolName))) {
      // A list of "offset: 0 → the first page" lines explains arguments; it does not show calls.
      const whole = !(region.isList && candidate.form === "pairs");
      return fits || !mayBeOneValue(text, candidate, parameters) ? [{ arguments: values, whole }] : [];
    }
    const leadIn =
      text
        .slice(Math.max(region?.start ?? 0, start - LEAD_IN_LENGTH), start)
        .split(/\n|。|(?<!e\.g)\. /)
        .at(-1) ?? "";
    const forAnother = identifiersIn(leadIn).some((word) => otherNames.includes(word));
    return fits && !forAnother && (region || ASIDE.test(before)) ? [{ arguments: values, whole: false }] : [];
  });

  const empty = regions.filter(({ start, end }) => NOTHING.test(text.slice(start, end)));
  return [...written, ...empty.map(() => ({ arguments: {}, whole: true }))];
}
