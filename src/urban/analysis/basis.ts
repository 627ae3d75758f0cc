const NONE = -1;

/**
 * The spanning tree of a network simplex. Nodes are sources or sinks, and flow runs from a source to a sink.
 * One more node, the root, takes what a source cannot ship and fills what a sink does not receive.
 *
 * The arc above a source therefore points up, and the arc above a sink points down. The tree is kept strongly
 * feasible (only upward arcs may be empty), which rules out cycling on degenerate problems.
 */
export class Basis {
  readonly root: number;
  readonly parent: Int32Array;
  /** On the arc between a node and its parent. */
  readonly flow: Float64Array;
  /** Along every arc of the tree, the tail's potential exceeds the head's by the arc's weight. */
  readonly potential: Float64Array;
  private readonly isSource: Uint8Array;
  private readonly depth: Int32Array;
  private readonly firstChild: Int32Array;
  private readonly nextSibling: Int32Array;
  private readonly previousSibling: Int32Array;

  constructor(isSource: Uint8Array) {
    const nodes = isSource.length + 1;
    this.root = nodes - 1;
    this.isSource = isSource;
    this.parent = new Int32Array(nodes).fill(NONE);
    this.flow = new Float64Array(nodes);
    this.potential = new Float64Array(nodes);
    this.depth = new Int32Array(nodes);
    this.firstChild = new Int32Array(nodes).fill(NONE);
    this.nextSibling = new Int32Array(nodes);
    this.previousSibling = new Int32Array(nodes);
  }

  attach(node: number, parent: number, flow: number): void {
    const sibling = this.firstChild[parent]!;
    this.parent[node] = parent;
    this.flow[node] = flow;
    this.nextSibling[node] = sibling;
    this.previousSibling[node] = NONE;
    if (sibling !== NONE) this.previousSibling[sibling] = node;
    this.firstChild[parent] = node;
  }

  private detach(node: number): void {
    const next = this.nextSibling[node]!;
    const previous = this.previousSibling[node]!;
    if (next !== NONE) this.previousSibling[next] = previous;
    if (previous !== NONE) this.nextSibling[previous] = next;
    else this.firstChild[this.parent[node]!] = next;
  }

  /** The root, then every node after its parent. */
  topDown(): Int32Array {
    const { firstChild, nextSibling } = this;
    const order = new Int32Array(this.root + 1);
    let count = 0;
    order[count++] = this.root;
    for (let at = 0; at < count; at++) {
      for (let child = firstChild[order[at]!]!; child !== NONE; child = nextSibling[child]!) {
        order[count++] = child;
      }
    }
    return order.subarray(0, count);
  }

  /** Sets every potential from the weight of the arc above each node. */
  price(weightAbove: Float64Array): void {
    const { parent, potential, depth, isSource } = this;
    const order = this.topDown();
    for (let at = 1; at < order.length; at++) {
      const node = order[at]!;
      const above = parent[node]!;
      potential[node] = potential[above]! + (isSource[node] ? weightAbove[node]! : -weightAbove[node]!);
      depth[node] = depth[above]! + 1;
    }
  }

  /** Brings in the arc from `tail` to `head`, each unit on which earns `gain`. */
  pivot(tail: number, head: number, gain: number): void {
    const leaving = this.pushAround(tail, head);
    const onTailSide = this.isSource[leaving] === 1;
    const top = onTailSide ? tail : head;
    this.rehang(top, onTailSide ? head : tail, leaving);
    this.shift(top, onTailSide ? gain : -gain);
  }

  /**
   * Sends as much as fits round the cycle that the arc closes, and returns the node whose arc runs dry. Of
   * several it is the last from the apex on, as strong feasibility demands. The root's flow holds the amount.
   */
  private pushAround(tail: number, head: number): number {
    const { parent, depth, flow, isSource } = this;
    let amount = Infinity;
    let leaving = NONE;
    let down = tail;
    let up = head;
    while (down !== up) {
      if (depth[down]! > depth[up]!) {
        if (isSource[down] === 1 && flow[down]! < amount) {
          amount = flow[down]!;
          leaving = down;
        }
        down = parent[down]!;
      } else {
        if (isSource[up] === 0 && flow[up]! <= amount) {
          amount = flow[up]!;
          leaving = up;
        }
        up = parent[up]!;
      }
    }
    for (let node = tail; node !== up; node = parent[node]!) flow[node]! += isSource[node] ? -amount : amount;
    for (let node = head; node !== up; node = parent[node]!) flow[node]! += isSource[node] ? amount : -amount;
    flow[this.root] = amount;
    return leaving;
  }

  /** Cuts the arc above `leaving` and hangs the loose subtree by `top`, reversing the path between them. */
  private rehang(top: number, newParent: number, leaving: number): void {
    let node = top;
    let above = newParent;
    let carried = this.flow[this.root]!;
    while (above !== leaving) {
      const oldParent = this.parent[node]!;
      const oldFlow = this.flow[node]!;
      this.detach(node);
      this.attach(node, above, carried);
      above = node;
      node = oldParent;
      carried = oldFlow;
    }
  }

  private shift(top: number, change: number): void {
    const { parent, depth, potential, firstChild, nextSibling } = this;
    let node = top;
    for (;;) {
      potential[node]! += change;
      depth[node] = depth[parent[node]!]! + 1;
      let next = firstChild[node]!;
      while (next === NONE) {
        if (node === top) return;
        next = nextSibling[node]!;
        node = parent[node]!;
      }
      node = next;
    }
  }
}
