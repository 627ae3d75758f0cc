import { computeServiceProvision, type ProvisionFigures } from "../../tools/provision.js";
import { findBlocks } from "../find-blocks.js";
import { paragraphs, sentences, table } from "../wording/format.js";
import { type Brief, idsOf, type Playbook, provisionOf, request, somethingIsShort, turn } from "./script.js";
import { causeOf } from "./sites.js";

const NAMED_BLOCKS = 5;

function leadOf({ words }: Brief, figures: ProvisionFigures[]): string {
  const weakest = figures[0]!;
  if (figures.length === 1)
    return sentences(words.today(weakest), weakest.unmet > 0 && causeOf(words, weakest));
  return weakest.unmet === 0
    ? words.summary.allServed
    : words.summary.lead(weakest.service_type, weakest.strong);
}

function describeBalance({ words }: Brief, figures: ProvisionFigures[]): string {
  const { columns, number, percent, title } = words;
  const those = (
    test: (row: ProvisionFigures) => boolean,
    say: (names: string[]) => string,
  ): string | false =>
    figures.some(test) && say(figures.filter(test).map(({ service_type }) => service_type));
  return paragraphs(
    table(
      [
        columns.service,
        columns.limit,
        columns.demand,
        columns.places,
        columns.served,
        columns.unmet,
        columns.spare,
        columns.unserved,
      ],
      figures.map((row) => [
        title(row.service_type),
        ...[row.accessibility_minutes, row.demand, row.capacity].map(number),
        percent(row.strong),
        ...[row.unmet, row.capacity_left, row.unserved].map(number),
      ]),
    ),
    those(({ capacity, demand }) => capacity < demand, words.summary.shortages),
    sentences(
      those(({ capacity, demand }) => capacity > demand, words.summary.surpluses),
      those(({ capacity, demand, unmet }) => capacity > demand && unmet > 0, words.summary.misplaced),
    ),
  );
}

/** "Summarise everyday services: surpluses, shortages and unserved areas." */
export const summary: Playbook = {
  hypotheses: (brief) => [
    somethingIsShort(brief),
    {
      claim: brief.words.claims.spare,
      test: computeServiceProvision.name,
      metric: "capacity_left",
      statistic: "max",
      comparison: ">",
      threshold: 0,
    },
  ],

  *run(brief) {
    const { reading, words, services } = brief;
    const [{ services: figures }] = yield* turn(provisionOf(services, reading.minutes));
    const patchy = figures.filter(({ unserved }) => unserved > 0);
    const areas = yield* turn(
      ...patchy.map(({ result_key }) =>
        request(findBlocks, { where: [{ result_key, comparison: "=", threshold: 0 }], count: NAMED_BLOCKS }),
      ),
    );
    const lines = areas.map(({ blocks_matched, residents_matched, blocks }, at) =>
      words.summary.unservedLine(patchy[at]!.service_type, blocks_matched, residents_matched, idsOf(blocks)),
    );
    return {
      result: paragraphs(
        leadOf(brief, figures),
        figures.length > 1 && describeBalance(brief, figures),
        lines.length > 0 && words.summary.unserved,
        lines.join("\n"),
      ),
      analysis_plan: words.summary.plan,
      reflection: words.summary.reflection,
      result_keys: (patchy.length > 0 ? patchy : figures.slice(0, 1)).map(({ result_key }) => result_key),
    };
  },
};
