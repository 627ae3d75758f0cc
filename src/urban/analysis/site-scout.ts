import type { Provision } from "./provision.js";
import type { Travel } from "./round.js";

/** For each block as a site: the unmet demand that can reach it, and the same discounted by the trip. */
export type Prospects = { unmet: Float64Array; pull: Float64Array };

/** Estimates for one provision after another, each of which revisits only the blocks whose need changed. */
export function createScout({ size, minutes }: Travel, limit: number): (provision: Provision) => Prospects {
  const seen = new Float64Array(size);
  const unmet = new Float64Array(size);
  const pull = new Float64Array(size);
  return ({ demandLeft }) => {
    for (let from = 0; from < size; from++) {
      const change = demandLeft[from]! - seen[from]!;
      if (change === 0) continue;
      seen[from] = demandLeft[from]!;
      for (let to = 0; to < size; to++) {
        const time = to === from ? 0 : minutes[from * size + to]!;
        if (time > limit) continue;
        unmet[to]! += change;
        // Whole numbers, so that adding and taking away leave no rounding behind.
        pull[to]! += change * Math.ceil(1024 / (time + 1));
      }
    }
    return { unmet, pull };
  };
}
