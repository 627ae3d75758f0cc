import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { sum } from "../../base/numbers.js";
import { adjacentPairs, degreesOf } from "../analysis/adjacency.js";
import { type BuiltAreas, densityIndicators, developmentIndicators } from "../analysis/built-form.js";
import {
  collocation,
  populationCentrality,
  servicesCentrality,
  shannonDiversity,
  totalCount,
} from "../analysis/diversity.js";
import { ratio } from "../analysis/statistics.js";
import type { City } from "../city/model.js";
import type { Metric, Text } from "../maps/metric.js";
import { rowCount } from "./arguments.js";
import type { Session } from "./session.js";
import { keep, statisticsOf, summaryOf } from "./summary.js";
import { defineTool } from "./tool.js";
import { connectivityMetric } from "./travel.js";

/** Columns such as `count_residential_buildings` count buildings, not services. */
function countedServices(city: City): { name: string; count: Float64Array }[] {
  const counted = [...city.services.values()].flatMap(({ name, count }) =>
    count && !`_${name}`.includes("_buildings") ? [{ name, count }] : [],
  );
  if (counted.length === 0) throw new InputError("NO_DATA: the blocks have no count_<service> column.");
  return counted;
}

const countsOf = (city: City): Float64Array[] => countedServices(city).map(({ count }) => count);

const densityOf = (city: City): Float64Array => ratio(totalCount(city.size, countsOf(city)), city.siteArea);

function builtAreas({
  siteArea: site,
  footprintArea,
  buildFloorArea,
  livingArea,
  nonLivingArea,
}: City): BuiltAreas {
  if (!footprintArea || !buildFloorArea || !livingArea) {
    throw new InputError(
      "NO_DATA: this needs the blocks' footprint_area, build_floor_area and living_area columns.",
    );
  }
  const nonLiving = nonLivingArea ?? buildFloorArea.map((area, block) => area - livingArea[block]!);
  return { site, footprint: footprintArea, floor: buildFloorArea, living: livingArea, nonLiving };
}

/** The first column is the main one. The map multiplies it by `mapFactor`. */
type Indicator = {
  title: Text;
  legend: Text;
  mapFactor?: number;
  columns(session: Session): Metric["columns"];
};

const INDEX: Text = { en: "Index, from 0 to 1", ru: "Индекс от 0 до 1" };

const INDICATORS = {
  services_count: {
    title: { en: "Facilities", ru: "Число сервисов" },
    legend: { en: "Facilities in the block", ru: "Объектов в квартале" },
    columns: ({ city }) => ({ count: totalCount(city.size, countsOf(city)) }),
  },
  services_density: {
    title: { en: "Density of facilities", ru: "Плотность сервисов" },
    legend: { en: "Facilities for each km²", ru: "Объектов на км²" },
    mapFactor: 1e6,
    columns: ({ city }) => ({ density: densityOf(city) }),
  },
  shannon_diversity: {
    title: { en: "Diversity of facilities", ru: "Разнообразие сервисов" },
    legend: { en: "Shannon index", ru: "Индекс Шеннона" },
    columns: ({ city }) => ({ diversity: shannonDiversity(city.size, countsOf(city)) }),
  },
  services_centrality: {
    title: { en: "Centrality by services", ru: "Центральность по сервисам" },
    legend: INDEX,
    columns: (session) => ({
      centrality: servicesCentrality(
        connectivityMetric(session).columns.connectivity!,
        shannonDiversity(session.city.size, countsOf(session.city)),
        densityOf(session.city),
      ),
    }),
  },
  population_centrality: {
    title: { en: "Centrality by population", ru: "Центральность по населению" },
    legend: INDEX,
    columns: ({ city }) => ({
      centrality: populationCentrality(city.population, degreesOf(city.size, adjacentPairs(city.outlines))),
    }),
  },
  density_indicators: {
    title: { en: "Building density", ru: "Плотность застройки" },
    legend: { en: "Floor area over block area (FSI)", ru: "Площадь этажей к площади квартала (FSI)" },
    columns: ({ city }) => densityIndicators(builtAreas(city)),
  },
  development_indicators: {
    title: { en: "Floor area", ru: "Площадь этажей" },
    legend: { en: "m²", ru: "м²" },
    columns: ({ city }) => developmentIndicators(builtAreas(city)),
  },
} satisfies Record<string, Indicator>;

export const INDICATOR_NAMES = Object.keys(INDICATORS) as (keyof typeof INDICATORS)[];

