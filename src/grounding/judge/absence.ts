import { fold } from "../../values/fold.js";
import { clauseAt, foldedAt, type Sentence } from "../answer/draft.js";
import { cues } from "../lang/lexicon.js";
import { type Range, within } from "../layout.js";
import type { Context, Finding } from "./context.js";

const REASON =
  "An empty result shows only that nothing matched this search. Say that nothing was found or is on sale.";

function isHedged(context: Context, sentence: Sentence, { start, end }: Range): boolean {
  const before = foldedAt(context.draft, { start: sentence.start, end: start });
  const after = foldedAt(context.draft, { start: end, end: sentence.end });
  const isListedDoubt =
    sentence.parent !== undefined && cues.doubt.in(foldedAt(context.draft, sentence.parent));
  return (
    cues.doubt.in(before) || cues.doubtAfter.in(after.slice(0, 60)) || /\?\s*$/.test(after) || isListedDoubt
  );
}

/** "There are no trains" with nothing that ties it to the search, or "none at all". */
function sweepingDenials(context: Context, sentence: Sentence): Range[] {
  const text = foldedAt(context.draft, sentence);
  return cues.none.findAll(text).flatMap((denial) => {
    const clause = clauseAt(sentence, sentence.start + denial.start);
    const said = foldedAt(context.draft, clause);
    const widened = cues.universal.findAll(said).map(({ start, end }) => ({
      start: start + clause.start - sentence.start,
      end: end + clause.start - sentence.start,
    }));
    if (cues.onSale.in(said)) return [];
    if (widened.length > 0) return [denial, ...widened];
    const isTied =
      cues.onSale.in(text) ||
      cues.subset.in(said) ||
      cues.such.in(said) ||
      within(context.statements, sentence).some(({ kind }) => kind !== "date");
    return cues.service.in(said) &&
      !isTied &&
      (context.ledger.dropped || !cues.onSale.in(context.draft.folded))
      ? [denial]
      : [];
  });
}

/** A result may itself say that the thing was withdrawn. */
function isReported({ ledger }: Context): boolean {
  const { empty } = ledger;
  const texts = ledger.facts
    .ofType("text")
    .filter(({ entity, field }) => empty.includes(entity) || /status|state|reason/.test(field.label));
  return texts.slice(0, 2000).some(({ text }) => cues.withdrawn.in(fold(text)));
}

function isAboutSomethingFound({ mentions, ledger }: Context, clause: Range): boolean {
  return within(mentions, clause).some(
    ({ strength, referent }) =>
      strength === "name" &&
      referent.items.every(({ call }) => !ledger.empty.some((root) => root.call === call)) &&
      referent.isSingle &&
      referent.items.every(({ depth }) => depth > 0),
  );
}

/** "Does not run" and "does not exist", concluded from a search that came back empty. */
export function judgeAbsence(context: Context): Finding[] {
  const [empty] = context.ledger.empty;
  if (!empty || isReported(context)) return [];
  return context.draft.sentences.flatMap((sentence) => {
    const text = foldedAt(context.draft, sentence);
    const outright = cues.absence.findAll(text).filter(({ start }) => {
      const clause = clauseAt(sentence, sentence.start + start);
      return !cues.inResults.in(foldedAt(context.draft, clause)) && !isAboutSomethingFound(context, clause);
    });
    const found = (outright.length > 0 ? outright : sweepingDenials(context, sentence))
      .map(({ start, end }) => ({ start: sentence.start + start, end: sentence.start + end }))
      .filter((range) => !isHedged(context, sentence, range));
    return found.map((range) => ({
      ...range,
      kind: "absence" as const,
      status: "unavailable" as const,
      reason: REASON,
    }));
  });
}
