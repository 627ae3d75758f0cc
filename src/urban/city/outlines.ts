import type { City, Outlines } from "./model.js";
import { polygonsOf } from "./model.js";

/** A block's polygons, nested as in a GeoJSON MultiPolygon. */
export type Shape = number[][][][];

export function packOutlines(shapes: Shape[]): Outlines {
  const xy: number[] = [];
  const ringStarts = [0];
  const polygonStarts = [0];
  const blockStarts = [0];
  for (const shape of shapes) {
    for (const polygon of shape) {
      for (const ring of polygon) {
        for (const point of ring) xy.push(point[0]!, point[1]!);
        const [x, y] = ring[0]!;
        if (xy.at(-2) !== x || xy.at(-1) !== y) xy.push(x!, y!);
        ringStarts.push(xy.length / 2);
      }
      polygonStarts.push(ringStarts.length - 1);
    }
    blockStarts.push(polygonStarts.length - 1);
  }
  return {
    xy: Float64Array.from(xy),
    ringStarts: Uint32Array.from(ringStarts),
    polygonStarts: Uint32Array.from(polygonStarts),
    blockStarts: Uint32Array.from(blockStarts),
  };
}

export function measureOutlines(outlines: Outlines): Pick<City, "siteArea" | "centroidX" | "centroidY"> {
  const size = outlines.blockStarts.length - 1;
  const siteArea = new Float64Array(size);
  const centroidX = new Float64Array(size);
  const centroidY = new Float64Array(size);
  for (let block = 0; block < size; block++) {
    [siteArea[block], centroidX[block], centroidY[block]] = measure(polygonsOf(outlines, block));
  }
  return { siteArea, centroidX, centroidY };
}

function measure(polygons: Float64Array[][]): [area: number, x: number, y: number] {
  // Eastings run to millions of metres, so work from a nearby origin to keep the digits that matter.
  const originX = polygons[0]![0]![0]!;
  const originY = polygons[0]![0]![1]!;
  let area = 0;
  let momentX = 0;
  let momentY = 0;
  for (const rings of polygons) {
    for (const [index, ring] of rings.entries()) {
      const [signedArea, x, y] = shoelace(ring, originX, originY);
      const sign = Math.sign(signedArea) * (index === 0 ? 1 : -1);
      area += sign * signedArea;
      momentX += sign * x;
      momentY += sign * y;
    }
  }
  return area > 0 ? [area, originX + momentX / area, originY + momentY / area] : [0, originX, originY];
}

function shoelace(ring: Float64Array, originX: number, originY: number): [number, number, number] {
  let area = 0;
  let momentX = 0;
  let momentY = 0;
  for (let at = 2; at < ring.length; at += 2) {
    const x0 = ring[at - 2]! - originX;
    const y0 = ring[at - 1]! - originY;
    const x1 = ring[at]! - originX;
    const y1 = ring[at + 1]! - originY;
    const cross = x0 * y1 - x1 * y0;
    area += cross;
    momentX += (x0 + x1) * cross;
    momentY += (y0 + y1) * cross;
  }
  return [area / 2, momentX / 6, momentY / 6];
}
