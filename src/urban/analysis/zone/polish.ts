import { isAllowed, type Layout, type Scored, type Scorer, trimmed, withMore } from "./plan.js";
import { admits, type Zone } from "./problem.js";

const MAX_SWEEPS = 4;

/**
 * Local search on exact scores: add a unit or exchange one for another while that gains, and drop what gains
 * nothing. Last, swap many small units for a large one where that loses nothing. `mayGoOn` is asked before every score.
 */
export function polish(zone: Zone, scorer: Scorer, start: Scored, mayGoOn: () => boolean): Scored {
  let best = start;

  const attempt = (site: number, layout: Layout, orEqual = false): boolean => {
    if (!isAllowed(zone, site, layout) || !mayGoOn()) return false;
    const scored = scorer.rescore(best, site, layout);
    if (scored.objective < best.objective || (scored.objective === best.objective && !orEqual)) return false;
    best = scored;
    return true;
  };

  // Here and in `prune`, the step doubles while it succeeds and halves when it fails.
  const grow = (site: number, option: number): void => {
    const plus = (layout: Layout, more: number): Layout =>
      trimmed(zone, site, withMore(zone, site, layout, option, more));
    for (let more = 1; more >= 1; ) {
      more = attempt(site, plus(best.plan[site]!, more)) ? 2 * more : Math.floor(more / 2);
    }
    for (const other of zone.options.keys()) {
      const layout = best.plan[site]!;
      if (other === option || layout.counts[other] === 0) continue;
      attempt(site, plus(withMore(zone, site, layout, other, -1), 1));
    }
  };

  const prune = (site: number, option: number): void => {
    for (let fewer = 1; fewer >= 1; ) {
      const layout = best.plan[site]!;
      const dropped =
        fewer <= layout.counts[option]! && attempt(site, withMore(zone, site, layout, option, -fewer), true);
      fewer = dropped ? 2 * fewer : Math.floor(fewer / 2);
    }
  };

  const merge = (site: number, small: number, large: number): void => {
    const [from, to] = [zone.options[small]!, zone.options[large]!];
    const share = Math.floor(to.unit.capacity / from.unit.capacity);
    if (from.service !== to.service || share < 2) return;
    // The last small unit may be partly idle, so a large one can often stand for one more than it holds.
    for (const each of [share + 1, share]) {
      for (let merges = Infinity; merges >= 1; merges /= 2) {
        const layout = best.plan[site]!;
        merges = Math.floor(Math.min(merges, layout.counts[small]! / each));
        if (merges < 1) break;
        attempt(
          site,
          withMore(zone, site, withMore(zone, site, layout, small, -each * merges), large, merges),
          true,
        );
      }
    }
  };

  const mayGain = (site: number, option: number, sweep: number): boolean => {
    const { service, unit } = zone.options[option]!;
    const { norm, needy } = zone.contexts[service]!;
    const { housing } = zone.sites[site]!;
    if (!admits(zone.sites[site]!, norm)) return false;
    if (best.provision[service]! < 1 && (housing || needy[site]!.length > 0)) return true;
    // Even a service that lacks nothing helps the others when its floor area displaces new residents.
    return sweep > 0 && housing && unit.buildFloorArea > 0 && best.provision.some((share) => share < 1);
  };

  for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
    const before = best.objective;
    for (const site of zone.sites.keys()) {
      for (const option of zone.options.keys()) if (mayGain(site, option, sweep)) grow(site, option);
    }
    for (const site of zone.sites.keys()) for (const option of zone.options.keys()) prune(site, option);
    // The second sweep tries more than the first, so it runs even after no gain.
    if (sweep > 0 && best.objective === before) break;
  }
  for (const site of zone.sites.keys()) {
    for (const small of zone.options.keys()) {
      for (let large = zone.options.length - 1; large >= 0; large--) merge(site, small, large);
    }
  }
  return best;
}