export const computeBlockIndicator = defineTool({
  name: "compute_block_indicator",
  summary:
    "Returns one indicator for every block: count, density or diversity of facilities, centrality, built form.",
  help: `services_density is for each m². The centralities run from 0 to 1. density_indicators gives fsi, gsi, mxi, l, osr and the living shares; development_indicators gives built areas in m².
Use when: asked about centres of activity, the mix of facilities or building density.
Do not use when: asked whether one service meets demand; use compute_service_provision instead.
Example: {"indicator": "services_centrality"}`,
  keywords: ["плотность", "разнообразие", "центральность", "количество сервисов", "застройка", "этажность"],
  input: z.strictObject({
    indicator: z.enum(INDICATOR_NAMES).describe("What to compute"),
    count: rowCount(10),
  }),
  run(session, { indicator: key, count }) {
    const { title, legend, mapFactor, columns: compute }: Indicator = INDICATORS[key];
    const columns = compute(session);
    const names = Object.keys(columns);
    const main = names[0]!;
    const drawn = mapFactor ? columns[main]!.map((value) => value * mapFactor) : undefined;
    const metric = keep(session, { key, title, legend, columns, main, drawn, scale: "amount" });
    const { lowest, ...summary } = summaryOf(session.city, metric, count);
    return {
      ...summary,
      column: main,
      ...(names.length > 1 && {
        columns: Object.fromEntries(names.map((name) => [name, statisticsOf(columns[name]!)])),
      }),
    };
  },
});

export const computeServicesCollocation = defineTool({
  name: "compute_services_collocation",
  summary: "Returns the pairs of services that most often share a block.",
  help: `A pair's value is the blocks with both over the blocks with either. Services with no facility are listed apart.
Use when: asked which services go together.
Do not use when: asked how varied each block is; use compute_block_indicator instead.
Example: {"count": 10}`,
  keywords: ["колокация", "соседство сервисов", "совместное размещение"],
  input: z.strictObject({ count: rowCount(10) }),
  run(session, { count }) {
    const counted = countedServices(session.city);
    const present = counted.filter((service) => sum(service.count) > 0);
    const names = present.map(({ name }) => name);
    const matrix = collocation(present.map((service) => service.count));
    session.tables.set("services_collocation", () => ({
      header: ["service_type", ...names],
      rows: matrix.map((row, at) => [names[at]!, ...row]),
    }));
    const pairs = matrix.flatMap((row, a) =>
      row.slice(0, a).map((value, b) => ({ services: [names[b]!, names[a]!], value })),
    );
    return {
      service_types: names.length,
      without_facilities: counted.map(({ name }) => name).filter((name) => !names.includes(name)),
      top_pairs: pairs.sort((a, b) => b.value - a.value).slice(0, count),
    };
  },
});

export const buildAdjacencyGraph = defineTool({
  name: "build_adjacency_graph",
  summary: "Returns how many blocks border on each other, and keeps each block's number of neighbours.",
  help: `Blocks are neighbours when their outlines, each grown by the buffer, meet; a shared corner counts.
Use when: asked about neighbouring or isolated blocks.
Do not use when: asked about travel between blocks; use compute_accessibility instead.
Example: {"buffer_size": 0}`,
  keywords: ["граф смежности", "соседние кварталы"],
  input: z.strictObject({
    buffer_size: z.number().min(0).max(1000).default(0).describe("Metres by which each outline grows"),
  }),
  run(session, { buffer_size }) {
    const { city } = session;
    const pairs = adjacentPairs(city.outlines, buffer_size);
    const degree = degreesOf(city.size, pairs);
    const { key } = keep(session, {
      key: buffer_size === 0 ? "adjacency_graph" : `adjacency_graph_${buffer_size}m`,
      title: { en: "Neighbouring blocks", ru: "Соседние кварталы" },
      columns: { degree },
      main: "degree",
      legend: { en: "Neighbours", ru: "Число соседей" },
      scale: "amount",
    });
    session.tables.set(`${key}_edges`, () => ({
      header: ["source", "target"],
      rows: pairs.map((pair) => pair.map((block) => city.ids[block]!)),
    }));
    return {
      result_key: key,
      nodes: city.size,
      edges: pairs.length,
      mean_degree: (2 * pairs.length) / city.size,
      isolated: degree.filter((neighbours) => neighbours === 0).length,
    };
  },
});
