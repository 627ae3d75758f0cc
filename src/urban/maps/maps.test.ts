import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { street } from "../../../test/support/street.js";
import { metricCsv, tableCsv } from "./csv.js";
import { metricGeoJson } from "./geojson.js";
import { metricPng, metricSvg } from "./map.js";

const note = { code: "times_estimated", en: "Times are estimated.", ru: "Время оценено." };
const city = { ...street([{ people: 5 }, {}, { use: null }]), notes: [note] };

const metricOf = (values, more = {}) => ({
  key: "trip",
  title: { en: "Trip", ru: "Поездка" },
  legend: { en: "Minutes", ru: "Минуты" },
  columns: { minutes: Float64Array.from(values) },
  main: "minutes",
  scale: "cost",
  ...more,
});

const metric = metricOf([-1.5, Number.NaN, Infinity]);

const textsOf = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

describe("CSV", () => {
  it("keeps no data apart from zero, and carries the notes", () => {
    expect(metricCsv(city, metric).split("\n")).toEqual([
      "block_id,land_use,population,minutes,note",
      "10,residential,5,-1.5,times_estimated",
      "20,residential,0,,times_estimated",
      "30,,0,inf,times_estimated",
      "",
    ]);
  });

  it("keeps text from running as a formula", () => {
    const cells = ["=1+1", "+7", "-x", "@a", " =b", 'школа, "№1"\n2'];
    const csv = tableCsv({ notes: [] }, { header: cells, rows: [] });
    expect(parse(csv, { bom: true })).toEqual([["'=1+1", "'+7", "'-x", "'@a", "' =b", cells[5]]]);
    expect(csv[0]).toBe("\uFEFF");
  });
});

it("writes GeoJSON in degrees, with shells anticlockwise", async () => {
  const mirrored = {
    ...city.outlines,
    xy: city.outlines.xy.map((value, at) => (at % 2 ? -value : 500_000 + value)),
  };
  const { features, description } = JSON.parse(await metricGeoJson({ ...city, outlines: mirrored }, metric));
  const [[ring]] = features[0].geometry.coordinates;
  expect(ring.slice(0, 2)).toEqual([
    [3, 0],
    [3, expect.closeTo(-0.0018, 4)],
  ]);
  expect(features.map(({ properties }) => properties.minutes)).toEqual([-1.5, null, null]);
  expect(description).toBe(note.en);
});

describe("a map", () => {
  it("has a title, legend, scale bar, marks and notes in the language asked for", () => {
    const marks = [{ block: 1, kind: "added", amount: 50 }];
    expect(textsOf(metricSvg(city, { ...metric, marks }, { language: "ru" }))).toEqual(
      expect.arrayContaining([
        "Поездка",
        "Минуты",
        "Недостижимо",
        "Нет данных",
        "100 м",
        "квартал 20: +50",
        "Новые места",
        note.ru,
      ]),
    );
  });

  it.each([
    [[0, 0, 0]],
    [[7, 7, 7]],
    [[0, 1e-9, 2e-9]],
    [[-3, 0, 3]],
    [[Number.NaN, Number.NaN, Number.NaN]],
  ])("colours every block of %j", (values) => {
    expect(metricSvg(city, metricOf(values)).match(/<path d="M[^"]+z" fill="#\w{6}"/g)).toHaveLength(3);
  });

  it("really draws Cyrillic, and takes any title as text", async () => {
    const titles = ["Школы", "Парки", '<b a="&">\u0000'.repeat(40)];
    const pictures = await Promise.all(titles.map((title) => metricPng(city, metric, { title })));
    expect(pictures.map((png) => png.toString("latin1", 1, 4))).toEqual(["PNG", "PNG", "PNG"]);
    expect(pictures[0].equals(pictures[1])).toBe(false);
  });
});
