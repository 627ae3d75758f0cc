import { InputError } from "../../base/errors.js";
import type { Metric } from "../maps/metric.js";
import { baselineOf, PROVISION_KEY } from "./baseline.js";
import { buildAdjacencyGraph, computeBlockIndicator, INDICATOR_NAMES } from "./indicators.js";
import { computeSharedProvision, SHARED_KEY } from "./provision.js";
import { normedService } from "./services.js";
import type { Session } from "./session.js";
import type { Tool } from "./tool.js";
import { accessibilityByKey, computeConnectivity, computeNearestFacility, NEAREST_KEY } from "./travel.js";

/** The metric under a result key. A key that says what to compute needs no earlier call. */
export function findMetric(session: Session, key: string): Metric {
  const metric = session.metrics.get(key) ?? accessibilityByKey(session, key) ?? computeByKey(session, key);
  if (metric) return metric;
  const examples = [
    `${PROVISION_KEY}<service>`,
    `${NEAREST_KEY}<service>`,
    "mean_accessibility",
    ...INDICATOR_NAMES,
  ];
  const keys = [...new Set([...session.metrics.keys(), ...examples])].join(", ");
  throw new InputError(`NO_DATA: there is no result ${JSON.stringify(key)}. There are: ${keys}.`);
}

function computeByKey(session: Session, key: string): Metric | undefined {
  const run = (tool: Tool, args: object): Metric | undefined =>
    session.metrics.get(String(tool.run(session, tool.input.parse(args)).result_key));
  if (INDICATOR_NAMES.some((name) => name === key)) return run(computeBlockIndicator, { indicator: key });
  if (key === "connectivity") return run(computeConnectivity, {});
  if (key === "adjacency_graph") return run(buildAdjacencyGraph, {});

  const prefix = [PROVISION_KEY, SHARED_KEY, NEAREST_KEY].find((start) => key.startsWith(start));
  const [, service, limit] = /^(.+?)(?:_([1-9]\d{0,3})min)?$/.exec(key.slice(prefix?.length)) ?? [];
  if (!prefix || !service?.trim()) return undefined;
  if (prefix === NEAREST_KEY) return run(computeNearestFacility, { service_type: service });
  const terms = { accessibility_minutes: limit ? Number(limit) : undefined };
  if (prefix === SHARED_KEY) return run(computeSharedProvision, { service_type: service, ...terms });
  return session.metrics.get(baselineOf(session, normedService(session.city, service), terms).key);
}
