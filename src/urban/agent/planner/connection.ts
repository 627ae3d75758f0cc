import { computeAccessibility } from "../../tools/travel.js";
import { findBlocks } from "../find-blocks.js";
import type { Statement } from "../statement.js";
import { paragraphs, sentences, table } from "../wording/format.js";
import { type Brief, type Playbook, provisionOf, request, state, turn } from "./script.js";

const LISTED_BLOCKS = 10;

function servedOnPaper({ words }: Brief, services: string[]): Statement {
  return {
    claim: words.claims.paperOnly(services),
    test: findBlocks.name,
    metric: "blocks_matched",
    comparison: ">",
    threshold: 0,
  };
}

/** "Are any blocks served on paper yet poorly connected?" */
export const connection: Playbook = {
  hypotheses: (brief) => [
    servedOnPaper(brief, brief.services),
    {
      claim: brief.words.claims.tripsVary,
      test: computeAccessibility.name,
      metric: "mean",
      comparison: ">",
      threshold: "median",
    },
  ],

  *run(brief) {
    const { reading, words } = brief;
    const { columns, number } = words;
    const [today, trips] = yield* turn(provisionOf(brief.services), request(computeAccessibility, {}));
    const remote = { result_key: trips.result_key };
    const search = (services: string[]) =>
      request(findBlocks, {
        where: [
          { ...remote, comparison: ">", threshold: "q3" },
          ...today.services
            .filter(({ service_type }) => services.includes(service_type))
            .map(({ result_key }) => ({ result_key, comparison: ">=" as const, threshold: 1 })),
        ],
        sort_by: remote,
        count: Math.min(30, reading.count ?? LISTED_BLOCKS),
      });

    let { services } = brief;
    let [found] = yield* turn(search(services));
    const narrows = found.blocks_matched === 0 && reading.services.length === 0 && services.length > 1;
    if (narrows) {
      services = services.slice(0, 1);
      [, found] = yield* turn(
        state([{ ...servedOnPaper(brief, services), revises: "H1" }]),
        search(services),
      );
    }
    const { blocks, blocks_matched: count, residents_matched: residents, conditions } = found;
    return {
      result: paragraphs(
        sentences(
          count > 0 ? words.connection.lead(count, residents, services) : words.connection.none(services),
          narrows && words.connection.narrowed,
          words.connection.meaning(conditions[0]!.threshold),
        ),
        count > 0 &&
          table(
            [columns.block, columns.residents, columns.meanTrip],
            blocks.map((row) => [row.block_id, number(row.population), number(row.value ?? null)]),
          ),
      ),
      analysis_plan: words.connection.plan,
      reflection: words.connection.reflection,
      result_keys: [
        trips.result_key,
        today.services.find(({ service_type }) => service_type === services[0])!.result_key,
      ],
      assumptions: [words.connection.assumed],
    };
  },
};
