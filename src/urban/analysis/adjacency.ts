import Flatbush from "flatbush";
import { orient2d } from "robust-predicates";
import { type Outlines, polygonsOf } from "../city/model.js";

type Box = [minX: number, minY: number, maxX: number, maxY: number];
type Segment = [ax: number, ay: number, bx: number, by: number];
type Shape = { rings: Float64Array[]; box: Box };

/** Pairs of blocks, lower position first, that touch or overlap once each has grown by `buffer` metres. */
export function adjacentPairs(outlines: Outlines, buffer = 0): [number, number][] {
  const gap = 2 * buffer;
  const shapes = Array.from({ length: outlines.blockStarts.length - 1 }, (_, block) =>
    shapeOf(outlines, block),
  );
  const index = new Flatbush(shapes.length);
  for (const { box } of shapes) index.add(...box);
  index.finish();
  return shapes.flatMap((shape, block) =>
    index
      .search(...grown(shape.box, gap), (other) => other > block && areNear(shape, shapes[other]!, gap))
      .sort((a, b) => a - b)
      .map((other): [number, number] => [block, other]),
  );
}

export function degreesOf(size: number, pairs: [number, number][]): Float64Array {
  const degrees = new Float64Array(size);
  for (const block of pairs.flat()) degrees[block]!++;
  return degrees;
}

function shapeOf(outlines: Outlines, block: number): Shape {
  const rings = polygonsOf(outlines, block).flat();
  const box: Box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const ring of rings) {
    for (let at = 0; at < ring.length; at++) {
      box[at % 2] = Math.min(box[at % 2]!, ring[at]!);
      box[2 + (at % 2)] = Math.max(box[2 + (at % 2)]!, ring[at]!);
    }
  }
  return { rings, box };
}

const grown = (box: Box, by: number): Box => [box[0] - by, box[1] - by, box[2] + by, box[3] + by];

function areNear(a: Shape, b: Shape, gap: number): boolean {
  const theirs = segmentsIn(b, grown(a.box, gap));
  const outlinesMeet = segmentsIn(a, grown(b.box, gap)).some((ours) =>
    theirs.some((other) => boxesMeet(ours, other, gap) && (cross(ours, other) || pass(ours, other, gap))),
  );
  return outlinesMeet || holdsPartOf(a, b) || holdsPartOf(b, a);
}

function segmentsIn({ rings }: Shape, box: Box): Segment[] {
  const segments: Segment[] = [];
  for (const ring of rings) {
    for (let at = 0; at + 3 < ring.length; at += 2) {
      const segment: Segment = [ring[at]!, ring[at + 1]!, ring[at + 2]!, ring[at + 3]!];
      if (boxesMeet(segment, box, 0)) segments.push(segment);
    }
  }
  return segments;
}

function boxesMeet(a: Segment, b: Segment, gap: number): boolean {
  return (
    Math.min(a[0], a[2]) - gap <= Math.max(b[0], b[2]) &&
    Math.min(b[0], b[2]) - gap <= Math.max(a[0], a[2]) &&
    Math.min(a[1], a[3]) - gap <= Math.max(b[1], b[3]) &&
    Math.min(b[1], b[3]) - gap <= Math.max(a[1], a[3])
  );
}

/** Exact, because neighbours often meet where a corner lies on an edge. */
function cross(a: Segment, b: Segment): boolean {
  const straddles = (line: Segment, [px, py, qx, qy]: Segment): boolean =>
    Math.sign(orient2d(...line, px, py)) * Math.sign(orient2d(...line, qx, qy)) <= 0;
  return boxesMeet(a, b, 0) && straddles(a, b) && straddles(b, a);
}

function pass(a: Segment, b: Segment, gap: number): boolean {
  const anEndIsNear = (line: Segment, [px, py, qx, qy]: Segment): boolean =>
    distance(line, px, py) <= gap || distance(line, qx, qy) <= gap;
  return gap > 0 && (anEndIsNear(a, b) || anEndIsNear(b, a));
}

function distance([ax, ay, bx, by]: Segment, x: number, y: number): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(x - ax - along * dx, y - ay - along * dy);
}

/** For outlines that do not meet, one point of each ring decides. */
function holdsPartOf(outer: Shape, inner: Shape): boolean {
  return inner.rings.some(([x = Number.NaN, y = Number.NaN]) => {
    const crossings = segmentsIn(outer, [x, y, Infinity, y]).filter(
      ([ax, ay, bx, by]) => ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax),
    );
    return crossings.length % 2 === 1;
  });
}
