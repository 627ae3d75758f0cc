import type { Tool } from "@modelcontextprotocol/server";
import { type Excerpt, WORTH, withoutOpening } from "./excerpt.js";
import { findCue } from "./languages/index.js";
import { clip, clipAround, type Sentence, sentences } from "./sentences.js";
import { terms } from "./words.js";

/** What the rest of the catalog shows about a description's words. */
export type Company = {
  isOtherTool(word: string): boolean;
  /** Whether another tool's description has this sentence too. */
  isShared(sentence: string): boolean;
};

const SUMMARY_LENGTH = 160;
/** A warning that several tools give is listed with each of them, so it is cut shorter. */
const SHARED_WARNING_LENGTH = 100;

/** Where a description says what the tool does: under a heading such as "Purpose", or else first. */
function purposeIn(parts: Sentence[], name: string): Sentence | undefined {
  const heading = parts.findIndex(({ text, isHeading }) => isHeading && findCue(text, "purpose"));
  const opensWithProse = parts[0]?.isHeading === false;
  const prose = parts.slice(opensWithProse ? 0 : heading + 1).filter(({ isHeading }) => !isHeading);
  const [first, ...later] = prose;
  if (!first || !findCue(first.text, "notice")) return first ?? parts[0];
  // A notice may run on for several sentences, so the purpose is the one that is most like the name.
  const named = terms(name);
  const likeness = ({ text }: Sentence): number =>
    new Set(terms(text).filter((term) => named.includes(term))).size;
  const candidates = later.filter(({ text }) => !findCue(text, "notice"));
  return candidates.toSorted((a, b) => likeness(b) - likeness(a))[0] ?? first;
}

/** A sentence that is too long loses its closing examples first. */
function shortened(text: string): string {
  if (text.length <= SUMMARY_LENGTH) return text;
  const example = findCue(text, "example");
  const at = example ? text.indexOf(`, ${example}`) : -1;
  return clip(at > SUMMARY_LENGTH / 4 ? `${text.slice(0, at)}…` : text, SUMMARY_LENGTH);
}

/** What may be listed of a tool's description: what it does, a warning, and how it relates to other tools. */
export function summaryExcerpts(
  { name, description = "" }: Tool,
  { isOtherTool, isShared }: Company,
): Excerpt[] {
  const parts = sentences(description);
  const purpose = purposeIn(parts, name)?.text;
  if (purpose === undefined) return [];
  const rest = parts.filter(({ text, isHeading }) => !isHeading && text !== purpose).map(({ text }) => text);
  // Tools that open alike must still be told apart.
  const distinction = isShared(purpose) ? rest.find((text) => !isShared(text)) : undefined;
  const warning = [purpose, ...rest].find((text) => findCue(text, "warning"));
  // A name without a separator, such as "search", may be just a word.
  const relation = rest.find(
    (text) => findCue(text, "referral") && text.match(/\w+([_-]\w+)+|[a-z]+[A-Z]\w+/g)?.some(isOtherTool),
  );
  const opening = parts.find(({ isHeading }) => !isHeading)?.text;

  const worthOf = (text: string): number | undefined => {
    if (text === purpose || text === distinction || text === warning) return WORTH.essential;
    if (text === relation || text === opening) return WORTH.high;
    return text === rest[0] && !text.endsWith(":") ? WORTH.low : undefined;
  };
  return [...new Set([purpose, ...rest])].flatMap((text) => {
    const worth = worthOf(text);
    if (worth === undefined) return [];
    const cue = text === purpose ? undefined : findCue(text, "warning");
    // The list that a colon opens is not kept.
    const plain = withoutOpening(text, "selfReference").replace(/[:：]$/, "…");
    if (!cue) return { text: shortened(plain), worth };
    return { text: clipAround(plain, cue, isShared(text) ? SHARED_WARNING_LENGTH : SUMMARY_LENGTH), worth };
  });
}
