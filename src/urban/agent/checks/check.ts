import type { ClaimRecord } from "../../../trace/claim.js";
import type { Draft } from "../draft.js";
import type { Inquiry } from "../inquiry.js";
import type { Sentence, Span } from "./prose.js";

export type Subject = {
  inquiry: Inquiry;
  draft: Draft;
  /** Of the answer, the reflection and the rationales. */
  sentences: Sentence[];
  /** Of the plan and the limitations. */
  asides: Sentence[];
  claims: ClaimRecord[];
};

/** `span` is the part of the prose that must not reach the reader. */
export type Fault = { message: string; span?: Span };

export type Check = (subject: Subject) => Fault[];

export const excerpt = ({ text }: Sentence): string =>
  JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
