import { setTimeout as sleep } from "node:timers/promises";
import type { Tool } from "@modelcontextprotocol/server";
import { UpstreamFailure } from "./failure.js";
import type { Message } from "./link.js";

/** A longer Retry-After is passed on to the agent instead of being waited out. */
const LONGEST_WAIT_MS = 10_000;

/** The upstream's last Retry-After. Every connection to it shares one. */
export class Backoff {
  #until = 0;

  note(waitMs: number): void {
    this.#until = Math.max(this.#until, Date.now() + waitMs);
  }

  get waitMs(): number {
    return Math.max(0, this.#until - Date.now());
  }
}

const READS = /^(tools\/list|resources\/|prompts\/|completion\/|logging\/)/;

export function isRepeatable({ method }: Message, tool: Tool | undefined): boolean {
  if (method !== "tools/call") return READS.test(method);
  return tool?.annotations?.readOnlyHint === true || tool?.annotations?.idempotentHint === true;
}

/** Tries twice where a second try can do no harm, and never before the upstream's Retry-After has passed. */
export async function withRetry<T>(
  attempt: () => Promise<T>,
  { repeatable, backoff, signal }: { repeatable: boolean; backoff: Backoff; signal?: AbortSignal },
): Promise<T> {
  for (let isLastTry = false; ; isLastTry = true) {
    for (let { waitMs } = backoff; waitMs > 0; waitMs = backoff.waitMs) {
      if (waitMs > LONGEST_WAIT_MS) {
        const message = `The upstream is rate-limiting requests. Try again in ${Math.ceil(waitMs / 1000)} s.`;
        throw new UpstreamFailure("upstream_unavailable", message, { waitMs });
      }
      await sleep(waitMs, undefined, { signal });
    }
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof UpstreamFailure) || signal?.aborted) throw error;
      const { waitMs, unprocessed } = error.details;
      if (waitMs !== undefined) backoff.note(waitMs);
      if (isLastTry || !(repeatable || unprocessed)) throw error;
    }
  }
}
