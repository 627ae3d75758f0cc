import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { objectiveOf } from "../../../test/support/highs.js";
import { describeWithShared, shared } from "../../../test/support/needs.js";
import { layoutOf, Scorer } from "../analysis/zone/plan.js";
import { describeZone } from "../analysis/zone/problem.js";
import { loadCity } from "../city/load.js";
import { ALIASES } from "./aliases.js";
import { callTool, TOOLS } from "./catalog.js";
import { createSession } from "./session.js";

const ROUNDINGS = { up: "demand_rounded_up", half_even: "demand_half_even" };

const figuresOf = (expected) => ({
  demand: expected.demand,
  capacity: expected.capacity,
  within: expected.demand_within,
  without: expected.demand_without,
  strong: expected.strong,
  weak: expected.weak,
  full: expected.blocks_full,
  partial: expected.blocks_partial,
  missing: expected.blocks_missing_agent,
  unserved: expected.blocks_missing_with_demand,
});

describeWithShared("the results of BlocksNet", () => {
  describe.each(["district", "yuzhno_sakhalinsk", "yekaterinburg"])("on %s", (name) => {
    let [city, session, expected] = [];
    beforeAll(async () => {
      city = await loadCity(shared(`cities/${name}`));
      session = createSession(city);
      expected = JSON.parse(readFileSync(shared(`cities/${name}/expected.json`), "utf8"));
    });

    const call = (tool, args) =>
      callTool(
        session,
        [...TOOLS, ...ALIASES].find((t) => t.name === tool),
        args,
      );
    const columnsOf = (tool, args) => session.metrics.get(call(tool, args).result_key).columns;
    const mainOf = (tool, args) => Object.values(columnsOf(tool, args))[0];

    /** Areas are compared more loosely, and not at all in slivers. */
    function expectValues(actual, { values, every_10th }, { usesArea = false } = {}) {
      const wrong = (values ?? every_10th).flatMap((stored, at) => {
        const block = values ? at : 10 * at;
        const wanted = stored === "inf" ? Infinity : (stored ?? Number.NaN);
        const close = Math.abs(actual[block] - wanted) <= (usesArea ? 1e-6 : 1e-7) * Math.abs(wanted) + 1e-12;
        const right = Number.isFinite(wanted) ? close : Object.is(actual[block], wanted);
        return right || (usesArea && city.siteArea[block] < 1)
          ? []
          : [{ block, wanted, actual: actual[block] }];
      });
      expect(wrong.slice(0, 3)).toEqual([]);
    }

    it.each(Object.entries(ROUNDINGS))(
      "gives every provision with demand rounded %s",
      (demand_rounding, part) => {
        const { provision, provision_depth3, max_flow_survey = {} } = expected[part];
        for (const [service_type, wanted] of [
          ...Object.entries(provision),
          ...Object.entries(provision_depth3),
        ]) {
          const args = { service_type, demand_rounding };
          const result = call("compute_service_provision", { ...args, max_depth: wanted.max_depth });
          expect(result).toMatchObject(figuresOf(wanted));
          const { columns } = session.metrics.get(result.result_key);
          for (const [column, values] of Object.entries(wanted.per_block))
            expect([...columns[column]]).toEqual(values);
          if (!wanted.lp) continue;
          const objective = objectiveOf(city, session.baselines.get(result.result_key));
          expect(objective / wanted.lp.objective).toBeCloseTo(1, 9);
          if (!wanted.suggest_target_blocks_top10) continue;
          const { blocks } = call("suggest_target_blocks", args);
          expect(blocks.map(({ block_id }) => block_id)).toEqual(wanted.suggest_target_blocks_top10);
        }
        for (const [service_type, { demand, weighted_lp_within }] of Object.entries(max_flow_survey)) {
          const result = call("compute_service_provision", { service_type, demand_rounding });
          expect(result).toMatchObject({ service_type, demand, within: weighted_lp_within });
        }
      },
    );

    it.each(Object.entries(ROUNDINGS))(
      "gives the scenario with demand rounded %s",
      (demand_rounding, part) => {
        const { added_capacity, before, after, blocks_improved, blocks_worsened } = expected[part].scenario;
        const scenario = Object.fromEntries(
          Object.entries(added_capacity).map(([id, school]) => [id, { school }]),
        );
        const [effect] = call("compute_scenario_provision", { scenario, demand_rounding }).measured_effects;
        expect(effect).toMatchObject({ blocks_improved, blocks_worsened });
        for (const figure of ["within", "strong", "weak", "full", "partial", "missing", "unserved"]) {
          expect(effect[`${figure}_before`]).toBe(figuresOf(before)[figure]);
          expect(effect[`${figure}_after`]).toBe(figuresOf(after)[figure]);
        }
      },
    );

    it("gives every accessibility and the connectivity", () => {
      for (const [key, wanted] of Object.entries(expected.accessibility)) {
        const [, statistic, land_use, direction] = /^(land_use|[a-z]+)_(?:(\w+)_)?(out|in)$/.exec(key);
        const minutes = mainOf(`compute_${statistic}_accessibility`, {
          ...(land_use && { land_use }),
          out: direction === "out",
        });
        expectValues(minutes, wanted);
      }
      expectValues(mainOf("compute_connectivity"), expected.connectivity);
    });

    it("gives every indicator", () => {
      for (const key of ["services_count", "shannon_diversity", "population_centrality"]) {
        expectValues(mainOf(`compute_${key}`), expected[key]);
      }
      for (const key of ["services_density", "services_centrality"]) {
        expectValues(mainOf(`compute_${key}`), expected[key], { usesArea: true });
      }
      for (const key of ["density_indicators", "development_indicators"]) {
        for (const [column, values] of Object.entries(columnsOf(`compute_${key}`))) {
          expectValues(values, expected[key][column], { usesArea: true });
        }
      }
    });

    it("gives the collocation", () => {
      const { types, types_with_no_objects, matrix } = expected.services_collocation;
      expect(call("compute_services_collocation").without_facilities).toEqual(types_with_no_objects);
      const { header, rows } = session.tables.get("services_collocation")();
      for (const [at, type] of types.entries()) {
        const row = rows.find(([first]) => first === type);
        expectValues(
          types.map((other) => row[header.indexOf(other)]),
          { values: matrix[at] },
        );
      }
    });

    it("gives the adjacency", () => {
      const { edges, isolated, degree, edges_buffer_1m, edges_buffer_10m } = expected.adjacency;
      expect(call("build_adjacency_graph")).toMatchObject({ edges, isolated });
      expect([...mainOf("build_adjacency_graph")]).toEqual(degree);
      expect(call("build_adjacency_graph", { buffer_size: 1 }).edges).toBe(edges_buffer_1m);
      expect(call("build_adjacency_graph", { buffer_size: 10 }).edges).toBe(edges_buffer_10m);
    });

    it("gives shared provision as corrected", () => {
      for (const [service_type, { corrected }] of Object.entries(expected.shared_provision)) {
        const { populated_blocks_at_zero } = corrected;
        expect(call("compute_shared_provision", { service_type })).toMatchObject({
          populated_blocks_at_zero,
        });
        for (const [column, values] of Object.entries(
          columnsOf("compute_shared_provision", { service_type }),
        )) {
          expectValues(values, corrected[column]);
        }
      }
    });

    it("scores the recorded plans as they were scored", () => {
      for (const { problem, library } of Object.values(expected.optimisation)) {
        const zone = describeZone(city, {
          blocks: problem.blocks.map(({ block_id }) => city.positionOf.get(block_id)),
          services: Object.entries(problem.weights).map(([key, weight]) => ({
            ...city.services.get(key),
            weight,
          })),
          mode: "redevelop",
          rounding: "half_even",
        });
        for (const context of zone.contexts) {
          expect(context.ceilings).toEqual(
            problem.blocks.map((block) => block.capacity_ceiling[context.name]),
          );
        }
        for (const { plan, recomputed } of [library.best_trial, library.returned]) {
          const layouts = problem.blocks.map(({ block_id }, site) => {
            const counts = zone.options.map(({ service, unit }) => {
              const start = [
                block_id,
                zone.contexts[service].name,
                unit.capacity,
                unit.siteArea,
                unit.buildFloorArea,
              ];
              return plan.find((row) => start.every((cell, at) => cell === row[at]))?.[5] ?? 0;
            });
            return layoutOf(zone, site, counts);
          });
          expect(new Scorer(zone).score(layouts).objective).toBeCloseTo(recomputed.objective, 9);
        }
      }
    });

    it("plans within the recorded limits, and better than the best recorded trial", () => {
      for (const [service_set, recorded] of Object.entries(expected.optimisation)) {
        const { problem, library, empty_plan_with_new_residents: empty } = recorded;
        const block_ids = problem.blocks.map(({ block_id }) => block_id);
        const args = {
          block_ids,
          service_set,
          mode: "redevelop",
          demand_rounding: "half_even",
          max_runs: 10,
        };
        const result = call("propose_zone_development", args);
        expect(result.baseline_objective).toBeCloseTo(empty.objective, 9);
        expect(result.objective).toBeGreaterThanOrEqual(library.best_trial.recomputed.objective);
        expect(result.upper_bound).toBeGreaterThanOrEqual(result.objective);
        for (const { block_id, site_limit, floor_limit, capacity_ceiling } of problem.blocks) {
          const rows = result.plan.filter((row) => row.block_id === block_id);
          const total = (field, of = rows) => of.reduce((sum, row) => sum + row[field] * row.count, 0);
          expect(total("site_area")).toBeLessThanOrEqual(site_limit);
          expect(total("build_floor_area")).toBeLessThanOrEqual(floor_limit);
          for (const [service, { demand_per_1000 }] of Object.entries(problem.services)) {
            const newDemand = Math.floor(
              ((floor_limit - total("build_floor_area")) * (1 / 0.3 - 1) * demand_per_1000) / 25_000,
            );
            const places = total(
              "capacity",
              rows.filter((row) => row.service_type === service),
            );
            expect(places).toBeLessThanOrEqual(capacity_ceiling[service] + newDemand);
          }
        }
      }
    });
  });

  it("finds better sites for pitches in Yuzhno-Sakhalinsk than the published answer, on a budget of 100 places", async () => {
    const session = createSession(await loadCity(shared("cities/yuzhno_sakhalinsk")));
    const sites = TOOLS.find(({ name }) => name === "propose_facility_sites");
    for (const budget of [{ places: 100 }, {}]) {
      const { added_capacity, measured_effects } = callTool(session, sites, {
        service_type: "pitch",
        ...budget,
      });
      expect(added_capacity).toBeLessThanOrEqual(budget.places ?? Infinity);
      expect(measured_effects[0].missing_before).toBe(785);
      expect(measured_effects[0].missing_after).toBeLessThan(769);
      expect(measured_effects[0].strong_after).toBeGreaterThanOrEqual(0.781);
    }
  });
});
