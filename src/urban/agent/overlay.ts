import { sum } from "../../base/numbers.js";
import { quantile, sortedFinite } from "../analysis/statistics.js";
import { holds } from "./comparison.js";
import type { Inquiry } from "./inquiry.js";
import type { Overlay } from "./result.js";

const CANDIDATES = 10;

type Layer = { hard: boolean; passes(block: number): boolean; score(block: number): number };

/** A hypothesis that stands and reads a per-block column points at the blocks where its prediction is truest. */
function layersOf({ hypotheses, metrics }: Inquiry): Layer[] {
  const standing = hypotheses.filter(
    ({ status, comparison }) => status === "supported" && comparison !== "=",
  );
  return standing.flatMap(({ resultKeys, metric, comparison, layer }) =>
    resultKeys.map((key): Layer => {
      const values = metrics.get(key)!.columns[metric]!;
      const sorted = sortedFinite(values);
      const [low, median, high] = [0, 0.5, 1].map((share) => quantile(sorted, share)) as [
        number,
        number,
        number,
      ];
      const wantsLow = comparison.startsWith("<");
      return {
        hard: layer === "hard",
        // Where most blocks share the worst value, that value is the median, and they must still pass.
        passes: (block) =>
          holds(values[block]!, wantsLow ? "<" : ">", median) ||
          (low < high && values[block] === (wantsLow ? low : high)),
        score(block) {
          const scaled = Math.min(1, (values[block]! - low) / (high - low));
          return (wantsLow ? 1 - scaled : scaled) || 0;
        },
      };
    }),
  );
}

/** The populated blocks that pass every hard layer, ranked by their mean score on the soft ones. */
export function overlayOf(inquiry: Inquiry): Overlay {
  const { ids, population } = inquiry.city;
  const layers = layersOf(inquiry);
  const hard = layers.filter((layer) => layer.hard);
  const scoring = hard.length === layers.length ? hard : layers.filter((layer) => !layer.hard);
  const populated = layers.length > 0 ? [...ids.keys()].filter((block) => population[block]) : [];
  const survivors = populated.filter((block) => hard.every((layer) => layer.passes(block)));
  const diagnostic = layers.filter((layer) => new Set(populated.map(layer.score)).size > 1).length;
  return {
    // Many blocks tie at the worst value. The sort is stable, so the most populous of them come first.
    overlay_candidates: survivors
      .toSorted((a, b) => population[b]! - population[a]!)
      .map((block) => ({
        block_id: ids[block]!,
        score: Number((sum(scoring.map((layer) => layer.score(block))) / scoring.length).toFixed(4)),
        layers_passed: layers.filter((layer) => layer.passes(block)).length,
        layers_total: layers.length,
      }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, CANDIDATES),
    overlay_meta: {
      hard_passed: survivors.length,
      hard_total: populated.length,
      diagnostic_layers: diagnostic,
      nondiagnostic_layers: layers.length - diagnostic,
    },
  };
}
