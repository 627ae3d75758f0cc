import { parseJson } from "../../../base/documents.js";
import { InputError } from "../../../base/errors.js";
import { isObject, type JsonObject } from "../../../base/json.js";
import { checkSize, readSavedText } from "../cells.js";
import type { Crs } from "../model.js";
import { WGS84 } from "../projection.js";
import type { Layer } from "./layer.js";

/** Python writes an empty cell as NaN, which JSON lacks and GIS programs read. */
function withoutNaN(text: string): string {
  return text.replace(/(?<=":\s?)NaN(?=\s*[,}])/g, "null");
}

export async function readGeoJson(path: string): Promise<Layer> {
  const document = parseJson(withoutNaN(await readSavedText(path)), path);
  if (!isObject(document) || !Array.isArray(document.features)) {
    throw new InputError(`${path} is not a GeoJSON FeatureCollection: it has no "features" list.`);
  }
  checkSize(document.features.length, path);
  const features = document.features.map((feature): JsonObject => (isObject(feature) ? feature : {}));
  const rows = features.map(({ properties }): JsonObject => (isObject(properties) ? properties : {}));
  const names = new Set<string>();
  for (const row of rows) for (const name in row) names.add(name);
  return {
    columns: [...names].map((name) => [name, rows.map((row) => row[name])]),
    geometries: features.map(({ geometry }) => geometry),
    crs: crsOf(document.crs),
  };
}

/** The `crs` member left the standard in 2016, but GDAL and QGIS still write it. */
function crsOf(member: unknown): Crs | undefined {
  const name = isObject(member) && isObject(member.properties) ? member.properties.name : undefined;
  if (typeof name !== "string") return undefined;
  if (/CRS:?84$/i.test(name)) return WGS84;
  const code = /EPSG\b.*?(\d+)$/i.exec(name)?.[1];
  return { name: code ? `EPSG:${code}` : name };
}
