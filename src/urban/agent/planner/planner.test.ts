import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { describeWithShared, shared } from "../../../../test/support/needs.js";
import { parseUrbanRun } from "../../../trace/urban-run.js";
import { loadCity } from "../../city/load.js";
import { generateTown } from "../../city/town.js";
import { callTool } from "../../tools/catalog.js";
import { computeScenarioProvision } from "../../tools/scenario.js";
import { createSession } from "../../tools/session.js";
import { computeNearestFacility } from "../../tools/travel.js";
import { createUrbanAgent } from "../agent.js";
import { resultSchema } from "../result.js";

function agentOn(data) {
  const OUTPUT_DIR = mkdtempSync(join(tmpdir(), "plumbline-"));
  const agent = createUrbanAgent({ OUTPUT_DIR }, data);
  afterAll(() => {
    agent.close();
    rmSync(OUTPUT_DIR, { recursive: true });
  });
  return agent;
}

const measure = (city, args) =>
  callTool(createSession(city), computeScenarioProvision, args).measured_effects;

function remeasure(city, { recommendations }) {
  const scenario = {};
  for (const { block_id, service_type, added_capacity } of recommendations) {
    scenario[block_id] = { ...scenario[block_id], [service_type]: added_capacity };
  }
  return measure(city, { scenario });
}

const placesIn = ({ recommendations }) => recommendations.reduce((sum, row) => sum + row.added_capacity, 0);

describe("the built-in planner", { timeout: 60_000 }, () => {
  const town = generateTown({ blocks: 150 });
  const agent = agentOn("town:150");
  const blockWhere = (test) => town.ids.find(test);
  const home = blockWhere((id) => town.landUse[id] === "residential");
  const school = blockWhere((id) => town.services.get("school").capacity[id] > 0);

  it("gives each service its own count, and shares a lone budget", async () => {
    const counted = await agent.ask("Where should 1 school and 2 kindergartens go?");
    expect(counted.recommendations.map(({ service_type }) => service_type)).toEqual([
      "school",
      "kindergarten",
      "kindergarten",
    ]);
    const budgeted = await agent.ask(
      "Where should new sports grounds and kindergartens go, with 200 places?",
    );
    expect(placesIn(budgeted)).toBeGreaterThan(100);
    expect(placesIn(budgeted)).toBeLessThanOrEqual(200);
  });

  it.each([
    ["Where should 2 new schools go?", "Где построить 2 новые школы?"],
    [`What should be built in block ${home}?`, `Что построить в квартале ${home}?`],
    ["Summarise everyday services.", "Дай сводку по повседневным сервисам."],
    ["What if one block's school shuts?", "Что будет, если закрыть одну из школ?"],
    ["Who is cut off under a ten-minute standard?", "Кто выпадет при нормативе 10 минут?"],
    ["Are any blocks served on paper yet poorly connected?", "Какие кварталы обеспечены лишь на бумаге?"],
    ["What do 3,000 new residents on the outskirts need?", "Что нужно 3000 новых жителей на окраине?"],
    ["Who lives farthest from a pharmacy?", "Кто живёт дальше всех от аптеки?"],
  ])("answers %s alike in both languages, with every figure sourced", async (english, russian) => {
    const [en, ru] = [await agent.ask(english), await agent.ask(russian)];
    for (const result of [en, ru]) {
      expect(resultSchema.strict().parse(result)).toMatchObject({
        status: "ok",
        planner: "built-in",
        salvaged: false,
      });
      expect(result.hypotheses.length).toBeGreaterThanOrEqual(2);
      expect(result.hypotheses.filter(({ status }) => status === "inconclusive")).toEqual([]);
      const log = parseUrbanRun(
        JSON.parse(readFileSync(join(result.run_dir, "run_log.json"), "utf8")),
        "log",
      );
      expect(log.calls[0].tool).toBe("state_hypotheses");
      expect(log.claims.filter(({ grounded, status }) => !grounded && status !== "user_stated")).toEqual([]);
      const terms = result.confidence_basis.map((line) => Number(line.split("=").at(-1)));
      expect(terms.reduce((sum, term) => sum + term)).toBeCloseTo(result.confidence);
      if (result.recommendations.length > 0)
        expect(remeasure(town, result)).toMatchObject(result.measured_effects);
    }
    expect(ru.measured_effects).toEqual(en.measured_effects);
    expect(en.result).not.toMatch(/[а-я]/);
    expect(ru.result.replaceAll(/CSV|DATA_DIR|--data/g, "")).not.toMatch(/[a-z]/i);
  });

  it("keeps to a count and to a budget, and draws only the map that the answer rests on", async () => {
    const [counted, budgeted] = await Promise.all([
      agent.ask("Where should one new kindergarten go?"),
      agent.ask("Where should sports grounds go, with only 35 places?"),
    ]);
    expect(counted.recommendations.map(({ service_type }) => service_type)).toEqual(["kindergarten"]);
    expect(placesIn(budgeted)).toBe(35);
    expect(budgeted.artifacts.filter((path) => path.endsWith(".png"))).toHaveLength(1);
    expect(budgeted.overlay_candidates).toHaveLength(10);
    expect(budgeted.run_dir).not.toBe(counted.run_dir);
  });

  it("builds nothing in a block that the question rules out", async () => {
    const [best] = (await agent.ask("Where should one new school go?")).recommendation_blocks;
    const result = await agent.ask(`Where should one new school go, if not in block ${best}?`);
    expect(result).toMatchObject({ status: "ok", recommendation_blocks: [expect.any(Number)] });
    expect(result.recommendation_blocks).not.toContain(best);
  });

  it("measures the closure that was asked about", async () => {
    const result = await agent.ask(`What if the school in block ${school} closes?`);
    const close = [{ block_id: school, service_type: "school" }];
    expect(measure(town, { close })).toMatchObject(result.measured_effects);
    expect(result).toMatchObject({ recommendations: [], what_if: { changes: { close } } });
  });

  it("keeps provision level for new residents", async () => {
    const { what_if } = await agent.ask("What schools must accompany 4,000 new residents on the outskirts?");
    expect(Object.values(what_if.changes.added_residents).reduce((sum, people) => sum + people)).toBe(4000);
    expect(what_if.effects[0].strong_after).toBeGreaterThanOrEqual(what_if.effects[0].strong_before);
  });

  it("names the block that is farthest", async () => {
    const [{ block_id }] = callTool(createSession(town), computeNearestFacility, {
      service_type: "park",
    }).farthest;
    expect((await agent.ask("Who lives farthest from a park?")).result).toContain(
      `block ${block_id} live farthest`,
    );
  });

  it.each([
    ["Give the average air temperature per block.", "temperature"],
    ["Разбей школы по административным районам.", "административных районах"],
    ["Where should new spaceports go?", "could not read"],
    ["Where should new libraries go?", "That is not zero provision"],
    ["What should be built in block 9999?", "no block 9999"],
    [
      `What if the school in block ${blockWhere((id) => town.landUse[id] === "recreation")} shuts?`,
      "nothing to close",
    ],
  ])("declines %s", async (question, cause) => {
    const result = await agent.ask(question);
    expect(result).toMatchObject({
      status: "ok",
      recommendations: [],
      recommendation_blocks: [],
      measured_effects: [],
    });
    expect(result.confidence).toBeLessThan(0.3);
    expect(result.result).toContain(cause);
    expect(result.result).toMatch(/It can answer|Можно спросить/);
  });

  it.each([
    "What should be built in block 0?",
    "What if a school and a kindergarten close?",
    "Tell me about block 70.",
  ])("keeps every invariant for %s", async (question) => {
    expect(await agent.ask(question)).toMatchObject({ status: "ok" });
  });

  it("says so when a budget is too small for any facility", async () => {
    const result = await agent.ask("Where should 40 new school places go?");
    expect(result).toMatchObject({ status: "ok", recommendations: [] });
    expect(result.result).toContain("smallest unit");
  });

  it("is partial when it has too few turns", async () => {
    const result = await agent.ask("Where should new schools go?", { maxIterations: 1 });
    expect(result).toMatchObject({ status: "partial", salvaged: true });
    expect(result.result).toContain("of the city's demand");
    expect(result.recommendation_blocks).toEqual(result.overlay_candidates.map(({ block_id }) => block_id));
  });
});

