import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CallRecord } from "../../../trace/call.js";
import type { ClaimRecord, ClaimSource } from "../../../trace/claim.js";
import { useNavigation } from "../route.js";
import { contextOf, type Fragment, locate, outdent } from "../text/fragment.js";
import { callKey } from "./calls.js";
import { STATUSES, StatusTag } from "./status.js";

function Excerpt({ fragment }: { fragment: Fragment }): VNode {
  const [scale, setScale] = useState(1);
  const box = useRef<HTMLPreElement>(null);
  const { text, start, end } = fragment;
  const { before, after } = contextOf(fragment, scale);
  const [cutBefore, cutAfter] = [before.length < start, end + after.length < text.length];
  const [shownBefore, shownAfter] = outdent(before, after);

  useLayoutEffect(() => {
    const mark = box.current?.querySelector("mark");
    if (box.current && mark) box.current.scrollTop = mark.offsetTop - box.current.clientHeight / 2;
  }, [scale]);

  return (
    <>
      <pre class="code" ref={box}>
        {cutBefore && <span class="muted">…{"\n"}</span>}
        {shownBefore}
        <mark>{text.slice(start, end)}</mark>
        {shownAfter}
        {cutAfter && <span class="muted">{"\n"}…</span>}
      </pre>
      {(cutBefore || cutAfter) && (
        <div class="buttons">
          <button type="button" onClick={() => setScale(scale * 2)}>
            More context
          </button>
          <button type="button" onClick={() => setScale(text.length)}>
            Whole result
          </button>
        </div>
      )}
    </>
  );
}

type Calls = { calls: CallRecord[]; callScope: string };

function Source({ source, calls, callScope }: Calls & { source: ClaimSource }): VNode {
  const { href } = useNavigation();
  const call = calls[source.call];
  const fragment = useMemo(() => call && locate(call, source), [call, source]);
  if (!call) return <p class="muted">It comes from a {source.tool} call that this run does not hold.</p>;
  return (
    <>
      <p class="source">
        <a href={href({ claim: undefined, call: callKey(callScope, source.call) })}>
          Call {source.call + 1}, {call.tool}
        </a>
        {source.pointer && <code>{source.pointer}</code>}
      </p>
      {fragment ? (
        <Excerpt fragment={fragment} />
      ) : (
        <p class="muted">The run names no place in this call's text.</p>
      )}
    </>
  );
}

type Props = Calls & { claim: ClaimRecord; links: { previous?: string; next?: string }; onClose(): void };

/** Where one claim came from. It is not modal, so that the reader can go from claim to claim. */
export function Drawer({ claim, links, onClose, ...where }: Props): VNode {
  const { status, source, formula, reason, nearest } = claim;
  // The check says "result" where this page says "reply".
  const restatesMeaning = reason?.replace("result", "reply") === STATUSES[status].meaning;
  const panel = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") onClose();
    };
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  }, [onClose]);

  return (
    <div class="drawer" role="dialog" aria-label="Evidence" tabIndex={-1} ref={panel}>
      <header>
        <StatusTag status={status} />
        <span class="muted">{claim.kind}</span>
        <a href={links.previous}>‹ Previous</a>
        <a href={links.next}>Next ›</a>
        <button type="button" title="Esc" onClick={onClose}>
          Close
        </button>
      </header>
      <h2>{claim.text}</h2>
      <p>
        {STATUSES[status].meaning}
        {status === "unavailable" && where.calls.length === 0 && " No tool was called."}
        {status === "confirmed" &&
          !source &&
          " That reply is not among these calls; it may be an earlier turn's."}
      </p>
      {reason && !restatesMeaning && <p class="reason">{reason}</p>}
      {formula && (
        <section>
          <h3>Formula</h3>
          <p class="value">{formula}</p>
        </section>
      )}
      {nearest && (
        <section>
          <h3>{status === "contradicted" ? "The true value" : "The nearest value in a reply"}</h3>
          <p class="value">{nearest.text}</p>
          {nearest.source && <Source source={nearest.source} {...where} />}
        </section>
      )}
      {source && (
        <section>
          <h3>{status === "contradicted" ? "Where the quoted value stands" : "Source"}</h3>
          <Source source={source} {...where} />
        </section>
      )}
    </div>
  );
}
