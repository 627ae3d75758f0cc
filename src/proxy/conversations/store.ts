import type { Evidence } from "../../base/evidence.js";
import type { JsonObject } from "../../base/json.js";
import { DEFAULT_IDLE_MS, DEFAULT_MAX_KEPT } from "../../mcp/idle.js";

export type KeptEvidence = Evidence & { callId: string };

/** Sizes are in UTF-16 code units. */
export type StoreLimits = {
  conversations: number;
  idleMs: number;
  results: number;
  /** Of one conversation's evidence, and again of its handles. One result may take half. */
  size: number;
  /** Of all evidence in one process's memory. */
  totalSize: number;
};

export const DEFAULT_LIMITS: StoreLimits = {
  conversations: DEFAULT_MAX_KEPT,
  idleMs: DEFAULT_IDLE_MS,
  results: 100,
  size: 8_000_000,
  totalSize: 64_000_000,
};

export class StoreError extends Error {
  override readonly name = "StoreError";

  constructor(
    readonly status: "store_unavailable" | "too_many_conversations",
    message: string,
  ) {
    super(message);
  }
}

export function tooManyConversations(limit: number): StoreError {
  return new StoreError("too_many_conversations", `The proxy is at its limit of ${limit} conversations.`);
}

/**
 * Where conversations live. Facts are set one by one, never as a whole document, so that parallel calls
 * on different replicas cannot overwrite each other. Every use renews the expiry; every write creates.
 */
export interface ConversationStore {
  /** Undefined for a conversation that is unknown or has expired. */
  facts(key: string): Promise<JsonObject | undefined>;
  /** An undefined value removes its fact. */
  setFacts(key: string, facts: JsonObject): Promise<void>;
  /** Oldest first, with the number of results that were dropped or never arrived. */
  evidence(key: string): Promise<{ kept: KeptEvidence[]; lost: number }>;
  addEvidence(key: string, evidence: KeptEvidence, size: number): Promise<void>;
  clearEvidence(key: string): Promise<void>;
  /** False, with nothing stored, when the conversation has no room left. */
  putHandles(key: string, handles: Record<string, string>): Promise<boolean>;
  getHandles(key: string, names: string[]): Promise<(string | undefined)[]>;
  /** This process is done with the conversation. */
  release(key: string): void;
  isAvailable(): boolean;
  close(): Promise<void>;
}