describeWithShared("the built-in planner on Yuzhno-Sakhalinsk", () => {
  const folder = shared("cities/yuzhno_sakhalinsk");
  const agent = agentOn(folder);

  it.each([
    ["Где разместить новые спортивные площадки?", Infinity],
    ["Где разместить новые спортивные площадки, если есть только 100 новых мест?", 100],
  ])("beats the published answer to %s", { timeout: 60_000 }, async (question, budget) => {
    const result = await agent.ask(question);
    const [effect] = result.measured_effects;
    expect(effect).toMatchObject({
      service_type: "pitch",
      strong_before: expect.closeTo(0.732, 3),
      missing_before: 785,
    });
    expect(effect.strong_after).toBeGreaterThanOrEqual(0.781);
    expect(effect.missing_after).toBeLessThan(769);
    expect(placesIn(result)).toBeLessThanOrEqual(budget);
    expect(remeasure(await loadCity(folder), result)).toMatchObject(result.measured_effects);
  });

  it("proposes no school for a handful of pupils, unless a count asks for it", {
    timeout: 60_000,
  }, async () => {
    expect((await agent.ask("Where should new schools go?")).recommendations).toHaveLength(2);
    expect((await agent.ask("Where should 4 new schools go?")).recommendations).toHaveLength(4);
  });

  it("does not report a service without data as zero", async () => {
    const { result, confidence } = await agent.ask("Is the city short of supermarkets?");
    expect(result).toContain("not zero provision");
    expect(confidence).toBeLessThan(0.3);
  });
});
