import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIPv4 } from "node:net";
import { validateHostHeader, validateOriginHeader } from "@modelcontextprotocol/server";
import { Refusal } from "./refusal.js";

export function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));
}

/** Keeps web pages out, by Origin, and those that rebind their DNS name to us, by Host. */
export function createSiteGuard(host: string, allowedHosts: string[]): (request: IncomingMessage) => void {
  const allowed = ["localhost", "127.0.0.1", "[::1]", ...(isLoopback(host) ? [host] : []), ...allowedHosts];
  // Behind a load balancer we cannot know our public name unless we are told it.
  const knowsItsNames = isLoopback(host) || allowedHosts.length > 0;
  return ({ headers }) => {
    if (knowsItsNames && !validateHostHeader(headers.host, allowed).ok) {
      throw new Refusal(403, "This Host is not allowed. Start the server with --allow-host to add it.");
    }
    if (!validateOriginHeader(headers.origin, allowed).ok) {
      throw new Refusal(403, "This Origin is not allowed. Start the server with --allow-host to add it.");
    }
  };
}

const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Gives the caller's id: a digest of its token, or "" when the server has no tokens. */
export function createAuthenticator(tokens: string[]): (request: IncomingMessage) => string {
  // Digests are equally long, so the comparison's time says nothing about a token's length either.
  const known = tokens.map((token) => ({
    digest: digestOf(token),
    caller: digestOf(`caller:${token}`).toString("hex", 0, 16),
  }));
  return ({ headers }) => {
    if (known.length === 0) return "";
    const offered = digestOf(/^Bearer +(\S+) *$/i.exec(headers.authorization ?? "")?.[1] ?? "");
    const [match] = known.filter(({ digest }) => timingSafeEqual(digest, offered));
    if (match) return match.caller;
    throw new Refusal(401, "Send a valid token as `Authorization: Bearer TOKEN`.", {
      headers: { "www-authenticate": 'Bearer realm="plumbline"' },
    });
  };
}

/** A token bucket for each caller, which holds one second's worth of requests. */
export function createRateLimiter(perSecond: number, now: () => number = Date.now): (caller: string) => void {
  const buckets = new Map<string, { left: number; at: number }>();
  return (caller) => {
    const at = now();
    const before = buckets.get(caller) ?? { left: perSecond, at };
    const left = Math.min(perSecond, before.left + ((at - before.at) / 1000) * perSecond);
    buckets.set(caller, { left: left >= 1 ? left - 1 : left, at });
    if (left < 1) {
      throw new Refusal(429, `The limit is ${perSecond} requests a second.`, {
        headers: { "retry-after": "1" },
      });
    }
  };
}
