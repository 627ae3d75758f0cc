import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { SCHOOL, street } from "../../../test/support/street.js";
import { callTool, TOOLS } from "../tools/catalog.js";
import { createSession } from "../tools/session.js";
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
    const marks = [
      { block: 1, kind: "added", amount: 50 },
      { block: 2, kind: "named" },
    ];
    expect(textsOf(metricSvg(city, { ...metric, marks }, { language: "ru" }))).toEqual(
      expect.arrayContaining([
        "Поездка",
        "Минуты",
        "Недостижимо",
        "Нет данных",
        "100 м",
        "квартал 20: +50",
        "Новые места",
        "квартал 30",
        "Названы в ответе",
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

describe("the legend", () => {
  const blocks = [{ people: 1000, school: 50 }, { people: 500 }, {}, { people: 1 }];
  const town = street(blocks, { school: SCHOOL, pharmacy: SCHOOL });

  function legendOf(name, args) {
    const session = createSession(town);
    const tool = TOOLS.find((known) => known.name === name);
    const result = callTool(session, tool, args);
    const key = result.result_key ?? result.measured_effects[0].result_key;
    return textsOf(metricSvg(town, session.metrics.get(key))).join(" | ");
  }

  it("of a zone says what each block gets, and adds up no unlike places", () => {
    expect(legendOf("propose_zone_development", { block_ids: [20] })).toMatch(
      /block 20: school \+\d+; pharmacy \+\d+/,
    );
  });

  it("of a scenario shows both changes to one block", () => {
    const changes = { scenario: { 20: { school: 60 } }, added_residents: { 20: 700 } };
    expect(legendOf("compute_scenario_provision", changes)).toMatch(/block 20: \+60 .* block 20: \+700/);
  });

  it("of trips to a facility breaks at the norm, and tells where people live", () => {
    expect(legendOf("compute_nearest_facility", { service_type: "school" })).toContain(
      "the norm is 10 | 0 | ≤ 5 | ≤ 10 | ≤ 20 | &gt; 20 | No residents | Under 1 resident a hectare",
    );
  });

  it("of density counts by the square kilometre, and gives a lone value as it is", () => {
    expect(legendOf("compute_block_indicator", { indicator: "services_density" })).toMatch(/km² \| 0 \| 25$/);
  });
});
