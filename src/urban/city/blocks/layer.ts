import type { Crs } from "../model.js";

/** A layer as any of the formats holds it: named columns, and a GeoJSON geometry for each row. */
export type Layer = { columns: [name: string, cells: unknown[]][]; geometries: unknown[]; crs?: Crs };
