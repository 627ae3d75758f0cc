import { type Excerpt, WORTH, withoutOpening } from "./excerpt.js";
import { findCue } from "./languages/index.js";
import { clip, clipAround, type Sentence, sentences } from "./sentences.js";

/** What the rest of the catalog shows about a description's words. */
export type Company = {
  isOtherTool(word: string): boolean;
  /** Whether another tool's description has this sentence too. */
  isShared(sentence: string): boolean;
};

const SUMMARY_LENGTH = 160;
/** A warning this short is listed with every tool that gives it. */
const SHORT_WARNING = 100;

/** Where a description says what the tool does: under a heading such as "Purpose", or else first. */
function purposeIn(parts: Sentence[]): Sentence | undefined {
  const heading = parts.findIndex(({ text, isHeading }) => isHeading && findCue(text, "purpose"));
  const opensWithProse = parts[0]?.isHeading === false;
  const prose = parts.slice(opensWithProse ? 0 : heading + 1).filter(({ isHeading }) => !isHeading);
  return prose.find(({ text }) => !findCue(text, "notice")) ?? prose[0] ?? parts[0];
}

/** What may be listed of a tool's description: what it does, a warning, and how it relates to other tools. */
export function summaryExcerpts(description: string, { isOtherTool, isShared }: Company): Excerpt[] {
  const parts = sentences(description);
  const purpose = purposeIn(parts)?.text;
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
    if (text === purpose || text === distinction) return WORTH.essential;
    if (text === warning) return text.length > SHORT_WARNING ? WORTH.essentialOnce : WORTH.essential;
    if (text === relation || text === opening) return WORTH.high;
    return text === rest[0] && !text.endsWith(":") ? WORTH.low : undefined;
  };
  return [...new Set([purpose, ...rest])].flatMap((text) => {
    const worth = worthOf(text);
    if (worth === undefined) return [];
    const cue = text === purpose ? undefined : findCue(text, "warning");
    // The list that a colon opens is not kept.
    const plain = withoutOpening(text, "selfReference").replace(/[:：]$/, "…");
    return { text: cue ? clipAround(plain, cue, SUMMARY_LENGTH) : clip(plain, SUMMARY_LENGTH), worth };
  });
}
