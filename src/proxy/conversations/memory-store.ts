import type { JsonObject } from "../../base/json.js";
import { EVICTABLE_AFTER_MS, startSweeping } from "../../mcp/idle.js";
import {
  type ConversationStore,
  type KeptEvidence,
  type StoreLimits,
  tooManyConversations,
} from "./store.js";

type Entry = {
  usedAt: number;
  facts: JsonObject;
  /** `call` is all of a result but its text, which is long and so compared last. */
  results: { evidence: KeptEvidence; size: number; call: string }[];
  resultsSize: number;
  lost: number;
  handles: Map<string, string>;
  handlesSize: number;
};

export class MemoryStore implements ConversationStore {
  /** In order of use, the least recent first. */
  readonly #entries = new Map<string, Entry>();
  readonly #sweeper = startSweeping(() => this.#expire());
  #resultsSize = 0;
  #handlesSize = 0;

  constructor(
    private readonly limits: StoreLimits,
    private readonly now: () => number = Date.now,
  ) {}

  async facts(key: string): Promise<JsonObject | undefined> {
    return this.#find(key)?.facts;
  }

  async setFacts(key: string, facts: JsonObject): Promise<void> {
    const entry = this.#findOrCreate(key);
    const merged = Object.entries({ ...entry.facts, ...facts });
    entry.facts = Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  }

  async evidence(key: string): Promise<{ kept: KeptEvidence[]; lost: number }> {
    const entry = this.#find(key);
    return { kept: entry?.results.map(({ evidence }) => evidence) ?? [], lost: entry?.lost ?? 0 };
  }

  async addEvidence(key: string, evidence: KeptEvidence, size: number): Promise<void> {
    const entry = this.#findOrCreate(key);
    if (size > this.limits.size / 2) {
      entry.lost++;
      return;
    }
    const call = JSON.stringify([evidence.tool, evidence.arguments, evidence.structuredContent]);
    const repeated = entry.results.findIndex(
      (kept) => kept.call === call && kept.evidence.text === evidence.text,
    );
    if (repeated !== -1) this.#remove(entry, repeated);
    entry.results.push({ evidence, size, call });
    entry.resultsSize += size;
    this.#resultsSize += size;
    while (entry.results.length > this.limits.results || entry.resultsSize > this.limits.size)
      this.#dropOldest(entry);
    while (this.#resultsSize > this.limits.totalSize) this.#dropOldest(this.#costliest() ?? entry);
  }

  async clearEvidence(key: string): Promise<void> {
    const entry = this.#find(key);
    if (!entry) return;
    this.#resultsSize -= entry.resultsSize;
    Object.assign(entry, { results: [], resultsSize: 0, lost: 0 });
  }

  async putHandles(key: string, handles: Record<string, string>): Promise<boolean> {
    const entry = this.#findOrCreate(key);
    const fresh = Object.entries(handles).filter(([name]) => !entry.handles.has(name));
    const size = fresh.reduce((sum, [name, value]) => sum + name.length + value.length, 0);
    if (entry.handlesSize + size > this.limits.size || this.#handlesSize + size > this.limits.totalSize)
      return false;
    for (const [name, value] of fresh) entry.handles.set(name, value);
    entry.handlesSize += size;
    this.#handlesSize += size;
    return true;
  }

  async getHandles(key: string, names: string[]): Promise<(string | undefined)[]> {
    const entry = this.#find(key);
    return names.map((name) => entry?.handles.get(name));
  }

  release(key: string): void {
    this.#resultsSize -= this.#entries.get(key)?.resultsSize ?? 0;
    this.#handlesSize -= this.#entries.get(key)?.handlesSize ?? 0;
    this.#entries.delete(key);
  }

  isAvailable(): boolean {
    return true;
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
  }

  #find(key: string): Entry | undefined {
    this.#expire();
    const entry = this.#entries.get(key);
    if (!entry) return undefined;
    entry.usedAt = this.now();
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry;
  }

  #findOrCreate(key: string): Entry {
    const found = this.#find(key);
    if (found) return found;
    if (this.#entries.size >= this.limits.conversations && !this.#evictOldest(EVICTABLE_AFTER_MS)) {
      throw tooManyConversations(this.limits.conversations);
    }
    const empty = { facts: {}, results: [], resultsSize: 0, lost: 0, handles: new Map(), handlesSize: 0 };
    const entry: Entry = { ...empty, usedAt: this.now() };
    this.#entries.set(key, entry);
    return entry;
  }

  #expire(): void {
    while (this.#evictOldest(this.limits.idleMs));
  }

  #evictOldest(idleForMs: number): boolean {
    const [key, entry] = this.#entries.entries().next().value ?? [];
    if (key === undefined || !entry || this.now() - entry.usedAt < idleForMs) return false;
    this.release(key);
    return true;
  }

  #remove(entry: Entry, index: number): void {
    const size = entry.results.splice(index, 1)[0]?.size ?? 0;
    entry.resultsSize -= size;
    this.#resultsSize -= size;
  }

  /** Failed calls go first, and are no loss: they back no claim. */
  #dropOldest(entry: Entry): void {
    const failed = entry.results.findIndex(({ evidence }) => evidence.isError);
    this.#remove(entry, Math.max(0, failed));
    if (failed === -1) entry.lost++;
  }

  /** When memory is full, large and idle conversations give up results before small and lively ones. */
  #costliest(): Entry | undefined {
    const now = this.now();
    const cost = (entry: Entry | undefined): number =>
      entry ? entry.resultsSize * (1 + (now - entry.usedAt) / 60_000) : 0;
    let costliest: Entry | undefined;
    for (const entry of this.#entries.values()) if (cost(entry) > cost(costliest)) costliest = entry;
    return costliest;
  }
}
