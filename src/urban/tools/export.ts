import { join } from "node:path";
import { writeAtomically } from "../../base/files.js";
import type { City } from "../city/model.js";
import { metricCsv, tableCsv } from "../maps/csv.js";
import { metricGeoJson } from "../maps/geojson.js";
import { type MapOptions, metricPng } from "../maps/map.js";
import type { Metric } from "../maps/metric.js";
import type { Session } from "./session.js";

/** Keys hold service names from the user's files, which must not steer a path. */
export function fileNameOf(key: string): string {
  return key.replace(/[^\p{L}\p{N}_-]/gu, "_");
}

async function write(path: string, content: string | Uint8Array): Promise<string> {
  await writeAtomically(path, content);
  return path;
}

export async function exportMap(
  city: City,
  metric: Metric,
  folder: string,
  options?: MapOptions,
): Promise<string> {
  return write(join(folder, "maps", `${fileNameOf(metric.key)}.png`), await metricPng(city, metric, options));
}

/** Writes every table and metric as CSV, and the metrics under `mapped` as GeoJSON and PNG too. Returns the paths. */
export async function exportSession(
  { city, metrics, tables }: Session,
  folder: string,
  mapped: string[],
  options?: MapOptions,
): Promise<string[]> {
  const pathOf = (key: string, extension: string): string => join(folder, `${fileNameOf(key)}.${extension}`);
  const paths: string[] = [];
  for (const [key, metric] of metrics) {
    paths.push(await write(pathOf(key, "csv"), metricCsv(city, metric)));
    if (!mapped.includes(key)) continue;
    paths.push(await write(pathOf(key, "geojson"), await metricGeoJson(city, metric)));
    paths.push(await exportMap(city, metric, folder, options));
  }
  for (const [key, table] of tables) paths.push(await write(pathOf(key, "csv"), tableCsv(city, table())));
  return paths;
}
