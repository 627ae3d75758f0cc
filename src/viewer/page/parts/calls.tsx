import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CallRecord } from "../../../trace/call.js";
import { useNavigation } from "../route.js";
import { duration, whole } from "../text/figures.js";
import { indentJson } from "../text/json.js";
import { argumentsText } from "../text/search.js";
import { Disclosure, useFirst } from "./disclosure.js";
import { Tag } from "./status.js";

const FIRST_CHARACTERS = 30_000;
const PREVIEW_CHARACTERS = 200;

export function callKey(scope: string, index: number): string {
  return `${scope}.${index + 1}`;
}

function Payload({ title, text }: { title: string; text: string }): VNode {
  const [raw, setRaw] = useState(false);
  const [all, setAll] = useState(false);
  const formatted = useMemo(() => indentJson(text), [text]);
  const shown = raw ? text : (formatted ?? text);
  return (
    <section>
      <header>
        <h4>{title}</h4>
        {formatted !== undefined && (
          <button type="button" aria-pressed={raw} onClick={() => setRaw(!raw)}>
            Raw
          </button>
        )}
      </header>
      <pre class="code">
        {(all ? shown : shown.slice(0, FIRST_CHARACTERS)) || <span class="muted">Empty</span>}
      </pre>
      {!all && shown.length > FIRST_CHARACTERS && (
        <button type="button" class="more" onClick={() => setAll(true)}>
          Show all {whole(shown.length)} characters
        </button>
      )}
    </section>
  );
}

function preview({ arguments: given }: CallRecord): string {
  const pairs = (values: object): string[] =>
    Object.entries(values).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return (typeof given === "string" ? given : pairs(given).join(", ")).slice(0, PREVIEW_CHARACTERS);
}

const inWords = (kind: string): string => kind.replaceAll("_", " ");

function CallSummary({ call, index }: { call: CallRecord; index: number }): VNode {
  const cost = [
    call.tokens !== undefined && `~${whole(call.tokens)} tokens`,
    call.duration_s !== undefined && duration(call.duration_s),
  ];
  return (
    <span class="call-summary">
      <span class="tags">
        <span class="muted">{index + 1}</span>
        <code class="tool">{call.tool}</code>
        {call.fixture_miss ? (
          <Tag tone="warn">fixture miss</Tag>
        ) : (
          call.is_error && <Tag tone="bad">✕ error</Tag>
        )}
        {[...new Set(call.proxy?.map(({ kind }) => kind))].map((kind) => (
          <Tag key={kind} tone="info">
            {inWords(kind)}
          </Tag>
        ))}
        <span class="cost">{cost.filter(Boolean).join(" · ")}</span>
      </span>
      <code class="preview">{preview(call)}</code>
    </span>
  );
}

function CallDetails({ call }: { call: CallRecord }): VNode {
  return (
    <div class="call-details">
      {call.fixture_miss && (
        <p class="muted">No recording matches this call. That is no fault of the server's.</p>
      )}
      {!!call.proxy?.length && (
        <section>
          <h4>What the proxy did</h4>
          {call.proxy.map(({ kind, detail }) => (
            <p key={kind + detail}>
              <Tag tone="info">{inWords(kind)}</Tag> {detail}
            </p>
          ))}
        </section>
      )}
      <Payload title="Arguments" text={argumentsText(call)} />
      <Payload title="Result" text={call.result_text} />
      {call.structured_text !== undefined && (
        <Payload title="Structured content" text={call.structured_text} />
      )}
      {call.upstream_text !== undefined && (
        <Payload title="Result as the server sent it" text={call.upstream_text} />
      )}
    </div>
  );
}

type Props = {
  scope: string;
  calls: CallRecord[];
  /** The index of the first, when these are only some of the calls that claims count. */
  from?: number;
};

export function Calls({ scope, calls, from = 0 }: Props): VNode {
  const { route } = useNavigation();
  const revealed = calls.findIndex((_, index) => callKey(scope, from + index) === route.call);
  const [shown, more] = useFirst(calls, { keep: revealed });
  if (calls.length === 0) return <p class="muted">No tool was called.</p>;
  return (
    <div class="card rows">
      {shown.map((call, index) => (
        <Disclosure
          key={callKey(scope, from + index)}
          class="call"
          revealed={index === revealed}
          summary={<CallSummary call={call} index={from + index} />}
          content={() => <CallDetails call={call} />}
        />
      ))}
      {more}
    </div>
  );
}
