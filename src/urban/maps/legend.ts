import { type Key, markKeys } from "./marks.js";
import { HATCHED, type Sheet } from "./panel.js";
import { element, MUTED, type Rect, text, textWidth } from "./svg.js";
import { WORDS } from "./wording.js";

const SIZE = 14;
const LINE = 25;
const SYMBOL = 25;

function swatch(label: string, ...fills: string[]): Key {
  const box = { width: 18, height: 16, rx: 2 };
  return {
    label,
    draw: ({ x, y }) => fills.map((fill) => element("rect", { x: x - 9, y: y - 8, ...box, fill })).join(""),
  };
}

/** The colours, then the marks, each under its heading. `bottom` is the last line's baseline. */
export function drawLegend(
  sheet: Sheet,
  heading: string,
  area: Omit<Rect, "height">,
): { svg: string; bottom: number } {
  const { city, classes, sparse, marks, language } = sheet;
  const colours = classes.map(({ label, colour }) => swatch(label, colour));
  if (sparse.length > 0) colours.push(swatch(WORDS.sparse[language], MUTED, HATCHED));
  let svg = "";
  let bottom = area.y;
  for (const group of [{ heading, keys: colours }, ...markKeys(city, marks, language)]) {
    bottom += LINE + 6;
    svg += text(group.heading, area.x, bottom, { size: SIZE, bold: true, maxWidth: area.width });
    let left = Infinity;
    for (const { label, draw } of group.keys) {
      const width = SYMBOL + textWidth(label, SIZE);
      if (left + width > area.width) [left, bottom] = [0, bottom + LINE];
      svg +=
        draw({ x: area.x + left + 9, y: bottom - 5 }) +
        text(label, area.x + left + SYMBOL, bottom, { size: SIZE, maxWidth: area.width - SYMBOL });
      left += width + 22;
    }
  }
  return { svg, bottom };
}
