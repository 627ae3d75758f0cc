import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { sum } from "../../base/numbers.js";
import { quantile, sortedFinite } from "../analysis/statistics.js";
import { landUse, resultKey, rowCount } from "../tools/arguments.js";
import { findMetric } from "../tools/find-metric.js";
import type { Session } from "../tools/session.js";
import { blockRow, finite } from "../tools/summary.js";
import { defineTool } from "../tools/tool.js";
import { comparison, holds } from "./comparison.js";

const QUANTILES = { q1: 0.25, median: 0.5, q3: 0.75 };

const columnShape = {
  result_key: resultKey,
  column: z.string().optional().describe("One of the result's columns; by default the main one"),
};

type Column = { result_key: string; column: string; values: Float64Array };

function columnOf(session: Session, { result_key, column }: { result_key: string; column?: string }): Column {
  const { columns, main } = findMetric(session, result_key);
  const name = column ?? main;
  if (Object.hasOwn(columns, name)) return { result_key, column: name, values: columns[name]! };
  throw new InputError(
    `NO_DATA: ${result_key} has no column "${name}". It has: ${Object.keys(columns).join(", ")}.`,
  );
}

export const findBlocks = defineTool({
  name: "find_blocks",
  summary:
    "Returns the populated blocks that meet conditions on earlier results, and how many people live in them.",
  help: `A threshold is a number, or q1, median or q3 of the populated blocks. Blocks come most populous first unless sort_by is given, and "value" is what they are sorted by.
Use when: a question joins two measures, such as served but remote, or asks which blocks pass a threshold.
Do not use when: the blocks worst provided with one service are wanted; use suggest_target_blocks instead.
Example: {"where": [{"result_key": "mean_accessibility", "comparison": ">", "threshold": "q3"}]}`,
  keywords: ["найти кварталы", "отбор", "фильтр", "пересечение", "filter", "overlay"],
  input: z.strictObject({
    where: z
      .array(
        z.strictObject({
          ...columnShape,
          comparison: comparison.describe("How the block's value relates to the threshold"),
          threshold: z.union([z.number(), z.enum(["q1", "median", "q3"])]).describe("A number or a quartile"),
        }),
      )
      .default([])
      .describe("Conditions that must all hold"),
    sort_by: z.strictObject(columnShape).optional().describe("The result to sort by, highest first"),
    ascending: z.boolean().default(false).describe("Lowest first"),
    land_use: landUse.optional().describe("Only blocks of this land use"),
    include_empty: z.boolean().default(false).describe("Also blocks where nobody lives"),
    count: rowCount(10),
  }),
  run(session, { where, sort_by, ascending, land_use, include_empty, count }) {
    const { city } = session;
    const conditions = where.map(({ comparison: relation, threshold, ...source }) => {
      const { values, ...name } = columnOf(session, source);
      const lived = (): Float64Array => sortedFinite(values.filter((_, block) => city.population[block]));
      const limit = typeof threshold === "number" ? threshold : quantile(lived(), QUANTILES[threshold]);
      return { name, values, relation, limit };
    });
    const order = sort_by ? columnOf(session, sort_by).values : city.population;
    const matched = [...city.ids.keys()]
      .filter(
        (block) =>
          (include_empty || city.population[block]) && (!land_use || city.landUse[block] === land_use),
      )
      .filter((block) =>
        conditions.every(({ values, relation, limit }) => holds(values[block]!, relation, limit)),
      )
      .filter((block) => !Number.isNaN(order[block]))
      .sort((a, b) => (order[b]! - order[a]!) * (ascending ? -1 : 1));
    return {
      conditions: conditions.map(({ name, relation, limit }) => ({
        ...name,
        comparison: relation,
        threshold: finite(limit),
      })),
      blocks_matched: matched.length,
      residents_matched: sum(matched.map((block) => city.population[block]!)),
      blocks: matched.slice(0, count).map((block) => ({
        ...blockRow(city, block),
        ...(sort_by && { value: finite(order[block]!) }),
      })),
    };
  },
});
