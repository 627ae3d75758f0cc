import { firstIndex } from "../layout.js";
import { inBaseUnit } from "../quantity.js";
import type { Content, Fact } from "./fact.js";

type Entry = { at: number; fact: Fact };

export function pushTo<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = map.get(key);
  if (items) items.push(item);
  else map.set(key, [item]);
}

function keyOf(content: Content): string | undefined {
  if (content.type === "time") return `time ${content.minutes}`;
  if (content.type === "date")
    return content.day.day ? `date ${content.day.day}` : `month ${content.day.month}`;
  return content.type === "code" || content.type === "link" ? `${content.type} ${content.key}` : undefined;
}

/** Finds facts by value, so that a claim costs the same however large the evidence is. */
export class FactIndex {
  readonly #byKey = new Map<string, Fact[]>();
  readonly #byType = new Map<Content["type"], Fact[]>();
  /** Each quantity by size, as written and in its base unit. */
  readonly #bySize: Entry[] = [];

  constructor(facts: Fact[]) {
    for (const fact of facts) {
      const { content } = fact;
      pushTo(this.#byType, content.type, fact);
      if (content.type === "text") continue;
      const key = keyOf(content);
      if (key) pushTo(this.#byKey, key, fact);
      if (content.type === "date") pushTo(this.#byKey, `year ${content.day.year}`, fact);
      const digits =
        content.type === "code" && content.key.length <= 16
          ? /^\p{L}*([\d.]{2,})\p{L}*$/u.exec(content.key)?.[1]
          : undefined;
      if (digits) pushTo(this.#byKey, `digits ${digits}`, fact);
      if (content.type !== "quantity") continue;
      this.#bySize.push({ at: Math.abs(content.quantity.value), fact });
      if (content.quantity.factor !== 1)
        this.#bySize.push({ at: Math.abs(inBaseUnit(content.quantity)), fact });
    }
    this.#bySize.sort((a, b) => a.at - b.at);
  }

  ofType(type: Content["type"]): Fact[] {
    return this.#byType.get(type) ?? [];
  }

  /** Times by minute of the day, dates by day of the month or year, codes by key or digits, links by key. */
  withKey(
    type: "time" | "date" | "month" | "year" | "code" | "digits" | "link",
    key: string | number | undefined,
  ): Fact[] {
    return this.#byKey.get(`${type} ${key}`) ?? [];
  }

  /** Quantities whose size, without its sign, lies in a range. */
  between(low: number, high: number): Fact[] {
    const from = firstIndex(this.#bySize, ({ at }) => at >= low);
    const to = firstIndex(this.#bySize, ({ at }) => at > high);
    return this.#bySize.slice(from, to).map(({ fact }) => fact);
  }
}
