export type Trial = { point: Float64Array; score: number };

const GOOD_SHARE = 0.15;
const MOST_GOOD = 15;
const MOST_BAD = 50;
const CANDIDATES = 24;
const PRIOR_WEIGHT = 2;
/** How many coordinates a trial draws anew, at most on average. Redrawing hundreds at once would be a random search. */
const REDRAWN = 10;

/**
 * A Tree-structured Parzen Estimator on the unit cube. It takes the best point so far and redraws some coordinates,
 * each to the value that is likeliest among the good trials relative to the rest.
 */
export function nextPoint(trials: Trial[], random: () => number): Float64Array {
  const ranked = trials.toSorted((a, b) => b.score - a.score);
  const good = ranked.slice(0, Math.min(MOST_GOOD, Math.ceil(GOOD_SHARE * trials.length)));
  const bad = trials.filter((trial) => !good.includes(trial)).slice(-MOST_BAD);
  const { point } = ranked[0]!;
  return point.map((value, axis) => {
    if (random() > Math.min(0.5, REDRAWN / point.length)) return value;
    // Trials inherit most coordinates, and an inherited value says nothing against itself.
    const liked = good.map((trial) => trial.point[axis]!);
    const disliked = bad.map((trial) => trial.point[axis]!).filter((other) => !liked.includes(other));
    return draw(liked, disliked, random);
  });
}

function draw(good: number[], bad: number[], random: () => number): number {
  let best = 0.5;
  let bestOdds = 0;
  for (let candidate = 0; candidate < CANDIDATES; candidate++) {
    const centre = good[Math.floor(random() * (good.length + PRIOR_WEIGHT))];
    const value = centre === undefined ? random() : centre + widthOf(good) * gaussian(random);
    const odds = value < 0 || value > 1 ? 0 : density(good, value) / density(bad, value);
    if (odds > bestOdds) {
      best = value;
      bestOdds = odds;
    }
  }
  return best;
}

const widthOf = (centres: number[]): number => 0.25 * (centres.length + 1) ** -0.2;

/** A bell on each centre, over a uniform prior. */
function density(centres: number[], value: number): number {
  const width = widthOf(centres);
  let total = PRIOR_WEIGHT;
  for (const centre of centres) {
    total += Math.exp(-0.5 * ((value - centre) / width) ** 2) / (width * Math.sqrt(2 * Math.PI));
  }
  return total / (centres.length + PRIOR_WEIGHT);
}

function gaussian(random: () => number): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}
