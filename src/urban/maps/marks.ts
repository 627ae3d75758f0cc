import type { City } from "../city/model.js";
import type { Language, Mark } from "./metric.js";
import { element, INK, type Rect, text, textWidth } from "./svg.js";
import type { View } from "./view.js";
import { formatNumber, WORDS } from "./wording.js";

const RADIUS = 8;
const LABEL_SIZE = 12;
/** More labels than this would hide the map. */
const MOST_LABELS = 20;

const SYMBOLS: Record<Mark["kind"], { fill: string; stroke: string; sign: string }> = {
  added: { fill: INK, stroke: "#fff", sign: "m-4 0h8m-4-4v8" },
  removed: { fill: "#fff", stroke: INK, sign: "m-3.5-3.5l7 7m0-7l-7 7" },
  residents: { fill: "#7b3fa0", stroke: "#fff", sign: "m-3 3.5v-4l3-3l3 3v4z" },
};

export function symbol(kind: Mark["kind"], x: number, y: number): string {
  const { fill, stroke, sign } = SYMBOLS[kind];
  return (
    element("circle", { cx: x, cy: y, r: RADIUS, fill, stroke, "stroke-width": 1.5 }) +
    element("path", { d: `M${x} ${y}${sign}`, fill: "none", stroke, "stroke-width": 1.8 })
  );
}

const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const inside = (inner: Rect, outer: Rect): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

export function markBoxes(city: City, marks: Mark[], view: View): Rect[] {
  return marks.map(({ block }) => ({
    x: view.x(city.centroidX[block]!) - RADIUS,
    y: view.y(city.centroidY[block]!) - RADIUS,
    width: 2 * RADIUS,
    height: 2 * RADIUS,
  }));
}

/** Places for a label around a mark: beside it first, then ever farther out. */
function placesAround(x: number, y: number, width: number, height: number): Rect[] {
  return [RADIUS + 3, 30, 52, 76].flatMap((reach) =>
    [0, 6, 1, 5, 7, 11, 2, 4, 8, 10, 3, 9].map((hour) => {
      const [dx, dy] = [Math.cos((hour * Math.PI) / 6), -Math.sin((hour * Math.PI) / 6)];
      const side = Math.abs(dx) < 0.1 ? 0 : Math.sign(dx);
      const top = y + dy * (side ? reach : reach + height / 2) - height / 2;
      return { x: x + dx * reach + ((side - 1) * width) / 2, y: top, width, height };
    }),
  );
}

/** Each mark gets a label with its block's id and its amount, wherever that covers no other. */
export function drawMarks(city: City, marks: Mark[], view: View, avoid: Rect[], language: Language): string {
  const boxes = markBoxes(city, marks, view);
  const taken = [...avoid, ...boxes];
  const layers = { leaders: "", labels: "", symbols: "" };
  for (const [at, { block, kind, amount }] of marks.entries()) {
    const [x, y] = [boxes[at]!.x + RADIUS, boxes[at]!.y + RADIUS];
    layers.symbols += symbol(kind, x, y);
    if (marks.length > MOST_LABELS) continue;
    const change = `${amount > 0 ? "+" : ""}${formatNumber(amount, language)}`;
    const label = `${WORDS.number[language]}${city.ids[block]} ${change}`;
    const place = placesAround(x, y, textWidth(label, LABEL_SIZE, true) + 8, LABEL_SIZE + 6).find(
      (box) => inside(box, view.frame) && !taken.some((other) => overlap(box, other)),
    );
    if (!place) continue;
    taken.push(place);
    const nearestX = Math.min(Math.max(x, place.x), place.x + place.width);
    layers.leaders += element("path", {
      d: `M${x} ${y}L${nearestX} ${place.y + place.height / 2}`,
      stroke: INK,
    });
    layers.labels +=
      element("rect", { ...place, rx: 4, fill: "#fff", stroke: INK, "stroke-width": 0.6 }) +
      text(label, place.x + 5, place.y + LABEL_SIZE + 1.5, { size: LABEL_SIZE, bold: true });
  }
  return layers.leaders + layers.labels + layers.symbols;
}
