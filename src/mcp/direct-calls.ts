import type { JSONRPCMessage, JSONRPCRequest, Server, ServerContext } from "@modelcontextprotocol/server";
import { messageOf } from "../base/errors.js";
import { isObject, type JsonObject } from "../base/json.js";

const INTERNAL_ERROR = -32603;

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
 * Answers a legacy client's tool calls without the SDK's dispatch, which checks each message six times and
 * so costs a relay more than its own work does. Everything else still goes through `server`.
 */
export class DirectCalls {
  readonly #running = new Map<unknown, AbortController>();

  constructor(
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
    void this.#answer(message);
    return true;
  }

  abortAll(): void {
    for (const running of this.#running.values()) running.abort("The client left.");
  }

  async #answer(request: JSONRPCRequest): Promise<void> {
    const { id } = request;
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
        },
      });
      if (!signal.aborted) this.send({ jsonrpc: "2.0", id, result });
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
