import { z } from "zod";
import type { JsonObject } from "../../base/json.js";
import { STATISTICS } from "../analysis/accessibility.js";
import { landUse } from "./arguments.js";
import { describeCity } from "./describe.js";
import { computeBlockIndicator, INDICATOR_NAMES } from "./indicators.js";
import type { Tool } from "./tool.js";
import { computeAccessibility } from "./travel.js";

type Alias = Tool & { standsFor: { name: string; fixed: JsonObject } };

function alias(name: string, tool: Tool, fixed: JsonObject, shape: z.ZodRawShape = {}): Alias {
  const summary = `The same as ${tool.name} with ${JSON.stringify(fixed)}.`;
  return {
    ...tool,
    name,
    summary,
    standsFor: { name: tool.name, fixed },
    help: tool.summary,
    input: z.strictObject(shape),
    run: (session, args: JsonObject) => tool.run(session, tool.input.parse({ ...args, ...fixed })),
  };
}

const { out } = computeAccessibility.input.shape;

/** The names that users of BlocksNet's agent know. Each is a tool of the catalog with one argument fixed. */
export const ALIASES: Alias[] = [
  alias("load_blocks", describeCity, { part: "blocks" }),
  alias("load_accessibility_matrix", describeCity, { part: "matrix" }),
  alias("list_service_types", describeCity, { part: "services" }),
  alias("list_key_services", describeCity, { part: "norms" }),
  ...STATISTICS.map((statistic) =>
    alias(`compute_${statistic}_accessibility`, computeAccessibility, { statistic }, { out }),
  ),
  alias(
    "compute_land_use_accessibility",
    computeAccessibility,
    { statistic: "median" },
    { land_use: landUse, out },
  ),
  ...INDICATOR_NAMES.map((indicator) => alias(`compute_${indicator}`, computeBlockIndicator, { indicator })),
];
