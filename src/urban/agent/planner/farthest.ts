import { getMetricForBlock } from "../../tools/lookup.js";
import { computeNearestFacility } from "../../tools/travel.js";
import { findBlocks } from "../find-blocks.js";
import { paragraphs, sentences, table } from "../wording/format.js";
import { type Brief, type Playbook, request, type Script, turn } from "./script.js";

type Nearest = ReturnType<typeof computeNearestFacility.run>;

const LISTED_BLOCKS = 10;

/** Stands in for the limit of a service that has no norm. */
const QUARTER_HOUR = 15;

const test = computeNearestFacility.name;

function limitFor({ city, reading }: Brief, service: string): number {
  return reading.minutes ?? city.services.get(service)!.norm?.accessibility ?? QUARTER_HOUR;
}

function* describeTrips(brief: Brief, nearest: Nearest): Script<string> {
  const { reading, words } = brief;
  const { columns, number } = words;
  const { service_type, result_key, farthest, median } = nearest;
  const limit = limitFor(brief, service_type);
  const [beyond, ...own] = yield* turn(
    request(findBlocks, { where: [{ result_key, comparison: ">", threshold: limit }], count: 5 }),
    ...reading.blocks.map((block_id) => request(getMetricForBlock, { result_key, block_id })),
  );
  const [first] = farthest;
  return paragraphs(
    sentences(...own.map(({ value }, at) => words.farthest.own(reading.blocks[at]!, value ?? null))),
    sentences(
      first && words.farthest.lead(service_type, first.block_id, first.minutes),
      median !== null && words.farthest.median(median),
      words.farthest.beyond(limit, beyond.blocks_matched, beyond.residents_matched),
    ),
    table(
      [columns.block, columns.residents, columns.minutes, columns.nearest],
      farthest.map((row) => [
        row.block_id,
        number(row.population),
        row.minutes === null ? words.farthest.unreachable : number(row.minutes),
        row.nearest_block_id ?? "–",
      ]),
    ),
  );
}

/** "Who lives farthest from a pharmacy?" */
export const farthest: Playbook = {
  hypotheses(brief) {
    const { words, services } = brief;
    const [service_type = ""] = services;
    return [
      {
        claim: words.claims.outOfReach(service_type),
        test,
        service_type,
        metric: "max",
        comparison: ">",
        threshold: limitFor(brief, service_type),
      },
      {
        claim: words.claims.mostAreNear,
        test,
        service_type,
        metric: "median",
        comparison: "<=",
        threshold: limitFor(brief, service_type),
      },
    ];
  },

  *run(brief) {
    const { reading, words, services } = brief;
    const count = Math.min(30, reading.count ?? LISTED_BLOCKS);
    const results = yield* turn(
      ...services.map((service_type) => request(computeNearestFacility, { service_type, count })),
    );
    const parts: string[] = [];
    for (const nearest of results) parts.push(yield* describeTrips(brief, nearest));
    return {
      result: paragraphs(...parts),
      analysis_plan: words.farthest.plan,
      reflection: words.farthest.reflection,
      result_keys: results.map(({ result_key }) => result_key),
    };
  },
};
