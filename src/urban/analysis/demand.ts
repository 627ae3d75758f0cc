export const ROUNDINGS = ["up", "half_even"] as const;

export type Rounding = (typeof ROUNDINGS)[number];

/** Whole places that each block needs at a norm of `perThousand` places for 1,000 residents. */
export function demandOf(
  population: Float64Array,
  perThousand: number,
  rounding: Rounding = "up",
): Float64Array {
  const demand = new Float64Array(population.length);
  if (rounding === "half_even") {
    // This mode exists to reproduce BlocksNet, so it keeps that library's order of operations.
    for (let block = 0; block < demand.length; block++) {
      demand[block] = roundHalfEven((population[block]! / 1000) * perThousand);
    }
    return demand;
  }
  // A norm such as 1.1 has no exact double, but 11 tenths has.
  let shift = 1;
  while (shift < 1e6 && Math.round(perThousand * shift) / shift !== perThousand) shift *= 10;
  const numerator = Math.round(perThousand * shift);
  for (let block = 0; block < demand.length; block++) {
    demand[block] = Math.ceil((population[block]! * numerator) / (1000 * shift));
  }
  return demand;
}

function roundHalfEven(value: number): number {
  const nearest = Math.round(value);
  return nearest - value === 0.5 && nearest % 2 === 1 ? nearest - 1 : nearest;
}
