import type { ServerResponse } from "node:http";

/** A request turned away before it reaches a server instance. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly status: number,
    message: string,
    readonly extra: { code?: number; headers?: Record<string, string> } = {},
  ) {
    super(message);
  }

  send(response: ServerResponse): void {
    const error = { code: this.extra.code ?? -32000, message: this.message };
    response
      .writeHead(this.status, { "content-type": "application/json", ...this.extra.headers })
      .end(JSON.stringify({ jsonrpc: "2.0", id: null, error }));
  }
}
