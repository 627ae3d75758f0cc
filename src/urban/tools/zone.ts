import { z } from "zod";
import { InputError } from "../../base/errors.js";
import { sum } from "../../base/numbers.js";
import { optimiseZone } from "../analysis/zone/optimise.js";
import type { Plan } from "../analysis/zone/plan.js";
import { describeZone, newResidents, ZONE_MODES, type Zone } from "../analysis/zone/problem.js";
import type { City } from "../city/model.js";
import { blockId, demandRounding, landUse, positionsOf, serviceSet } from "./arguments.js";
import type { Terms } from "./baseline.js";
import { type Effect, measureEffect } from "./effects.js";
import { labelOf, normedService, resolveSet } from "./services.js";
import { freeKey, type Recommendation, type Session } from "./session.js";
import { unitRow } from "./sites.js";
import { blockRow, keep } from "./summary.js";
import { defineTool } from "./tool.js";

const MAX_ZONE_BLOCKS = 30;

function planRows(city: City, { sites, options, contexts }: Zone, plan: Plan) {
  return plan.flatMap(({ counts }, site) =>
    options
      .map(({ service, unit }, option) => ({
        block_id: city.ids[sites[site]!.block]!,
        service_type: contexts[service]!.name,
        ...unitRow(unit),
        count: counts[option]!,
      }))
      .filter(({ count }) => count > 0),
  );
}

function recommendationsOf(city: City, { sites, contexts }: Zone, plan: Plan): Recommendation[] {
  return plan.flatMap(({ places }, site) =>
    contexts
      .map(({ name }, service) => ({
        block_id: city.ids[sites[site]!.block]!,
        service_type: name,
        added_capacity: places[service]!,
      }))
      .filter(({ added_capacity }) => added_capacity > 0),
  );
}

function siteRows(city: City, { sites, mode }: Zone, plan: Plan) {
  return sites.map((site, at) => ({
    ...blockRow(city, site.block),
    land_use: site.landUse,
    site_limit: site.room.land,
    site_used: site.room.land - plan[at]!.free.land,
    floor_limit: site.room.floor,
    floor_used: site.room.floor - plan[at]!.free.floor,
    residents_removed: mode === "redevelop" ? city.population[site.block]! : 0,
    residents_added: newResidents(site, plan[at]!.free.floor),
  }));
}

/** The whole city with the plan built; after redevelopment, with the demolition and the new residents too. */
function cityWideEffects(session: Session, zone: Zone, plan: Plan, terms: Terms): Effect[] {
  const { city } = session;
  const rebuilt = (today: Float64Array, added: (site: number) => number): Float64Array => {
    const values = today.slice();
    for (const [site, { block }] of zone.sites.entries()) {
      values[block] = (zone.mode === "redevelop" ? 0 : today[block]!) + added(site);
    }
    return values;
  };
  const population = rebuilt(city.population, (site) =>
    newResidents(zone.sites[site]!, plan[site]!.free.floor),
  );
  return zone.contexts.flatMap(({ name }, at) => {
    if (zone.mode === "infill" && plan.every(({ places }) => places[at] === 0)) return [];
    const service = normedService(city, name);
    const capacity = rebuilt(service.capacity, (site) => plan[site]!.places[at]!);
    return [measureEffect(session, service, { capacity, population }, terms)];
  });
}

function keepPlan(session: Session, zone: Zone, plan: Plan): string {
  const byBlock = (value: (site: number) => number): Float64Array => {
    const values = new Float64Array(session.city.size).fill(Number.NaN);
    for (const [site, { block }] of zone.sites.entries()) values[block] = value(site);
    return values;
  };
  const labels = zone.contexts.map(({ name }) => labelOf(session.city.services.get(name)!));
  const { key } = keep(session, {
    key: freeKey(session, "proposed_services"),
    title: { en: "Proposed facilities", ru: "Предлагаемые объекты" },
    columns: {
      count: byBlock((site) => sum(plan[site]!.counts)),
      ...Object.fromEntries(
        zone.contexts.map(({ name }, at) => [`capacity_${name}`, byBlock((site) => plan[site]!.places[at]!)]),
      ),
      added_residents: byBlock((site) => newResidents(zone.sites[site]!, plan[site]!.free.floor)),
    },
    main: "count",
    legend: { en: "New facilities in the block", ru: "Новых объектов в квартале" },
    scale: "amount",
    blank: { en: "Outside the zone", ru: "Вне зоны" },
    marks: zone.sites
      .map(({ block }, site) => ({
        block,
        kind: "added" as const,
        amount: plan[site]!.places.flatMap((amount, at) => (amount > 0 ? [{ of: labels[at]!, amount }] : [])),
      }))
      .filter(({ amount }) => amount.length > 0),
  });
  session.tables.set(`${key}_plan`, () => ({
    header: ["block_id", "service_type", "capacity", "site_area", "build_floor_area", "count"],
    rows: planRows(session.city, zone, plan).map(Object.values),
  }));
  return key;
}

