import type { City } from "../city/model.js";
import type { Language, Mark } from "./metric.js";
import { element, INK, type Rect, text, textWidth } from "./svg.js";
import type { View } from "./view.js";
import { formatNumber } from "./wording.js";

const RADIUS = 8;
const LABEL_SIZE = 12;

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

/** Each mark gets its block's id and its amount beside it, wherever that covers nothing else. */
export function drawMarks(city: City, marks: Mark[], view: View, avoid: Rect[], language: Language): string {
  const boxes = markBoxes(city, marks, view);
  const taken = [...avoid, ...boxes];
  const drawn = marks.map(({ block, kind, amount }, at) => {
    const [x, y] = [boxes[at]!.x + RADIUS, boxes[at]!.y + RADIUS];
    const label = `${language === "ru" ? "№" : "#"}${city.ids[block]} ${amount > 0 ? "+" : ""}${formatNumber(amount, language)}`;
    const size = { width: textWidth(label, LABEL_SIZE, true) + 10, height: LABEL_SIZE + 6 };
    const reach = RADIUS + 2;
    const place = [
      { x: x + reach, y: y - size.height / 2 },
      { x: x - reach - size.width, y: y - size.height / 2 },
      { x: x - size.width / 2, y: y - reach - size.height },
      { x: x - size.width / 2, y: y + reach },
    ]
      .map((corner) => ({ ...corner, ...size }))
      .find((box) => inside(box, view.frame) && !taken.some((other) => overlap(box, other)));
    if (!place) return symbol(kind, x, y);
    taken.push(place);
    return (
      symbol(kind, x, y) +
      element("rect", { ...place, rx: 4, fill: "#fff", "fill-opacity": 0.92 }) +
      text(label, place.x + 5, place.y + LABEL_SIZE + 1.5, { size: LABEL_SIZE, bold: true })
    );
  });
  return drawn.join("");
}
