import type { ClaimRecord } from "../../../trace/claim.js";

/** A claim's place in the answer, with its index among the claims. */
export type Span = { index: number; start: number; end: number };

/** A run of text that belongs to one claim or to none. */
export type Piece = { text: string; span?: Span };

/** Where offsets and text disagree, as after an edit by hand, the text decides. */
export function spansOf(answer: string, claims: ClaimRecord[]): Span[] {
  return claims.flatMap(({ text, start, end }, index) => {
    const at = answer.slice(start, end) === text ? start : answer.indexOf(text);
    return at < 0 || text === "" ? [] : [{ index, start: at, end: at + text.length }];
  });
}

export function overlapping(spans: Span[], start: number, end: number): Span[] {
  return spans.filter((span) => span.start < end && span.end > start);
}

/** Cuts `text`, which stands at `offset` in the answer, at claims' edges. Of nested claims, the inner shows. */
export function cutAtClaims(text: string, offset: number, spans: Span[]): Piece[] {
  const end = offset + text.length;
  const inside = overlapping(spans, offset, end).sort((a, b) => a.end - a.start - (b.end - b.start));
  const edges = inside
    .flatMap((span) => [span.start, span.end])
    .filter((edge) => edge > offset && edge < end);
  const starts = [...new Set([offset, ...edges])].sort((a, b) => a - b);
  return starts.map((start, at) => ({
    text: text.slice(start - offset, (starts[at + 1] ?? end) - offset),
    span: inside.find((span) => span.start <= start && start < span.end),
  }));
}

/**
 * Markdown's tokens carry their text but no offsets. Since they come in the order of the source, each is
 * found by looking on from the one before.
 */
export class SourceCursor {
  position = 0;
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  /** Where `text` next stands, or undefined when the lexer has rewritten it. */
  peek(text: string): number | undefined {
    const at = this.#source.indexOf(text, this.position);
    return at < 0 ? undefined : at;
  }

  /** As `peek`, and moves past it. */
  pass(text: string): number | undefined {
    const at = this.peek(text);
    if (at !== undefined) this.position = at + text.length;
    return at;
  }
}
