import { inAnyLanguage } from "../languages/index.js";
import { identifiersIn, mentionsIn } from "./mentions.js";
import { logicalLines, meaningfulTerms, sentences, splitLine } from "./sentences.js";

/** What a description tells a model about choosing the tool. */
export type Guidance = {
  /** The first sentence, which says what the tool does. */
  summary: string;
  saysWhen: boolean;
  /** The text that says when not to call the tool or sends the model elsewhere. Empty when there is none. */
  whenNot: string;
  /** The server's other tools that the description names. */
  mentions: string[];
};

const WHEN_TO_USE = inAnyLanguage("whenToUse");
const REQUEST = inAnyLanguage("request");
const WHEN_NOT = inAnyLanguage("whenNot");
const REDIRECT = inAnyLanguage("redirect");
const EXAMPLE = inAnyLanguage("exampleLabel");
const NOTHING = inAnyLanguage("nothing");
const HEADING = /^(?:#|【|\*\*|(?![-*•])[^:：.。,、]{1,24}[:：])/;

type Passage = { kind: "when" | "not" | "other"; text: string };

/** The passages that a sentence opens, each without the words that mark it. */
function opened(sentence: string): Passage[] {
  const rest = sentence.replace(WHEN_NOT, " ");
  const passages: Passage[] = [];
  // All that follows a label such as "Do not use when:" is about not using the tool.
  const refusalLabel = rest !== sentence && /^(?:\P{L}*|[^\s:：]{1,12} )[:：]/u.test(rest);
  if (!refusalLabel && WHEN_TO_USE.test(rest))
    passages.push({ kind: "when", text: rest.replace(WHEN_TO_USE, " ") });
  if (rest !== sentence) passages.push({ kind: "not", text: rest });
  if (passages.length > 0) return passages;
  return HEADING.test(sentence) || EXAMPLE.test(sentence) ? [{ kind: "other", text: sentence }] : [];
}

function hasContent({ text }: Passage): boolean {
  return meaningfulTerms(text).size > 0 && !NOTHING.test(text.replace(/^\P{L}+/u, ""));
}

/** A passage runs from its marker to the next one, or to a blank line once it has said something. */
function passagesOf(description: string): Passage[] {
  const passages: Passage[] = [];
  for (const line of logicalLines(description)) {
    const last = passages.at(-1);
    if (line === "" && last && hasContent(last)) passages.push({ kind: "other", text: "" });
    for (const sentence of splitLine(line)) {
      const current = passages.at(-1);
      const fresh = opened(sentence.trim());
      if (fresh.length === 0 && current) current.text += `\n${sentence}`;
      passages.push(...fresh);
    }
  }
  return passages.filter(hasContent);
}

/** In "Best for topics; with an id, use NAME", the first clause says nothing of the other tool. */
function clauseOfName(frame: string): string {
  return frame.split(";").find((clause) => clause.includes("NAME")) ?? frame;
}

export function readGuidance(description: string, ownName: string, allNames: readonly string[]): Guidance {
  const words = new Set(identifiersIn(description));
  const mentions = allNames.filter((name) => name !== ownName && words.has(name));
  // "Use search_notes when" reads as "Use when" in that tool's own description.
  const passages = passagesOf(
    description.replace(/[\w.-]*\w/g, (word) => (word === ownName && /[_A-Z-]/.test(word) ? "" : word)),
  );
  const redirects = mentionsIn(description, (word) => mentions.includes(word))
    .filter(({ frame }) => REDIRECT.test(frame) && !WHEN_TO_USE.test(clauseOfName(frame)))
    .map(({ sentence }) => sentence);
  const refusals = passages.filter(({ kind }) => kind === "not").map(({ text }) => text);
  const invites = (sentence: string): boolean =>
    REQUEST.test(sentence) &&
    !WHEN_NOT.test(sentence) &&
    !refusals.some((text) => text.includes(sentence)) &&
    !identifiersIn(sentence).some((word) => mentions.includes(word));
  return {
    summary: sentences(description)[0] ?? "",
    saysWhen: passages.some(({ kind }) => kind === "when") || sentences(description).some(invites),
    whenNot: [...refusals, ...redirects].join("\n"),
    mentions,
  };
}
