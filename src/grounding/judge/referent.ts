import { type Entity, type Fact, factsUnderAll, hasPeers, lineage, outermostItem } from "../evidence/fact.js";

/** How a fact lies to a referent. `depth` is that of the deepest entity that holds both. */
export type Relation = { is: "own" | "rival" | "apart"; depth: number };

/** The name of a trip's only leg is the name of the trip. */
function widened(entity: Entity): Entity {
  const { parent } = entity;
  return parent && parent.depth > 0 && !hasPeers(entity) ? widened(parent) : entity;
}

/** What a name points at: one entity, the same thing in several results, or a group such as a carrier's flights. */
export class Referent {
  readonly entities: Set<Entity>;
  /** The entities and all that hold them. */
  readonly #around = new Set<Entity>();
  readonly #kinds = new Set<string>();
  readonly #narrowed = new Map<Referent, Referent | undefined>();
  #facts: Fact[] | undefined;
  #reachable: Fact[] | undefined;
  #items: Entity[] | undefined;
  #isSingle: boolean | undefined;

  constructor(entities: Iterable<Entity>) {
    const all = new Set(entities);
    const isInner = ({ parent }: Entity): boolean =>
      parent !== undefined && lineage(parent).some((outer) => all.has(outer));
    this.entities = new Set([...all].filter((entity) => !isInner(entity)));
    for (const entity of [...this.entities].flatMap(lineage)) {
      this.#around.add(entity);
      if (entity.depth > 0 || this.entities.has(entity)) this.#kinds.add(entity.kind);
    }
  }

  /** The things that the facts name. A summary that repeats an item's name does not make the whole result that item. */
  static of(facts: Fact[]): Referent {
    const withItems = new Set(
      facts.filter(({ entity }) => entity.depth > 0).map(({ entity }) => entity.call),
    );
    return new Referent(
      facts
        .map(({ entity }) => widened(entity))
        .filter(({ depth, call }) => depth > 0 || !withItems.has(call)),
    );
  }

  get facts(): Fact[] {
    this.#facts ??= factsUnderAll(this.entities);
    return this.#facts;
  }

  /** The items of the results' main lists that it lies in. */
  get items(): Entity[] {
    this.#items ??= [...new Set([...this.entities].map(outermostItem))];
    return this.#items;
  }

  /** Its facts, and those of the items that hold it. */
  get reachable(): Fact[] {
    this.#reachable ??= [...new Set([...this.facts, ...this.items.flatMap(({ facts }) => facts)])];
    return this.#reachable;
  }

  /** It lies in a list, and is not a whole result. */
  get isItem(): boolean {
    return this.items.every(({ depth }) => depth > 0);
  }

  /** At most one item of each list. */
  get isSingle(): boolean {
    this.#isSingle ??=
      new Set(this.items.map(({ call, kind }) => `${call} ${kind}`)).size === this.items.length;
    return this.#isSingle;
  }

  /** What both point at, or undefined when they are different things. */
  narrowedBy(other: Referent): Referent | undefined {
    if (other === this) return this;
    if (!this.#narrowed.has(other)) {
      const shared = [
        ...[...this.entities].filter((entity) => other.#holds(entity)),
        ...[...other.entities].filter((entity) => this.#holds(entity)),
      ];
      const calls = new Set(shared.map(({ call }) => call));
      const smaller = this.entities.size <= other.entities.size ? this : other;
      const elsewhere = [...smaller.entities].filter(({ call }) => !calls.has(call));
      this.#narrowed.set(other, shared.length > 0 ? new Referent([...shared, ...elsewhere]) : undefined);
    }
    return this.#narrowed.get(other);
  }

  relationTo({ entity }: Fact): Relation {
    let below: Entity | undefined;
    for (const outer of lineage(entity)) {
      if (this.entities.has(outer)) return { is: "own", depth: Infinity };
      const isRival = below !== undefined && this.#kinds.has(below.kind);
      if (this.#around.has(outer)) return { is: isRival ? "rival" : "apart", depth: outer.depth };
      if (outer.depth === 0)
        return { is: isRival || (!below && this.#kinds.has(outer.kind)) ? "rival" : "apart", depth: 0 };
      below = outer;
    }
    return { is: "apart", depth: 0 };
  }

  /** Whether the fact is its own, or that of an item that holds it. */
  owns(fact: Fact): boolean {
    const { is, depth } = this.relationTo(fact);
    return is === "own" || (is === "apart" && depth > 0);
  }

  #holds(entity: Entity): boolean {
    return lineage(entity).some((outer) => this.entities.has(outer));
  }
}
