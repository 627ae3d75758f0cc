import type { JsonObject } from "../base/json.js";
import { type Excerpt, WORTH, withoutOpening } from "./excerpt.js";
import { findCue } from "./languages/index.js";
import { type Described, subschemas } from "./schema.js";
import { clip, clipAround, type Sentence, sentences } from "./sentences.js";
import { terms, words } from "./words.js";

/** Whether a word is a name or a value that the catalog already lists. */
type IsKnown = (word: string) => boolean;

const HINT_LENGTH = 100;
const FORMAT_LENGTH = 140;
const VOCABULARY_LENGTH = 200;

/** What a parameter's schema says without prose. */
type Shape = { types: Set<unknown>; values: unknown[]; hasFormat: boolean };

function shapeOf(node: JsonObject): Shape {
  const parts = subschemas(node)
    .filter(({ name }) => name === "")
    .map((part) => part.node);
  return {
    types: new Set(parts.flatMap(({ type }) => type ?? [])),
    values: parts.flatMap((part) => part.enum ?? ("const" in part ? [part.const] : [])),
    hasFormat: parts.some(({ format }) => typeof format === "string"),
  };
}

const LITERAL =
  /(?<![\p{L}\d])(?:["'`“«「]+([^\s"'`”»」][^"'`”»」\n]{0,39})["'`”»」]|([\w-]+) ?=(?!=)|([A-Z]+(?:_[A-Z]+)+)\b)/gu;
