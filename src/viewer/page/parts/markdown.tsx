import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { type ComponentChildren, h, type VNode } from "preact";
import { cutAtClaims, overlapping, SourceCursor, type Span } from "../text/placement.js";

/** Wraps a claim's text. Markup can split a claim, so there may be several pieces. */
export type MarkClaim = (span: Span, text: string, piece: { first: boolean; last: boolean }) => VNode;

type Walk = { cursor: SourceCursor; spans: Span[]; mark: MarkClaim; seen: Set<Span> };

const TOP_HEADING_LEVEL = 4;

function decodeEntities(text: string): string {
  const decode = (entity: string): string =>
    new DOMParser().parseFromString(entity, "text/html").body.textContent || " ";
  return text.replace(/&#?\w{1,32};/g, decode);
}

function marked(span: Span, text: string, last: boolean, walk: Walk): VNode {
  const first = !walk.seen.has(span);
  walk.seen.add(span);
  return walk.mark(span, text, { first, last });
}

/** Line by line, because the lexer strips the markers and indents that lie between lines. */
function plain(text: string, walk: Walk, decode = (literal: string): string => literal): ComponentChildren {
  return text.split(/(\s*\n\s*|\||\t)/).map((part, index) => {
    let offset = index % 2 === 0 ? walk.cursor.pass(part) : undefined;
    if (offset === undefined) return decode(part);
    return cutAtClaims(part, offset, walk.spans).map(({ text: piece, span }) => {
      offset = (offset ?? 0) + piece.length;
      return span ? marked(span, decode(piece), offset >= span.end, walk) : decode(piece);
    });
  });
}

function webAddress(href: string): URL | undefined {
  try {
    const url = new URL(href);
    return ["http:", "https:"].includes(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** An image is shown as a link, since loading it would tell its host who opened the page. */
function link(token: Tokens.Link | Tokens.Image, walk: Walk): VNode {
  const start = walk.cursor.peek(token.raw) ?? walk.cursor.position;
  const end = walk.cursor.peek(token.raw) === undefined ? start : start + token.raw.length;
  const label = children(token.tokens, walk);
  const inAddress = overlapping(walk.spans, walk.cursor.position, end).filter((span) => !walk.seen.has(span));
  walk.cursor.position = Math.max(walk.cursor.position, end);

  const url = webAddress(token.href);
  const outward = { title: url?.href, target: "_blank", rel: "noopener noreferrer" };
  if (overlapping(walk.spans, start, end).length === 0)
    return url ? (
      <a href={url.href} {...outward}>
        {label}
      </a>
    ) : (
      <span>{label}</span>
    );
  // A click on a claim opens its evidence, so the link itself moves to an arrow.
  return (
    <span>
      {label}
      {inAddress.map((span) => [" ", marked(span, url?.host ?? "link", true, walk)])}
      {url && (
        <a href={url.href} {...outward} class="outward" aria-label={`Open ${url.host}`}>
          ↗
        </a>
      )}
    </span>
  );
}

function list({ items, ordered, start }: Tokens.List, walk: Walk): VNode {
  const rendered = items.map((item) => {
    // Or the "1" of "1." could be taken for a claim's.
    walk.cursor.pass(/\S+/.exec(item.raw)?.[0] ?? "");
    return h("li", null, children(item.tokens, walk));
  });
  return ordered ? <ol start={start || 1}>{rendered}</ol> : <ul>{rendered}</ul>;
}

function table({ header, rows }: Tokens.Table, walk: Walk): VNode {
  const row = (cells: Tokens.TableCell[]): VNode =>
    h(
      "tr",
      null,
      cells.map((cell) => h(cell.header ? "th" : "td", { class: cell.align }, children(cell.tokens, walk))),
    );
  return (
    <div class="scroller">
      <table>
        <thead>{row(header)}</thead>
        <tbody>{rows.map(row)}</tbody>
      </table>
    </div>
  );
}

function element(token: MarkedToken, walk: Walk): ComponentChildren {
  switch (token.type) {
    case "paragraph":
      return <p>{children(token.tokens, walk)}</p>;
    case "heading":
      return h(
        `h${Math.min(6, TOP_HEADING_LEVEL + Math.max(0, token.depth - 2))}`,
        null,
        children(token.tokens, walk),
      );
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return h(token.type, null, children(token.tokens, walk));
    case "list":
      return list(token, walk);
    case "table":
      return table(token, walk);
    case "link":
    case "image":
      return link(token, walk);
    case "code":
      return <pre>{plain(token.text, walk)}</pre>;
    case "codespan":
      return <code>{plain(token.text, walk)}</code>;
    case "text":
      return token.tokens ? children(token.tokens, walk) : plain(token.raw, walk, decodeEntities);
    case "escape":
      return plain(token.text, walk);
    case "checkbox":
      return token.checked ? "☑ " : "☐ ";
    case "hr":
    case "br":
      return h(token.type, null);
    case "space":
      return null;
    default:
      // HTML, above all, is shown as the text that it is.
      return h("block" in token && token.block ? "p" : "span", { class: "lines" }, plain(token.raw, walk));
  }
}

function children(tokens: Token[], walk: Walk): ComponentChildren {
  return tokens.map((token) => element(token as MarkedToken, walk));
}

type Props = { text: string; spans?: Span[]; mark?: MarkClaim };

/** Markdown built as elements, never as HTML, with the text of each span passed through `mark`. */
export function Markdown({ text, spans = [], mark = (_, piece) => <span>{piece}</span> }: Props): VNode {
  const walk = (): Walk => ({ cursor: new SourceCursor(text), spans, mark, seen: new Set() });
  try {
    return <div class="prose">{children(Lexer.lex(text, { gfm: true, breaks: true }), walk())}</div>;
  } catch {
    // Nesting that overflows the lexer's stack still leaves text worth reading.
    return <div class="prose lines">{plain(text, walk())}</div>;
  }
}
