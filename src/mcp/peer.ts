import {
  CLIENT_CAPABILITIES_META_KEY,
  type McpServer,
  type Server,
  type ServerEventBus,
} from "@modelcontextprotocol/server";
import { isObject, type JsonObject } from "../base/json.js";
import type { DirectHandler } from "./direct-calls.js";
import type { Era } from "./protocol.js";

/** The client that a server instance is made for. */
export type Peer = {
  era: Era;
  /** A digest of the bearer token, or "" without authentication. State is kept apart by it. */
  caller: string;
  /** Names the legacy HTTP session or the stdio process. Without it, the instance serves one request. */
  session?: string;
  /** The message that the instance is made to answer. */
  opening: { method: string; params: JsonObject };
  capabilities: JsonObject;
  /** Where change notifications go for modern HTTP clients, whose streams outlive any instance. */
  bus?: ServerEventBus;
  /** Resolves once a legacy HTTP client has opened the stream that carries requests outside any call. */
  reachable?: Promise<unknown>;
  /** Offered on stdio: a quicker way in for tool calls, for a server that validates them itself. */
  answerCallsDirectly?: (server: Server, handler: DirectHandler) => void;
  /** Fires "left" when the client seems gone though its session stays, and "listen" as a ListenEvent. */
  events: EventTarget;
};

export type ServerFactory = (peer: Peer) => Server | McpServer | Promise<Server | McpServer>;

/** A modern client opened a subscriptions/listen stream, which the SDK serves without the instance. */
export class ListenEvent extends Event {
  readonly resources: string[];

  constructor(
    params: JsonObject,
    readonly ended: AbortSignal,
  ) {
    super("listen");
    const uris = isObject(params.notifications) ? params.notifications.resourceSubscriptions : undefined;
    this.resources = Array.isArray(uris) ? uris.filter((uri) => typeof uri === "string") : [];
  }
}

/** What a message, in either era, says of its sender. */
export function readOpening(message: unknown): Pick<Peer, "opening" | "capabilities"> {
  const method = isObject(message) && typeof message.method === "string" ? message.method : "";
  const params = isObject(message) && isObject(message.params) ? message.params : {};
  const inEnvelope = isObject(params._meta) && params._meta[CLIENT_CAPABILITIES_META_KEY];
  const declared = inEnvelope || (method === "initialize" && params.capabilities);
  return { opening: { method, params }, capabilities: isObject(declared) ? declared : {} };
}