export const proposeZoneDevelopment = defineTool({
  name: "propose_zone_development",
  summary:
    "Returns the mix of facilities to build in given blocks, its score, and a score that no plan can beat.",
  help: `The objective is the weighted provision among the blocks that can reach the zone; compare it with baseline_objective, the score of building nothing. Infill keeps residents and services. Redevelop demolishes the blocks and fills the floor area that is left with new homes.
Use when: asked what to build in named blocks.
Do not use when: the service is given and the place is open; use propose_facility_sites instead.
Example: {"block_ids": [12, 40], "service_set": "basic"}`,
  keywords: ["что построить в квартале", "развитие", "оптимизация", "застройка", "реновация", "optimise"],
  input: z.strictObject({
    block_ids: z.array(blockId).min(1).max(MAX_ZONE_BLOCKS).describe("The blocks to develop"),
    service_set: serviceSet.default("basic"),
    mode: z.enum(ZONE_MODES).default("infill").describe("Build among what stands, or in its place"),
    target_land_use: landUse
      .optional()
      .describe("By default residential for redevelop, and unchanged for infill"),
    demand_rounding: demandRounding,
    seed: z.int().default(0).describe("The same seed gives the same plan"),
    max_runs: z.int().min(1).max(10_000).default(200).describe("The most trials of the search"),
    max_prov_evals: z.int().min(1).default(6000).describe("The most provision solves after the first plan"),
    max_time_sec: z.number().positive().default(300).describe("The most seconds to search"),
  }),
  run(session, { block_ids, service_set, mode, target_land_use, demand_rounding, ...budget }) {
    const { city, onProgress } = session;
    const { members, skipped } = resolveSet(city, service_set);
    const zone = describeZone(city, {
      blocks: positionsOf(city, block_ids),
      services: members.map(({ service, weight }) => ({ ...service, weight })),
      mode,
      landUse: target_land_use,
      rounding: demand_rounding,
    });
    if (zone.contexts.length === 0) {
      const uses = [...new Set(zone.sites.map((site) => site.landUse ?? "unknown"))].join(" or ");
      throw new InputError(
        `No unit of "${service_set}" may be built where the land use is ${uses}. ` +
          "Choose other blocks or services, or give target_land_use.",
      );
    }
    const { seed, max_runs: trials, max_prov_evals: solves, max_time_sec: seconds } = budget;
    const { best, empty, upperBound, ...search } = optimiseZone(zone, {
      seed,
      trials,
      solves,
      seconds,
      onProgress,
    });
    const blocks = siteRows(city, zone, best.plan);
    return {
      result_key: keepPlan(session, zone, best.plan),
      mode,
      objective: best.objective,
      upper_bound: upperBound,
      baseline_objective: empty.objective,
      residents_removed: sum(blocks.map((row) => row.residents_removed)),
      residents_added: sum(blocks.map((row) => row.residents_added)),
      local_provision: zone.contexts.map(({ name, weight }, at) => ({
        service_type: name,
        weight,
        before: empty.provision[at]!,
        after: best.provision[at]!,
      })),
      no_data: skipped,
      not_permitted: members
        .map(({ service }) => service.name)
        .filter((name) => !zone.contexts.some((context) => context.name === name)),
      plan: planRows(city, zone, best.plan),
      recommendations: recommendationsOf(city, zone, best.plan),
      blocks,
      measured_effects: cityWideEffects(session, zone, best.plan, { demand_rounding }),
      trials: search.trials,
      solves: search.solves,
      stopped_by: search.stoppedBy,
    };
  },
});
