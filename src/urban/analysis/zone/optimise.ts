import type { OnProgress } from "../progress.js";
import { seededRandom } from "../random.js";
import { upperBound } from "./bound.js";
import { greedyPlan, leaningCount } from "./greedy.js";
import { emptyPlan, type Scored, Scorer } from "./plan.js";
import { polish } from "./polish.js";
import type { Zone } from "./problem.js";
import { nextPoint, type Trial } from "./tpe.js";

export type Budget = {
  trials: number;
  solves: number;
  seconds: number;
  seed: number;
  onProgress?: OnProgress;
};

export type Optimised = {
  best: Scored;
  empty: Scored;
  upperBound: number;
  trials: number;
  solves: number;
  /** Only `time` makes a run with the same seed differ. */
  stoppedBy: "bound" | "no_progress" | "trials" | "evaluations" | "time";
};

const CLOSE_ENOUGH = 1e-9;
/** The search gives up after this many trials without a gain, or a quarter of its budget if that is more. */
const PATIENCE = 50;

/** Starts from the greedy plan, lets a TPE steer the greedy choices, and polishes the best plan found. */
export function optimiseZone(zone: Zone, budget: Budget): Optimised {
  const deadline = performance.now() + 1000 * budget.seconds;
  const random = seededRandom(budget.seed);
  const scorer = new Scorer(zone);
  const trials: Trial[] = [];
  const spent = (): "evaluations" | "time" | undefined => {
    budget.onProgress?.(Math.min(1, Math.max(trials.length / budget.trials, scorer.solves / budget.solves)));
    if (scorer.solves >= budget.solves) return "evaluations";
    return performance.now() > deadline ? "time" : undefined;
  };
  const polished = (scored: Scored): Scored => polish(zone, scorer, scored, () => !spent());
  const attempt = (point: Float64Array): Scored => {
    const scored = scorer.score(greedyPlan(zone, point));
    trials.push({ point, score: scored.objective });
    return scored;
  };

  const empty = scorer.score(emptyPlan(zone));
  const greedy = attempt(new Float64Array(leaningCount(zone)).fill(0.5));
  let best = better(empty, polished(greedy));
  const bound = upperBound(zone, best.objective);
  const isOptimal = ({ objective }: Scored): boolean => objective >= bound - CLOSE_ENOUGH;

  let sampled = greedy;
  let lastGain = 0;
  const hasStalled = (): boolean => trials.length - lastGain > Math.max(PATIENCE, budget.trials / 4);
  while (trials.length < budget.trials && !isOptimal(better(best, sampled)) && !hasStalled() && !spent()) {
    const scored = attempt(nextPoint(trials, random));
    if (scored.objective > sampled.objective) [sampled, lastGain] = [scored, trials.length];
  }
  if (sampled !== greedy) best = better(best, polished(sampled));
  const stoppedBy = isOptimal(best) ? "bound" : (spent() ?? (hasStalled() ? "no_progress" : "trials"));
  return { best, empty, upperBound: bound, trials: trials.length, solves: scorer.solves, stoppedBy };
}

const better = (held: Scored, rival: Scored): Scored => (rival.objective > held.objective ? rival : held);
