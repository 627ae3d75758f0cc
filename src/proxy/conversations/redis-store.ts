import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "redis";
import { errnoOf, messageOf } from "../../base/errors.js";
import type { JsonObject } from "../../base/json.js";
import type { Log } from "../../base/log.js";
import { EVICTABLE_AFTER_MS } from "../../mcp/idle.js";
import { FULL, SCRIPTS } from "./redis-scripts.js";
import {
  type ConversationStore,
  type KeptEvidence,
  StoreError,
  type StoreLimits,
  tooManyConversations,
} from "./store.js";

// The version of the layout. Replicas of a release with another one keep to their own keys.
const PREFIX = "plumbline:v1";
const ANSWER_MS = 2000;

function connectTo(url: string) {
  return createClient({
    url,
    disableOfflineQueue: true,
    socket: { connectTimeout: ANSWER_MS, reconnectStrategy: (tries) => Math.min(100 * 2 ** tries, 1000) },
  });
}

/** Conversations in Redis or Valkey, shared by replicas. While that is down, every use fails at once. */
export class RedisStore implements ConversationStore {
  readonly #client: ReturnType<typeof connectTo>;
  /** Results that this replica could not store, by conversation, so that the check can own up to them. */
  readonly #unsaved = new Map<string, number>();
  #wasAvailable = true;
  #stalledUntil = 0;

  private constructor(
    url: string,
    private readonly limits: StoreLimits,
    private readonly log: Log,
  ) {
    this.#client = connectTo(url)
      .on("error", (error: unknown) => this.#noteFailure(errnoOf(error) ?? messageOf(error)))
      .on("ready", () => this.#noteRecovery());
  }

  /** Returns after the first attempt to connect, whatever came of it. */
  static async open(url: string, limits: StoreLimits, log: Log): Promise<RedisStore> {
    const store = new RedisStore(url, limits, log);
    const failed = new Promise((resolve) => store.#client.once("error", resolve));
    await Promise.race([
      store.#client.connect().catch(() => {}),
      failed,
      sleep(ANSWER_MS, null, { ref: false }),
    ]);
    return store;
  }

  async facts(key: string): Promise<JsonObject | undefined> {
    const flat = await this.#run<string[] | null>("facts", key);
    if (!flat) return undefined;
    const pairs = flat.flatMap((name, at) => (at % 2 || name.startsWith("#") ? [] : [[name, flat[at + 1]]]));
    return Object.fromEntries(pairs.map(([name, value]) => [name, JSON.parse(value ?? "null")]));
  }

  async setFacts(key: string, facts: JsonObject): Promise<void> {
    const pairs = Object.entries(facts).flatMap(([name, value]) => [name, JSON.stringify(value) ?? ""]);
    await this.#run("setFacts", key, pairs);
  }

  async evidence(key: string): Promise<{ kept: KeptEvidence[]; lost: number }> {
    const [lost, kept] = (await this.#run<[string, string[]] | null>("evidence", key)) ?? ["0", []];
    return { kept: kept.map((text) => JSON.parse(text)), lost: Number(lost) + (this.#unsaved.get(key) ?? 0) };
  }

  async addEvidence(key: string, evidence: KeptEvidence, size: number): Promise<void> {
    const unsaved = this.#unsaved.get(key) ?? 0;
    this.#unsaved.delete(key);
    const fits = size <= this.limits.size / 2;
    const bounds = [unsaved + (fits ? 0 : 1), this.limits.results, this.limits.size];
    const added = fits ? [JSON.stringify(evidence), evidence.isError ? -size : size] : [];
    try {
      await this.#run("addEvidence", key, [...bounds, ...added]);
    } catch (error) {
      if (this.#unsaved.size >= this.limits.conversations) this.#unsaved.clear();
      this.#unsaved.set(key, (this.#unsaved.get(key) ?? 0) + unsaved + 1);
      throw error;
    }
  }

  async clearEvidence(key: string): Promise<void> {
    await this.#run("clearEvidence", key);
    this.#unsaved.delete(key);
  }

  async putHandles(key: string, handles: Record<string, string>): Promise<boolean> {
    const triples = Object.entries(handles).flatMap(([name, value]) => [
      name,
      JSON.stringify(value),
      name.length + value.length,
    ]);
    return (await this.#run("putHandles", key, [this.limits.size, ...triples])) === 1;
  }

  async getHandles(key: string, names: string[]): Promise<(string | undefined)[]> {
    const values = await this.#run<(string | null)[] | null>("getHandles", key, names);
    return names.map((_name, at) => JSON.parse(values?.[at] ?? "null") ?? undefined);
  }

  /** The conversation stays until it expires, since it may go on at another replica. */
  release(key: string): void {
    this.#unsaved.delete(key);
  }

  isAvailable(): boolean {
    return this.#client.isReady && Date.now() >= this.#stalledUntil;
  }

  async close(): Promise<void> {
    if (this.#client.isOpen) this.#client.destroy();
  }

  async #run<T = unknown>(
    script: keyof typeof SCRIPTS,
    key: string,
    own: (string | number)[] = [],
  ): Promise<T> {
    const unavailable = (): StoreError =>
      new StoreError("store_unavailable", "The conversation store is unreachable.");
    if (!this.isAvailable()) throw unavailable();
    const keys = [
      `${PREFIX}:index`,
      ...["", ":evidence", ":sizes", ":handles"].map((part) => `${PREFIX}:${key}${part}`),
    ];
    const args = [this.limits.idleMs, this.limits.conversations, EVICTABLE_AFTER_MS, ...own].map(String);
    const reply = await this.#inTime(this.#client.eval(SCRIPTS[script], { keys, arguments: args })).catch(
      (error: unknown) => {
        this.#noteFailure(messageOf(error));
        throw unavailable();
      },
    );
    this.#noteRecovery();
    if (reply === FULL) throw tooManyConversations(this.limits.conversations);
    return reply as T;
  }

  /** A server that holds the socket open but is silent must not hold up every call in turn. */
  #inTime<T>(reply: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#stalledUntil = Date.now() + ANSWER_MS;
        reject(new Error("it did not answer in time"));
      }, ANSWER_MS);
      reply.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  #noteFailure(cause: string): void {
    if (this.#wasAvailable)
      this.log.warn("The store is unreachable. Calls pass, but answers cannot be verified.", { cause });
    this.#wasAvailable = false;
  }

  #noteRecovery(): void {
    if (!this.#wasAvailable) this.log.info("The store is reachable again.");
    this.#wasAvailable = true;
  }
}
