import type { JSONRPCMessage } from "@modelcontextprotocol/server";
import { isObject, tryParseJson } from "../base/json.js";

const NEWLINE = 0x0a;

/**
 * Splits a byte stream into JSON-RPC messages. Lines are decoded whole, so a character may span chunks.
 * The SDK's reader validates and copies each message, which its protocol layer then does again.
 */
export function createMessageReader(options: {
  maxBytes: number;
  onMessage: (message: JSONRPCMessage) => void;
  onOverflow: () => void;
}): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let size = 0;

  function keep(part: Buffer): void {
    const wasWithin = size <= options.maxBytes;
    size += part.length;
    if (size <= options.maxBytes) parts.push(part);
    else if (wasWithin) {
      parts = [];
      options.onOverflow();
    }
  }

  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      keep(chunk.subarray(start, end));
      const line = parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts);
      parts = [];
      size = 0;
      start = end + 1;
      // Servers print banners and logs to stdout by mistake; those lines are passed over.
      const message = tryParseJson(line.toString("utf8"));
      if (isObject(message) && message.jsonrpc === "2.0") options.onMessage(message as JSONRPCMessage);
    }
    if (start < chunk.length) keep(chunk.subarray(start));
  };
}

export function toLine(message: object): string {
  return `${JSON.stringify(message)}\n`;
}
