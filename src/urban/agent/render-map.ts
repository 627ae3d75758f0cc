import { z } from "zod";
import { resultKey } from "../tools/arguments.js";
import { findMetric } from "../tools/find-metric.js";
import { defineTool } from "../tools/tool.js";

/** Only notes the wish. Maps are drawn with the run's other files, under the engine's own titles, which need no check. */
export const renderMetricMap = defineTool({
  name: "render_metric_map",
  summary: "Adds a map of one result to the answer's files, and returns that result's key.",
  help: `The effects of the recommendations are always drawn.
Use when: the answer rests on a per-block result that the reader should see.
Do not use when: its figures are wanted; use get_analysis_results instead.
Example: {"result_key": "mean_accessibility"}`,
  keywords: ["карта", "нарисовать", "draw"],
  input: z.object({ result_key: resultKey }),
  run: (session, { result_key }) => ({ result_key: findMetric(session, result_key).key }),
});
