import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Assumption } from "../../base/evidence.js";
import type { ClaimRecord } from "../../trace/claim.js";
import type { Conversation, ProxyTrace } from "../../trace/proxy-trace.js";
import { Answer } from "./parts/answer.js";
import { Browser, type Entry } from "./parts/browser.js";
import { Calls } from "./parts/calls.js";
import { Bullets, Header, NothingToShow, Notice, Section, Tile, Toolbar } from "./parts/frame.js";
import { countFabricated } from "./parts/status.js";
import { useNavigation } from "./route.js";
import { counted, moment, sum, whole } from "./text/figures.js";
import { searchIn, textsOfCalls } from "./text/search.js";

const LONGEST_TITLE = 120;

function claimsOf({ answer }: Conversation): ClaimRecord[] {
  return answer?.groundedness?.claims ?? [];
}

/** By the check of the last answer. With none, only a call that failed tells anything. */
function passed(conversation: Conversation): boolean | undefined {
  const check = conversation.answer?.groundedness;
  if (check) return check.ok !== false && countFabricated(check.claims) === 0;
  return conversation.calls.some(({ is_error }) => is_error) ? false : undefined;
}

function textsOf({ id, request, answer, earlier_answers, calls }: Conversation): string[] {
  return [
    id,
    request,
    answer?.text ?? "",
    ...earlier_answers.map(({ text }) => text),
    ...textsOfCalls(calls),
  ];
}

function inWords({ field, value, rationale }: Assumption): string {
  return `${field}${value === null ? "" : ` = ${value}`}: ${rationale}`;
}

function Totals({ conversations }: { conversations: Conversation[] }): VNode {
  const calls = conversations.flatMap((conversation) => conversation.calls);
  const claims = conversations.flatMap(claimsOf);
  const drafts = conversations.flatMap(({ earlier_answers }) => earlier_answers);
  const inDrafts = sum(drafts, ({ groundedness }) => countFabricated(groundedness?.claims ?? []));
  const errors = calls.filter((call) => call.is_error && !call.fixture_miss).length;
  const misses = calls.filter((call) => call.fixture_miss).length;
  const gated = calls.filter(({ proxy }) => proxy?.some(({ kind }) => kind === "gated")).length;
  return (
    <div class="tiles">
      <Tile
        label="Fabricated claims"
        note={`of ${whole(claims.length)} in last answers; ${whole(inDrafts)} in earlier ones`}
      >
        {whole(countFabricated(claims))}
      </Tile>
      <Tile
        label="Conversations"
        note={`${whole(conversations.filter(({ answer }) => answer).length)} with a checked answer`}
      >
        {whole(conversations.length)}
      </Tile>
      <Tile
        label="Calls"
        note={`${counted(errors, "error")}${misses > 0 ? `, ${whole(misses)} with no recording` : ""}`}
      >
        {whole(calls.length)}
      </Tile>
      <Tile label="Calls that the proxy acted on" note={`${whole(gated)} stopped by the gate`}>
        {whole(calls.filter(({ proxy }) => proxy?.length).length)}
      </Tile>
    </div>
  );
}

function ConversationView({ conversation }: { conversation: Conversation }): VNode {
  const { id, started_at, request, answer, earlier_answers, assumptions, calls } = conversation;
  const undisclosed = answer?.groundedness?.assumption_disclosed === false;
  return (
    <div class="stack" key={id}>
      <header class="item-header">
        <h2>Conversation {id}</h2>
        <p class="muted">{moment(started_at)}</p>
      </header>
      {request ? (
        <blockquote class="request">{request}</blockquote>
      ) : (
        <p class="muted">The agent did not pass the user's request to the proxy.</p>
      )}
      <Section title="Answer">
        {answer ? (
          <Answer
            scope="answer"
            callScope="call"
            text={answer.text}
            claims={claimsOf(conversation)}
            calls={calls}
          />
        ) : (
          <p class="muted">The agent had no answer checked, so the proxy saw none.</p>
        )}
      </Section>
      {assumptions.length > 0 && (
        <Section title="Assumptions" aside={undisclosed && "not disclosed in the answer"}>
          <Bullets items={assumptions.map(inWords)} />
        </Section>
      )}
      {earlier_answers.map(({ text, groundedness }, index) => {
        const scope = `earlier${index + 1}`;
        return (
          <Section key={scope} title={`Earlier answer ${index + 1}`}>
            <Answer
              scope={scope}
              callScope="call"
              text={text}
              claims={groundedness?.claims ?? []}
              calls={calls}
            />
          </Section>
        );
      })}
      <Section title="Calls">
        <Calls scope="call" calls={calls} />
      </Section>
    </div>
  );
}

export function TracePage({ trace }: { trace: ProxyTrace }): VNode {
  const { route, hrefTo } = useNavigation();
  const { conversations, cut_lines } = trace;
  const listed = useMemo(() => {
    const wanted = conversations.filter((one) => !route.failures || passed(one) === false);
    return searchIn(wanted, route.q, textsOf);
  }, [conversations, route.failures, route.q]);
  const current = listed.find(({ id }) => id === route.id) ?? listed[0];

  const entryOf = (conversation: Conversation): Entry => ({
    id: conversation.id,
    href: hrefTo({ view: "trace", id: conversation.id }),
    group: moment(conversation.started_at).slice(0, "YYYY-MM-DD".length),
    title: conversation.request.slice(0, LONGEST_TITLE) || (conversation.calls[0]?.tool ?? conversation.id),
    verdicts: [passed(conversation)],
    claims: claimsOf(conversation),
  });

  return (
    <>
      <Header
        title="Proxy trace"
        facts={[conversations[0] && `since ${moment(conversations[0].started_at)}`]}
      />
      {cut_lines.length > 0 && (
        <Notice>Left out, because they are cut off: lines {cut_lines.join(", ")} of the trace.</Notice>
      )}
      <Totals conversations={conversations} />
      <Toolbar />
      {current ? (
        <Browser label="Conversations" entries={listed.map(entryOf)} currentId={current.id}>
          <ConversationView conversation={current} />
        </Browser>
      ) : (
        <NothingToShow what="conversations" />
      )}
    </>
  );
}
