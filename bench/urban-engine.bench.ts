import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { demandOf } from "../src/urban/analysis/demand.js";
import { provide } from "../src/urban/analysis/provision.js";
import { loadCity } from "../src/urban/city/load.js";
import { MAX_BLOCKS } from "../src/urban/city/model.js";
import { normedService } from "../src/urban/tools/services.js";
import { loadReferenceSolver, objectiveOf } from "../test/support/highs.js";
import { median, medianMs, printTable, shared } from "./support.js";

const SERVICES = ["school", "kindergarten", "pharmacy", "convenience", "hospital", "pitch"];
const RUNS = 5;
const SCENARIOS = 51;
const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;

/** One cold `urban run` process. */
function run(tool: string, data: string, args: object) {
  const command = ["dist/cli/main.js", "urban", "run", tool, "--data", data, "--args", JSON.stringify(args)];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...command], {
    encoding: "utf8",
  });
  const seconds = (performance.now() - start) / 1000;
  const lines = stderr.trim().split("\n");
  const megabytes = Math.round(Number(lines.pop()) / 1024);
  return {
    status,
    seconds,
    megabytes,
    error: lines.join(" "),
    result: status === 0 ? JSON.parse(stdout) : undefined,
  };
}

function resultOf(tool: string, city: string, args: object) {
  const { result, error, seconds } = run(tool, shared(`cities/${city}`), args);
  if (!result) throw new Error(error);
  return { ...result, seconds };
}

async function provision(): Promise<void> {
  const city = await loadCity(shared("cities/yekaterinburg"));
  const solveWithHighs = await loadReferenceSolver();
  const rows = [];
  for (const name of SERVICES) {
    const { norm, capacity } = normedService(city, name);
    const market = {
      demand: demandOf(city.population, norm.demand),
      capacity,
      limit: norm.accessibility,
    };
    const highs = solveWithHighs(city, market);
    const baseline = provide(city, market);
    const sites = [...market.demand.keys()].filter((block) => market.demand[block]);
    const changed = Array.from({ length: SCENARIOS }, (_, at) => ({
      ...market,
      capacity: capacity.map((places, block) => (block === sites[20 * at] ? places + 100 : places)),
    }));
    const colds = Array.from({ length: RUNS }, () =>
      resultOf("compute_service_provision", "yekaterinburg", { service_type: name }),
    );
    rows.push({
      name,
      variables: highs.variables,
      gap: Math.abs(objectiveOf(city, baseline) / highs.objective - 1),
      highs: highs.ms,
      cold: median(colds.map(({ elapsed_ms }) => elapsed_ms)),
      afresh: await medianMs(SCENARIOS, (at) => provide(city, changed[at])),
      reused: await medianMs(SCENARIOS, (at) => provide(city, changed[at], baseline)),
    });
  }
  const total = (field: "variables" | "highs" | "cold" | "afresh" | "reused"): number =>
    rows.reduce((sum, row) => sum + row[field], 0);
  rows.push({
    name: "all six",
    gap: Math.max(...rows.map(({ gap }) => gap)),
    variables: total("variables"),
    highs: total("highs"),
    cold: total("cold"),
    afresh: total("afresh"),
    reused: total("reused"),
  });
  console.log(
    `Provision on Yekaterinburg. Cold is the median elapsed_ms of ${RUNS} new processes; a scenario runs in a warm one.\n`,
  );
  printTable(
    [
      "Service",
      "Variables",
      "HiGHS, ms",
      "Cold, ms",
      "Ratio",
      "Objective differs by",
      "Scenario afresh, ms",
      "From the baseline, ms",
    ],
    rows.map(({ name, variables, highs, cold, gap, afresh, reused }) => [
      name,
      variables,
      Math.round(highs),
      cold.toFixed(1),
      `${(highs / cold).toFixed(0)}×`,
      gap.toExponential(0),
      afresh.toFixed(2),
      reused.toFixed(2),
    ]),
  );
}

function optimiser(): void {
  const rows = ["yekaterinburg", "district", "yuzhno_sakhalinsk"].flatMap((city) => {
    const { optimisation } = JSON.parse(readFileSync(shared(`cities/${city}/expected.json`), "utf8"));
    return Object.keys(optimisation).flatMap((service_set) => {
      const { problem, library } = optimisation[service_set];
      const block_ids = problem.blocks.map(({ block_id }: { block_id: number }) => block_id);
      return ["redevelop", "infill"].map((mode) => {
        const ours = resultOf("propose_zone_development", city, {
          block_ids,
          service_set,
          mode,
          demand_rounding: "half_even",
        });
        const recorded = mode === "redevelop" ? library.best_trial.recomputed.objective.toFixed(3) : "–";
        const scores = [ours.baseline_objective, ours.objective, ours.upper_bound].map((score) =>
          score.toFixed(3),
        );
        return [
          `${city}, ${service_set}`,
          mode,
          recorded,
          ...scores,
          Math.round(ours.elapsed_ms),
          ours.seconds.toFixed(1),
        ];
      });
    });
  });
  console.log("The zone optimiser on the recorded problems.\n");
  printTable(
    [
      "Problem",
      "Mode",
      "BlocksNet's best trial",
      "Empty plan",
      "Our plan",
      "Upper bound",
      "Search, ms",
      "Process, s",
    ],
    rows,
  );
}

function sites(): void {
  const rows = [{ places: 100 }, {}].map((budget) => {
    const ours = resultOf("propose_facility_sites", "yuzhno_sakhalinsk", {
      service_type: "pitch",
      ...budget,
    });
    const [{ strong_before, strong_after, missing_before, missing_after }] = ours.measured_effects;
    return [
      budget.places ? "100 places" : "No budget",
      ours.added_capacity,
      `${strong_before.toFixed(4)} → ${strong_after.toFixed(4)}`,
      `${missing_before} → ${missing_after}`,
      ours.solves,
      Math.round(ours.elapsed_ms),
    ];
  });
  console.log("Sites for pitches in Yuzhno-Sakhalinsk.\n");
  printTable(
    ["Search", "Places", "Strong", "Missing", "Solves", "ms"],
    [["Published by BlocksNet's agent", "–", "0.732 → 0.781", "785 → 769", "–", "–"], ...rows],
  );
}

function size(): void {
  const rows = [10_000, MAX_BLOCKS, MAX_BLOCKS + 1].map((blocks) => {
    const { result, error, seconds, megabytes } = run("compute_service_provision", `town:${blocks}`, {
      service_type: "school",
    });
    return [
      blocks,
      seconds.toFixed(1),
      megabytes,
      result ? `solved in ${Math.round(result.elapsed_ms)} ms` : error,
    ];
  });
  console.log("Schools in a generated city: the whole process.\n");
  printTable(["Blocks", "Seconds", "Peak MB", "Outcome"], rows);
}

size();
await provision();
optimiser();
sites();
