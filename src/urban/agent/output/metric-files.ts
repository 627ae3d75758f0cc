import { join } from "node:path";
import { writeAtomically } from "../../../base/files.js";
import type { City } from "../../city/model.js";
import { metricCsv } from "../../maps/csv.js";
import { metricGeoJson } from "../../maps/geojson.js";
import { metricPng } from "../../maps/map.js";
import type { Language, Metric } from "../../maps/metric.js";
import { fileNameOf } from "../../tools/export.js";

/** Every metric gets a CSV; the first `maps` of them also get a map and GeoJSON. */
export type MetricFiles = { folder: string; metrics: Metric[]; maps: number; language: Language };

/** The paths written, relative to the folder. */
export async function writeMetricFiles(
  city: City,
  { folder, metrics, maps, language }: MetricFiles,
): Promise<string[]> {
  const paths: string[] = [];
  const write = async (path: string, content: string | Uint8Array): Promise<void> => {
    await writeAtomically(join(folder, path), content);
    paths.push(path);
  };
  for (const [rank, metric] of metrics.entries()) {
    const name = shortestName(metric, paths);
    await write(`${name}.csv`, metricCsv(city, metric));
    if (rank >= maps) continue;
    await write(`${name}.geojson`, await metricGeoJson(city, metric));
    await write(`maps/${name}.png`, await metricPng(city, metric, { language }));
  }
  return paths;
}

/** The number that tells repeated scenarios apart is kept only where needed. */
function shortestName({ key }: Metric, written: string[]): string {
  const safe = fileNameOf(key);
  const short = safe.replace(/_\d+$/, "");
  return [short, safe].find((name) => !written.includes(`${name}.csv`)) ?? `${safe}_${written.length}`;
}
