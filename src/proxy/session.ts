import { randomUUID } from "node:crypto";
import { type CallToolResult, Client, InMemoryTransport, type Tool } from "@modelcontextprotocol/client";
import { InputError, messageOf } from "../base/errors.js";
import type { Assumption, Evidence } from "../base/evidence.js";
import type { JsonObject } from "../base/json.js";
import type { Peer } from "../mcp/peer.js";
import { OWN_INFO } from "../mcp/protocol.js";
import type { CallRecord } from "../trace/call.js";
import { toCallRecord } from "./call-record.js";
import type { RunningProxy, Shaping } from "./proxy.js";
import type { FinishedCall } from "./relay/context.js";
import { sessionConversation } from "./relay/identify.js";
import { createRelayServer } from "./relay/server.js";
import { AS_SENT, NO_TIMEOUT_MS } from "./upstream/link.js";

export type SessionCall = {
  result: CallToolResult;
  record: CallRecord;
  /** The upstream's own result, before any note or slimming. Absent when the call never reached it. */
  evidence?: Evidence;
};

/** One conversation with the proxy, through a real MCP client in this process. */
export type Session = {
  tools: Tool[];
  instructions: string;
  /** A protocol error comes back as a result with `isError`, as a host would show it to its model. */
  call(name: string, args?: JsonObject, signal?: AbortSignal): Promise<SessionCall>;
  /** The assumptions and conflicts that an answer must open with. */
  disclosures(): Promise<Assumption[]>;
  close(): Promise<void>;
};

/** Throws an InputError when the upstream cannot be reached. */
export async function openSession(proxy: RunningProxy, shaping: Shaping = {}): Promise<Session> {
  const shaped = proxy.reshape(shaping);
  // The in-memory transport hands over the very objects that were sent, so arguments identify their call.
  const finished = new WeakMap<object, FinishedCall>();
  const onCall = (call: FinishedCall): void => {
    finished.set(call.sent, call);
    shaped.onCall(call);
  };
  const opening = { method: "initialize", params: {} };
  const peer: Peer = {
    era: "legacy",
    caller: "",
    session: randomUUID(),
    opening,
    capabilities: {},
    events: new EventTarget(),
  };
  const channel = shaped.pool.forPeer(peer);
  await channel.listing().catch(async (error: unknown) => {
    await shaped.pool.release(channel);
    throw new InputError(messageOf(error), { cause: error });
  });

  const [near, far] = InMemoryTransport.createLinkedPair();
  await (await createRelayServer({ ...shaped, onCall }, peer)).connect(far);
  const client = new Client(OWN_INFO);
  await client.connect(near);
  const { tools } = await client.request({ method: "tools/list" }, AS_SENT);

  return {
    tools: tools as Tool[],
    instructions: client.getInstructions() ?? "",
    async call(name, args = {}, signal) {
      const sent = { ...args };
      const request = { method: "tools/call", params: { name, arguments: sent } };
      const answer = await client
        .request(request, AS_SENT, { signal, timeout: NO_TIMEOUT_MS })
        .catch((error: unknown) => {
          if (signal?.aborted || !finished.has(sent)) throw error;
        });
      const call = finished.get(sent) as FinishedCall;
      return {
        result: (answer ?? call.result) as CallToolResult,
        record: toCallRecord(call),
        evidence: call.journal.evidence,
      };
    },
    disclosures: () => sessionConversation(peer, shaped).disclosures(),
    close: () => client.close(),
  };
}
