import { permits } from "../../analysis/room.js";
import { getBlockInfo, getWeakestServices } from "../../tools/lookup.js";
import { proposeZoneDevelopment } from "../../tools/zone.js";
import { placesByBlock } from "../draft.js";
import type { Recommendation } from "../result.js";
import type { Statement } from "../statement.js";
import { paragraphs, sentences, table } from "../wording/format.js";
import {
  type Brief,
  type Playbook,
  provisionOf,
  request,
  type Script,
  scenarioOf,
  somethingIsShort,
  turn,
} from "./script.js";

type Profile = ReturnType<typeof getBlockInfo.run>;
type Weakest = ReturnType<typeof getWeakestServices.run>;

const DESCRIBED_BLOCKS = 3;

function mayBuild({ city, reading, services }: Brief): boolean {
  return reading.blocks.some((id) => {
    const landUse = city.landUse[city.positionOf.get(id)!];
    return landUse && services.some((name) => permits(city.services.get(name)!.norm!, landUse));
  });
}

function describeBlock(
  { words }: Brief,
  { block_id, population, land_use, services: own }: Profile,
  { services }: Weakest,
): string {
  const { columns, number, percent, title } = words;
  const profile = sentences(
    words.block.profile(block_id, population, land_use),
    own.length > 0 && words.block.has(own.map(({ service_type }) => service_type)),
  );
  if (services.length === 0) return profile;
  const lacking = services.filter(({ unmet }) => unmet > 0).map(({ service_type }) => service_type);
  return paragraphs(
    sentences(
      profile,
      lacking.length > 0 ? words.block.lacks(block_id, lacking) : words.block.lacksNothing(block_id),
    ),
    table(
      [columns.service, columns.demand, columns.unmet, columns.here, columns.inCity],
      services.map((row) => [
        title(row.service_type),
        number(row.demand),
        number(row.unmet),
        percent(row.strong),
        percent(row.city_strong),
      ]),
    ),
  );
}

function* proposeInfill(brief: Brief): Script<{ text: string; recommendations: Recommendation[] }> {
  const { reading, words, services } = brief;
  const { columns, number, percent, title } = words;
  if (!mayBuild(brief)) return { text: words.block.barred(reading.blocks), recommendations: [] };
  const [zone] = yield* turn(
    request(proposeZoneDevelopment, { block_ids: reading.blocks, service_set: services }),
  );
  // The optimiser scores the neighbourhood. What only moves a shortage elsewhere in the city is left out.
  const helpful = zone.measured_effects
    .filter(({ outcome }) => outcome === "improved")
    .map(({ service_type }) => service_type);
  const rows = zone.recommendations.filter(({ service_type }) => helpful.includes(service_type));
  if (rows.length === 0) return { text: words.block.nothing(reading.blocks), recommendations: [] };

  const [{ measured_effects: effects }] = yield* turn(scenarioOf({ scenario: placesByBlock(rows) }));
  const text = paragraphs(
    words.block.lead([...new Set(rows.map(({ block_id }) => block_id))], helpful),
    table(
      [columns.service, columns.newPlaces, columns.before, columns.after],
      effects.map((effect) => [
        title(effect.service_type),
        number(effect.added_capacity),
        percent(effect.strong_before),
        percent(effect.strong_after),
      ]),
    ),
  );
  return { text, recommendations: rows.map((row) => ({ ...row, rationale: words.block.rationale })) };
}

/** "What should be built in block 603?", or only how that block stands. */
export const block: Playbook = {
  hypotheses(brief) {
    const { city, reading, words } = brief;
    const [id = 0] = reading.blocks;
    const lacks: Statement = {
      claim: words.claims.blockLacks(id),
      test: "compute_service_provision",
      metric: "strong",
      blocks: [id],
      statistic: "min",
      comparison: "<",
      threshold: 1,
    };
    const spare: Statement = {
      claim: words.claims.spare,
      test: "compute_service_provision",
      metric: "capacity_left",
      statistic: "max",
      comparison: ">",
      threshold: 0,
    };
    const helps: Statement = {
      claim: words.claims.infillHelps,
      test: proposeZoneDevelopment.name,
      metric: "objective",
      comparison: ">",
      threshold: "baseline_objective",
    };
    return [
      city.population[city.positionOf.get(id)!] ? lacks : somethingIsShort(brief),
      reading.wantsProposal && mayBuild(brief) ? helps : spare,
    ];
  },

  *run(brief) {
    const { reading, words, services } = brief;
    const described = reading.blocks.slice(0, DESCRIBED_BLOCKS);
    const [today, ...facts] = yield* turn(
      provisionOf(services),
      ...described.flatMap((block_id) => [
        request(getBlockInfo, { block_id }),
        request(getWeakestServices, { block_id, k: 20, service_set: services }),
      ]),
    );
    const profiles = described.map((_, at) =>
      describeBlock(brief, facts[2 * at] as Profile, facts[2 * at + 1] as Weakest),
    );
    const infill = reading.wantsProposal ? yield* proposeInfill(brief) : undefined;
    return {
      result: paragraphs(infill?.text, ...profiles),
      analysis_plan: words.block.plan,
      reflection: words.block.reflection,
      recommendations: infill?.recommendations,
      result_keys: infill?.recommendations.length ? [] : [today.services[0]!.result_key],
    };
  },
};
