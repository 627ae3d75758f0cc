import { pathToFileURL } from "node:url";
import Database from "libsql";
import wkx from "wkx";
import { InputError, messageOf } from "../../../base/errors.js";
import { checkSize } from "../cells.js";
import type { Crs } from "../model.js";
import type { Layer } from "./layer.js";

type LayerEntry = { name: string; geometry: string; organization: string; code: number; definition: string };

const LAYERS = `
  SELECT table_name AS name, column_name AS geometry, organization, organization_coordsys_id AS code, definition
  FROM gpkg_geometry_columns LEFT JOIN gpkg_spatial_ref_sys USING (srs_id)`;

const ENVELOPE_BYTES = [0, 32, 48, 48, 64];

const identifier = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export function readGeoPackage(path: string): Layer {
  let database: Database.Database | undefined;
  try {
    database = new Database(`${pathToFileURL(path).href}?mode=ro`);
    return readLayer(database, chooseLayer(database, path), path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${path} is truncated, damaged or not a GeoPackage (${messageOf(error)}).`);
  } finally {
    database?.close();
  }
}

function columnsOf(database: Database.Database, layer: LayerEntry): string[] {
  const columns = database.prepare(`PRAGMA table_info(${identifier(layer.name)})`).all() as {
    name: string;
  }[];
  return columns.map(({ name }) => name).filter((name) => name !== layer.geometry);
}

/** Among several layers, the blocks are the one with residents. */
function chooseLayer(database: Database.Database, path: string): LayerEntry {
  const layers = database.prepare(LAYERS).all() as LayerEntry[];
  const peopled = layers.filter((layer) =>
    columnsOf(database, layer).some((name) => /^population$/i.test(name)),
  );
  const named = peopled.filter(({ name }) => /^blocks/i.test(name));
  const chosen = [layers, peopled, named].find((candidates) => candidates.length === 1)?.[0];
  if (chosen) return chosen;
  const names = layers.map(({ name }) => name).join(", ") || "none";
  throw new InputError(
    `${path} needs one layer named blocks with a population column. Its layers: ${names}.`,
  );
}

function readLayer(database: Database.Database, layer: LayerEntry, path: string): Layer {
  const table = identifier(layer.name);
  const [count] = database.prepare(`SELECT count(*) FROM ${table}`).raw().get() as [number];
  checkSize(count, path);
  const names = columnsOf(database, layer);
  const selection = [layer.geometry, ...names].map(identifier).join(", ");
  const rows = database
    .prepare(`SELECT ${selection} FROM ${table} ORDER BY rowid`)
    .raw()
    .all() as unknown[][];
  return {
    columns: names.map((name, column) => [name, rows.map((row) => row[column + 1])]),
    geometries: rows.map(([blob]) => blob && geometryIn(Buffer.from(blob as ArrayBuffer))),
    crs: crsOf(layer),
  };
}

function geometryIn(blob: Buffer): unknown {
  const envelope = ENVELOPE_BYTES[(blob[3]! >> 1) & 7] ?? 0;
  return wkx.Geometry.parse(blob.subarray(8 + envelope)).toGeoJSON();
}

function crsOf({ organization, code, definition }: LayerEntry): Crs | undefined {
  const name = `${organization?.toUpperCase()}:${code}`;
  // GDAL writes a LOCAL_CS or ENGCRS for a layer that has no coordinate system.
  if (definition && !/^(undefined|LOCAL_CS|ENGCRS)/i.test(definition)) return { name, definition };
  return name.startsWith("EPSG:") ? { name } : undefined;
}
