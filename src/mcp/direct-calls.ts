import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  INTERNAL_ERROR,
  type JSONRPCMessage,
  type JSONRPCRequest,
  LOG_LEVEL_META_KEY,
  PROTOCOL_VERSION_META_KEY,
  SERVER_INFO_META_KEY,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { messageOf } from "../base/errors.js";
import { isObject, type JsonObject } from "../base/json.js";
import { withMembers } from "./lines.js";
import { type Era, MODERN_REVISION, OWN_INFO } from "./protocol.js";

const MODERN_STAMP = {
  resultType: "complete",
  _meta: { [SERVER_INFO_META_KEY]: OWN_INFO },
};

/** A modern call without its envelope; undefined for one that the SDK should check or act on. */
function unwrapped(request: JSONRPCRequest): JSONRPCRequest | undefined {
  const { _meta, ...params } = request.params ?? {};
  const {
    [PROTOCOL_VERSION_META_KEY]: revision,
    [CLIENT_CAPABILITIES_META_KEY]: capabilities,
    [CLIENT_INFO_META_KEY]: _client,
    ...meta
  }: JsonObject = _meta ?? {};
  const isPlain = !(LOG_LEVEL_META_KEY in meta || "inputResponses" in params || "requestState" in params);
  if (revision !== MODERN_REVISION || !isObject(capabilities) || !isPlain) return undefined;
  return { ...request, params: Object.keys(meta).length > 0 ? { ...params, _meta: meta } : params };
}

/** The part of the SDK's request context that a relay uses. */
export type RequestContext = {
  mcpReq: Pick<
    ServerContext["mcpReq"],
    "_meta" | "signal" | "notify" | "send" | "envelope" | "inputResponses" | "requestState"
  > &
    Partial<Pick<ServerContext["mcpReq"], "log">>;
  http?: ServerContext["http"];
};

export type DirectHandler = (request: JSONRPCRequest, context: RequestContext) => Promise<JsonObject>;

/**
 * Answers a stdio client's tool calls without the SDK's dispatch, which checks each message six times and
 * so costs a relay more than its own work does. Everything else still goes through `server`.
 */
export class DirectCalls {
  readonly #running = new Map<unknown, AbortController>();

  constructor(
    private readonly era: Era,
    private readonly server: Server,
    private readonly handler: DirectHandler,
    private readonly send: (message: JSONRPCMessage) => void,
  ) {}

  /** Whether the message was one of ours to handle. */
  take(message: JSONRPCMessage): boolean {
    if (!("method" in message) || !isObject(message.params)) return false;
    if (message.method === "notifications/cancelled") {
      const running = this.#running.get(message.params.requestId);
      running?.abort(message.params.reason);
      return running !== undefined;
    }
    if (message.method !== "tools/call" || !("id" in message)) return false;
    const request = this.era === "modern" ? unwrapped(message) : message;
    if (request) void this.#answer(request);
    return request !== undefined;
  }

  abortAll(): void {
    for (const running of this.#running.values()) running.abort("The client left.");
  }

  async #answer(request: JSONRPCRequest): Promise<void> {
    const { id } = request;
    const isModern = this.era === "modern";
    const abort = new AbortController();
    const { signal } = abort;
    this.#running.set(id, abort);
    try {
      const result = await this.handler(request, {
        mcpReq: {
          _meta: request.params?._meta,
          signal,
          notify: (notification) => this.server.notification(notification),
          send: this.server.request.bind(this.server),
          requestState: () => undefined,
          // A modern request that names no log level gets no logs.
          log: isModern ? async () => {} : undefined,
        },
      });
      const stamped = isModern && !("resultType" in result) ? withMembers(MODERN_STAMP, result) : result;
      if (!signal.aborted) this.send({ jsonrpc: "2.0", id, result: stamped });
    } catch (error) {
      const { code, data }: JsonObject = isObject(error) ? error : {};
      const failure = {
        code: typeof code === "number" ? code : INTERNAL_ERROR,
        message: messageOf(error),
        data,
      };
      if (!signal.aborted) this.send({ jsonrpc: "2.0", id, error: failure });
    } finally {
      this.#running.delete(id);
    }
  }
}
