import type { IncomingMessage, ServerResponse } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import type { Log } from "../../base/log.js";
import { ListenEvent, readOpening, type ServerFactory } from "../peer.js";

export type SingleRequests = {
  serve(request: IncomingMessage, response: ServerResponse, body: unknown, caller: string): Promise<void>;
  close(): Promise<void>;
};

/** Serves modern requests, and legacy ones outside a session, each with a server instance of its own. */
export function createSingleRequests(factory: ServerFactory, log: Log): SingleRequests {
  const handler = createMcpHandler(
    async ({ era, authInfo, requestInfo }) => {
      const said = readOpening(authInfo?.extra?.body);
      const events = new EventTarget();
      const server = await factory({
        era,
        caller: authInfo?.clientId ?? "",
        bus: handler.bus,
        events,
        ...said,
      });
      if (said.opening.method === "subscriptions/listen" && requestInfo) {
        events.dispatchEvent(new ListenEvent(said.opening.params, requestInfo.signal));
      }
      return server;
    },
    { onerror: (error) => log.debug("Protocol error", { error: error.name }) },
  );
  const serve = toNodeHandler(handler);
  return {
    // `auth` is the one thing that the SDK carries from here to the factory. It never holds the token.
    serve: (request, response, body, caller) =>
      serve(
        Object.assign(request, { auth: { token: "", clientId: caller, scopes: [], extra: { body } } }),
        response,
        body,
      ),
    close: handler.close,
  };
}
