import type { Effect } from "../../tools/effects.js";
import { computeScenarioProvision } from "../../tools/scenario.js";
import { findBlocks } from "../find-blocks.js";
import { paragraphs, table } from "../wording/format.js";
import { type Brief, idsOf, type Playbook, request, scenarioOf, turn } from "./script.js";

const test = computeScenarioProvision.name;

function describeEffects({ words }: Brief, effects: Effect[]): string {
  const { columns, number, percent, title } = words;
  return table(
    [
      columns.service,
      columns.limit,
      columns.before,
      columns.after,
      columns.affected,
      columns.cutOff,
      columns.unserved,
    ],
    effects.map((effect) => [
      title(effect.service_type),
      number(effect.accessibility_minutes_before),
      percent(effect.strong_before),
      percent(effect.strong_after),
      ...[effect.blocks_worsened, effect.blocks_newly_unserved, effect.unserved_after].map(number),
    ]),
  );
}

/** "Which blocks would stop being served under a ten-minute standard?" */
export const timeLimit: Playbook = {
  hypotheses: ({ words }) => [
    {
      claim: words.claims.limitHurts,
      test,
      metric: "blocks_worsened",
      statistic: "max",
      comparison: ">",
      threshold: 0,
    },
    {
      claim: words.claims.limitCutsOff,
      test,
      metric: "blocks_newly_unserved",
      statistic: "max",
      comparison: ">",
      threshold: 0,
    },
  ],

  *run(brief) {
    const { reading, words, services } = brief;
    const minutes = reading.minutes!;
    const what_if = { new_accessibility_minutes: minutes, service_set: services };
    const [{ measured_effects }] = yield* turn(scenarioOf(what_if));
    const effects = measured_effects.toSorted((a, b) => b.blocks_newly_unserved - a.blocks_newly_unserved);
    const isStricter = ({ accessibility_minutes_before }: Effect): boolean =>
      minutes < accessibility_minutes_before;
    const losing = effects.filter((effect) => effect.blocks_newly_unserved > 0 && isStricter(effect));
    const lists = yield* turn(
      ...losing.map(({ result_key }) =>
        request(findBlocks, {
          where: [
            { result_key, column: "strong_before", comparison: ">", threshold: 0 },
            { result_key, column: "strong_after", comparison: "=", threshold: 0 },
          ],
          count: services.length === 1 ? 30 : 12,
        }),
      ),
    );
    const [worst] = lists;
    const looser = effects.filter((effect) => !isStricter(effect)).map(({ service_type }) => service_type);
    const lines = lists.map(({ blocks, blocks_matched }, at) =>
      words.limit.line(losing[at]!.service_type, idsOf(blocks), blocks_matched > blocks.length),
    );
    return {
      result: paragraphs(
        worst
          ? words.limit.lead(minutes, losing[0]!.service_type, worst.blocks_matched, worst.residents_matched)
          : words.limit.nobody(minutes),
        lines.join("\n"),
        describeEffects(brief, effects),
        looser.length > 0 && words.limit.looser(looser),
      ),
      analysis_plan: words.limit.plan,
      reflection: words.limit.reflection,
      what_if,
    };
  },
};
