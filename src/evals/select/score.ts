import type { CatalogResult, PickRecord, SelectionRun } from "../../trace/selection-run.js";
import { CONFIDENCE_LEVEL, pairedInterval } from "../statistics.js";

/** The normal quantile for a two-sided 95% interval. */
const Z = 1.959964;

/** Wilson's score interval, which stays honest for twenty questions and for a perfect score. */
export function wilsonInterval(correct: number, total: number): CatalogResult["interval"] {
  const middle = (correct + Z ** 2 / 2) / (total + Z ** 2);
  const margin = (Z / (total + Z ** 2)) * Math.sqrt((correct * (total - correct)) / total + Z ** 2 / 4);
  return { low: Math.max(0, middle - margin), high: Math.min(1, middle + margin), level: CONFIDENCE_LEVEL };
}

function confusionsOf(picks: PickRecord[]): CatalogResult["confusions"] {
  const pairs = new Map<string, CatalogResult["confusions"][number]>();
  for (const { expected, picked } of picks.filter(({ correct }) => !correct)) {
    const key = JSON.stringify([expected, picked]);
    const count = (pairs.get(key)?.count ?? 0) + 1;
    pairs.set(key, { expected, picked, count });
  }
  return [...pairs.values()].sort((a, b) => b.count - a.count);
}

export function scorePicks(picks: PickRecord[]): Omit<CatalogResult, "name" | "tools"> {
  const total = picks.length;
  const correct = picks.filter((pick) => pick.correct).length;
  return {
    total,
    correct,
    accuracy: correct / total,
    interval: wilsonInterval(correct, total),
    confusions: confusionsOf(picks),
    picks,
  };
}

/** Paired by question, since both catalogs were put the same ones. */
export function differenceOf([first, second]: CatalogResult[]): SelectionRun["difference"] {
  if (!first || !second || first.total < 2) return undefined;
  const gains = second.picks.map(
    ({ correct }, index) => Number(correct) - Number(first.picks[index]?.correct),
  );
  const { middle, low, high } = pairedInterval(gains);
  return { difference: middle, low: Math.max(-1, low), high: Math.min(1, high), level: CONFIDENCE_LEVEL };
}