const WORD_LIKE = /^-?[\p{L}\p{N}]([\p{L}\p{N}_+:-]|\.\d)*( \p{L}+)?$/u;
/** So many examples amount to a vocabulary. */
const MANY_EXAMPLES = 3;
const ITEM_HEAD = /^([\w.-]+)(?::| [-–—(])/;
const BARE_LIST = /[:(：（] ?[\w.+-]+(?:(?: \([^()]*\))?(?:, ?(?:or )?| ?[|/、] ?| or )[\w.+-]+){2,}/;

function literalsIn({ text, isListItem }: Sentence): string[] {
  const head = isListItem
    ? (ITEM_HEAD.exec(text)?.[1] ?? (/^\S+$/.test(text) ? text : undefined))
    : undefined;
  if (head) return [head];
  return Array.from(text.matchAll(LITERAL), (match) => match[1] ?? match[2] ?? match[3] ?? "");
}

/** The values that only the prose names: in its own words when those are short, or else as a bare list. */
function vocabulary(parts: Sentence[], isKnown: IsKnown): string[] {
  const valuesIn = (part: Sentence): string[] => {
    const values = literalsIn(part).filter((value) => WORD_LIKE.test(value));
    const unknown = [...new Set(values)].filter((value) => !isKnown(value));
    // A sentence that opens with a value defines it; elsewhere, one quoted word is only a mention.
    if (part.isListItem || /^["'`«「]/.test(part.text)) return unknown.length > 0 ? values : [];
    return unknown.length >= (findCue(part.text, "example") ? MANY_EXAMPLES : 2) ? values : [];
  };
  const isList = ({ text }: Sentence): boolean =>
    BARE_LIST.test(text) || (findCue(text, "choices") !== undefined && /[,|、]| (or|\/) /.test(text));
  const naming = parts.filter((part) => isList(part) || valuesIn(part).length > 0);
  const values = [...new Set(naming.flatMap(valuesIn))];
  const lists = naming.filter(isList).map(({ text }) => text);
  if (values.length < 2) return lists.slice(0, 1).map((text) => clip(text, 2 * VOCABULARY_LENGTH));
  const texts = naming.map(({ text }) => text);
  if (texts.join(" ").length <= VOCABULARY_LENGTH) return texts;
  return [clip(values.map((value) => `'${value}'`).join(", "), 3 * VOCABULARY_LENGTH)];
}

/** The sentences that explain an enum of codes, such as 1, 2, 3 or "pd", "pw". */
function legend(parts: Sentence[], values: unknown[]): string[] {
  const codes = values.map(String).filter((value) => value.length <= 2);
  if (codes.length < 2 || codes.length < values.length / 2) return [];
  const codesIn = (text: string): string[] => text.split(/[^\w-]+/).filter((word) => codes.includes(word));
  const texts = parts.map(({ text }) => text).filter((text) => codesIn(text).length > 0);
  // One code alone is a default or an example, not an explanation.
  const explains = new Set(texts.flatMap(codesIn)).size > 1;
  return explains && texts.join(" ").length <= 1.5 * VOCABULARY_LENGTH ? texts : [];
}

/** The first sentence that gives a number's unit or a string's format, unless the name or schema gives it. */
function measure(parts: Sentence[], name: string, { types, values, hasFormat }: Shape): string[] {
  const isNumber = types.has("number") || types.has("integer");
  if (values.length > 0 || types.has("object") || (hasFormat && !isNumber)) return [];
  const named = new Set(words(name));
  for (const { text } of parts) {
    const cue = (isNumber || types.size === 0 ? findCue(text, "unit") : undefined) ?? findCue(text, "format");
    if (cue && !words(cue).every((word) => named.has(word))) return [clipAround(text, cue, FORMAT_LENGTH)];
  }
  return [];
}

function essentials(parts: Sentence[], { node, name }: Described, isKnown: IsKnown): string[] {
  const shape = shapeOf(node);
  if (shape.types.has("boolean") && !shape.types.has("string")) return [];
  const named = shape.values.length > 0 ? legend(parts, shape.values) : vocabulary(parts, isKnown);
  const measured = measure(parts, name, shape).filter(
    (text) => !named.some((sentence) => sentence.includes(text.replaceAll("…", ""))),
  );
  return [...measured, ...named];
}

/** The terms of a text that the names of the tool and the parameter do not give. */
function newsIn(text: string, name: string, tool: string): string[] {
  const nameTerms = terms(name);
  const obvious = new Set([...nameTerms, ...terms(tool)]);
  return terms(text).filter(
    (term) => !obvious.has(term) && !nameTerms.some((short) => term.startsWith(short)),
  );
}

/** "Due date (YYYY-MM-DD)" on `due_date` needs only what is in the brackets. */
function withoutEcho(text: string, name: string, tool: string): string {
  const [, head, aside] = /^([^(]+)\(([^()]+)\)\.?$/.exec(text) ?? [];
  return head && aside && newsIn(head, name, tool).length === 0 ? aside : text;
}

/** How much the opening sentence adds to the names of the tool and the parameter; undefined for nothing. */
function worthOfOpening(text: string, { node, name, required }: Described, tool: string): number | undefined {
  const said = terms(text);
  const nameTerms = terms(name);
  const news = newsIn(text, name, tool);
  if (news.length === 0) return undefined;
  const { values, types } = shapeOf(node);
  if (values.length > 0 || types.has("boolean") || news.length <= 2) return WORTH.low;
  const explainsName = !nameTerms.some((term) => said.some((word) => word.startsWith(term)));
  if (required && explainsName) return WORTH.essential;
  if (required ? news.length > 4 : explainsName && name.length <= 4) return WORTH.essentialOnce;
  return required || explainsName || findCue(text, "example") ? WORTH.high : WORTH.medium;
}

/** What may be listed of a parameter's prose. */
export function hintExcerpts(parameter: Described, tool: string, isKnown: IsKnown): Excerpt[] {
  const parts = sentences(parameter.prose).filter(({ text }) => withoutOpening(text, "filler") !== "");
  const needed = essentials(parts, parameter, isKnown);
  const excerpts: Excerpt[] = needed.map((text) => ({ text, worth: WORTH.essential }));
  const isNew = (text: string): boolean => !needed.some((kept) => kept.startsWith(text.slice(0, 20)));

  const [opening, ...rest] = parts.map(({ text }) => text);
  const worth = opening && isNew(opening) ? worthOfOpening(opening, parameter, tool) : undefined;
  if (opening && worth !== undefined) excerpts.unshift({ text: clip(opening, HINT_LENGTH), worth });
  const condition = rest.find((text) => findCue(text, "condition") ?? findCue(text, "warning"));
  if (condition && isNew(condition)) excerpts.push({ text: clip(condition, HINT_LENGTH), worth: WORTH.high });
  return excerpts.map((excerpt) => ({
    ...excerpt,
    text: withoutEcho(withoutOpening(excerpt.text, "filler"), parameter.name, tool),
  }));
}
