import type { ClaimRecord } from "../../../trace/claim.js";
import type { Draft } from "../draft.js";
import type { Inquiry } from "../inquiry.js";
import type { Check, Fault } from "./check.js";
import { claimsIn } from "./figures.js";
import {
  blocksWereLookedAt,
  cityTotalsStayWithTheCity,
  figuresHaveSources,
  noDataIsNotZero,
  somethingWasComputed,
} from "./grounding.js";
import { figuresFitTheirNames } from "./names.js";
import { changesAreAsMeasured } from "./order.js";
import { claimedGainIsReal, oneListOfSites, proposalIsConcrete, proposalWasMeasured } from "./proposal.js";
import { endOfFindings, proseOf, type Span, sentencesOf } from "./prose.js";
import { hypothesesWereTested, planIsStated, questionIsCovered, refutedIsNotRepeated } from "./reasoning.js";

const INVARIANTS = {
  M1: [
    somethingWasComputed,
    figuresHaveSources,
    figuresFitTheirNames,
    changesAreAsMeasured,
    noDataIsNotZero,
    cityTotalsStayWithTheCity,
  ],
  M2: [questionIsCovered, oneListOfSites],
  M3: [planIsStated],
  C1: [blocksWereLookedAt],
  C2: [proposalWasMeasured, claimedGainIsReal],
  C3: [proposalIsConcrete],
  "C-Hyp": [hypothesesWereTested, refutedIsNotRepeated],
} satisfies Record<string, Check[]>;

export type Invariant = keyof typeof INVARIANTS;

export type Violation = Fault & { invariant: Invariant };

/** A draft with what is wrong with it, and how many of its figures have a source. */
export type Checked = { draft: Draft; violations: Violation[]; figures: { sourced: number; total: number } };

/** A plan numbers its steps and says "the worst five": such figures are not read off any result. */
const countsSteps = ({ kind, text }: ClaimRecord): boolean => kind === "number" && /^(\d|10|\D+)$/.test(text);

export function checkDraft(inquiry: Inquiry, draft: Draft): Checked {
  const prose = proseOf(draft);
  const all = sentencesOf(prose);
  const isFinding = ({ start }: Span): boolean => start < endOfFindings(draft);
  const subject = {
    inquiry,
    draft,
    sentences: all.filter(isFinding),
    asides: all.filter((sentence) => !isFinding(sentence)),
    claims: claimsIn(inquiry, prose, draft).filter((claim) => isFinding(claim) || !countsSteps(claim)),
  };
  const violations = Object.entries(INVARIANTS).flatMap(([invariant, checks]) =>
    checks
      .flatMap((check) => check(subject))
      .map((fault) => ({ ...fault, invariant: invariant as Invariant })),
  );
  const figures = subject.claims.filter(({ status }) => status !== "user_stated");
  return {
    draft,
    violations,
    figures: { sourced: figures.filter(({ grounded }) => grounded).length, total: figures.length },
  };
}
