import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../cases/premises/", import.meta.url));
const TODAY = "2026-08-19";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Our own model-labelled cases, as [name, path]. */
export const ownCaseFiles = () =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".jsonl"))
    .sort()
    .map((name) => [name.replace(".jsonl", ""), FOLDER + name]);

/** Judges each case of a file. `recordings` is the folder of the recorded catalog and results. */
export function judgeCases(path, { checkPremises, profiles, recordings }) {
  const tools = readJson(`${recordings}/_meta/tools_list.json`);
  const cases = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return cases.map((item) => {
    const evidence = (item.earlier ?? []).map(({ fixture }) => {
      const { tool, arguments: sent, result } = readJson(`${recordings}/${fixture}`);
      return { tool, arguments: sent, text: result.text };
    });
    const started = performance.now();
    const { conflicts, blocking_slots: slots } = checkPremises({
      userRequest: item.user_request,
      calls: [{ tool: item.tool, arguments: item.arguments }],
      tools: item.profile ? [] : tools,
      evidence,
      profile: profiles[item.profile ?? "tutu"],
      today: item.today ?? TODAY,
    });
    const ms = performance.now() - started;
    const outcome = conflicts.length > 0 ? "conflict" : slots.length > 0 ? "gate" : "pass";
    const flagged = [...conflicts, ...slots].map(({ field }) => field);
    const right = outcome === item.expect && (item.fields ?? []).every((field) => flagged.includes(field));
    return { ...item, outcome, flagged, right, ms };
  });
}
