import loadHighs from "highs";

/** The first round of provision as a linear programme, written from the definition and solved by HiGHS. */
export async function loadReferenceSolver() {
  const highs = await loadHighs();
  return ({ size, minutes }, { demand, capacity, limit }) => {
    const need = demand.map((places, block) => Math.max(0, places - capacity[block]));
    const room = capacity.map((places, block) => Math.max(0, places - demand[block]));
    const sinks = [...room.keys()].filter((block) => room[block] > 0);
    const weights = [];
    const indices = [];
    for (let from = 0; from < size; from++) {
      for (const to of need[from] > 0 ? sinks : []) {
        const time = minutes[from * size + to];
        if (time > limit) continue;
        weights.push((need[from] * room[to]) / (time + 1));
        indices.push(from, to);
      }
    }
    const numCols = weights.length;
    if (numCols === 0) return { objective: 0, variables: 0, ms: 0 };
    const model = {
      numCols,
      numRows: size,
      sense: highs.constants.objectiveSense.maximize,
      colCost: weights,
      colLower: new Float64Array(numCols),
      colUpper: new Float64Array(numCols).fill(highs.infinity),
      rowLower: new Float64Array(size).fill(-highs.infinity),
      rowUpper: need.map((places, block) => places + room[block]),
      matrix: {
        format: "csc",
        numRows: size,
        numCols,
        starts: Int32Array.from({ length: numCols + 1 }, (_, column) => 2 * column),
        indices,
        values: new Float64Array(2 * numCols).fill(1),
      },
    };
    const start = performance.now();
    return highs.withModel(model, (solver) => {
      solver.options.set({ output_flag: false });
      solver.run();
      return { objective: solver.getObjectiveValue(), variables: numCols, ms: performance.now() - start };
    });
  };
}

/** The same objective for our own answer. */
export function objectiveOf({ size, minutes }, { rounds: [{ problem, shipments }] }) {
  return shipments.amounts.reduce((sum, places, at) => {
    const [from, to] = [shipments.from[at], shipments.to[at]];
    return sum + (places * problem.amounts[from] * problem.amounts[to]) / (minutes[from * size + to] + 1);
  }, 0);
}
