import type { z } from "zod";
import { InputError } from "../../base/errors.js";
import type { JsonObject } from "../../base/json.js";
import { sum } from "../../base/numbers.js";
import { quantile, sortedFinite } from "../analysis/statistics.js";
import { positionsOf } from "../tools/arguments.js";
import { holds } from "./comparison.js";
import { COMPUTATIONS } from "./engine/computations.js";
import { compactJson, type Inquiry, recordsOf, serviceNamed } from "./inquiry.js";
import type { Hypothesis, Statement, statementSchema } from "./statement.js";

const FEWEST = 2;
const MOST_AT_FIRST = 5;
const MOST_WITH_REVISIONS = 8;

const STATISTICS = {
  mean: (values: number[]) => sum(values) / values.length,
  min: (values: number[]) => Math.min(...values),
  max: (values: number[]) => Math.max(...values),
  sum: (values: number[]) => sum(values),
};

function checkStatement(
  { city, hypotheses }: Inquiry,
  { test, service_type, blocks, revises }: Statement,
): void {
  if (!COMPUTATIONS.some(({ name }) => name === test)) {
    throw new InputError(
      `"${test}" is not a computation. A test is a tool's name, such as compute_service_provision.`,
    );
  }
  if (service_type && !serviceNamed(city, service_type))
    throw new InputError(`Unknown service "${service_type}".`);
  if (revises && !hypotheses.some(({ id }) => id === revises))
    throw new InputError(`There is no hypothesis ${revises}.`);
  positionsOf(city, blocks ?? []);
}

export function addHypotheses(
  inquiry: Inquiry,
  statements: z.output<typeof statementSchema>[],
): Hypothesis[] {
  const { hypotheses } = inquiry;
  if (hypotheses.length === 0 && (statements.length < FEWEST || statements.length > MOST_AT_FIRST)) {
    throw new InputError(
      `State ${FEWEST} to ${MOST_AT_FIRST} hypotheses at first, not ${statements.length}.`,
    );
  }
  if (hypotheses.length + statements.length > MOST_WITH_REVISIONS) {
    throw new InputError("No more hypotheses can be added. Drop the refuted ones and submit the answer.");
  }
  for (const statement of statements) checkStatement(inquiry, statement);
  const added = statements.map(
    (statement, at): Hypothesis => ({
      ...statement,
      service_type: statement.service_type && serviceNamed(inquiry.city, statement.service_type),
      id: `H${hypotheses.length + at + 1}`,
      status: "inconclusive",
      resultKeys: [],
    }),
  );
  hypotheses.push(...added);
  return added;
}

function columnOf({ metrics }: Inquiry, record: JsonObject, name: string): Float64Array | undefined {
  const columns = metrics.get(String(record.result_key))?.columns ?? {};
  return Object.hasOwn(columns, name) ? columns[name] : undefined;
}

/** A figure by its name. A block's value comes only from that block, never from a city total. */
function observe(
  inquiry: Inquiry,
  { blocks = [], statistic }: Hypothesis,
  records: JsonObject[],
  name: string,
): number {
  const values = records.flatMap((record) => {
    if (blocks.length === 0) return [record[name]];
    return positionsOf(inquiry.city, blocks).map((block) => columnOf(inquiry, record, name)?.[block]);
  });
  const known = values.filter((value): value is number => typeof value === "number" && !Number.isNaN(value));
  return known.length > 0 ? STATISTICS[statistic](known) : Number.NaN;
}

function thresholdOf(inquiry: Inquiry, hypothesis: Hypothesis, records: JsonObject[]): number {
  const { threshold, metric } = hypothesis;
  if (Number.isFinite(Number(threshold))) return Number(threshold);
  if (threshold !== "city_median") return observe(inquiry, hypothesis, records, String(threshold));
  const column = records.map((record) => columnOf(inquiry, record, metric)).find(Boolean);
  return column ? quantile(sortedFinite(column), 0.5) : Number.NaN;
}

/** Lets the latest step decide the hypotheses that wait for it. A verdict is final, so retrying cannot change it. */
export function testHypotheses(inquiry: Inquiry): Hypothesis[] {
  const step = inquiry.steps.length - 1;
  const { tool, result } = inquiry.steps[step]!;
  return inquiry.hypotheses.filter((hypothesis) => {
    const { test, status, service_type, metric } = hypothesis;
    if (test !== tool || status !== "inconclusive") return false;
    const all = result ? recordsOf(result) : [];
    const sorted = all.some((record) => record.service_type);
    const records = all.filter((record) => !service_type || !sorted || record.service_type === service_type);
    if (result && records.length === 0) return false;

    const value = observe(inquiry, hypothesis, records, metric);
    const threshold = thresholdOf(inquiry, hypothesis, records);
    hypothesis.step = step;
    if (Number.isNaN(value) || Number.isNaN(threshold)) {
      hypothesis.evidence = `NO_DATA: ${tool} → ${Number.isNaN(value) ? metric : hypothesis.threshold}`;
      return true;
    }
    const against =
      typeof hypothesis.threshold === "string" ? `, ${hypothesis.threshold} = ${compactJson(threshold)}` : "";
    hypothesis.status = holds(value, hypothesis.comparison, threshold) ? "supported" : "refuted";
    hypothesis.evidence = `${metric} = ${value === Infinity ? "∞" : compactJson(value)}${against}`;
    hypothesis.resultKeys = [
      ...new Set(
        records
          .filter((record) => columnOf(inquiry, record, metric))
          .map(({ result_key }) => String(result_key)),
      ),
    ];
    return true;
  });
}
