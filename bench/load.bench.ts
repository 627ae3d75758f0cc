import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { JsonObject } from "../src/base/json.js";
import { listening, NODE, overHttp, PLUMBLINE, UPSTREAM } from "./proxy/clients.js";
import { printTable } from "./support.js";

const CONVERSATIONS = 200;
const SECONDS = 60;
const CALLS_A_TASK = 4;

const probed = ["--expose-gc", "--import", "./bench/proxy/memory-probe.js"];
const { url, child } = await listening((port) => [
  ...probed,
  PLUMBLINE,
  "serve",
  "--port",
  port,
  "--share-upstream",
  "--",
  NODE,
  UPSTREAM,
]);
const totals = { calls: 0, checks: 0, errors: 0, mixed: 0 };
const receipt = (query: string): string => `https://rail.example/r/${query}/view`;
/** Each conversation's latest receipt, which its neighbour must never be able to confirm. */
const latest: string[] = [];
let running = true;

async function converse(index: number): Promise<void> {
  const client = await overHttp(url, index % 2 ? "modern" : "legacy");
  const held: JsonObject = {};
  async function call(name: string, args: JsonObject): Promise<string> {
    const { content, isError } = await client.callTool(
      { name, arguments: { ...held, ...args } },
      { timeout: 120_000 },
    );
    totals.calls++;
    if (isError) totals.errors++;
    return content[0]?.type === "text" ? content[0].text : "";
  }

  for (let task = 0; running; task++) {
    const { conversation_id } = JSON.parse(
      await call("assess_request", { user_request: "Find trains.", new_task: true }),
    );
    if (conversation_id) held.conversation_id = conversation_id;
    for (let turn = 0; turn < CALLS_A_TASK; turn++) {
      const query = `c${index}t${task}n${turn}`;
      if (!(await call("search", { query })).includes(receipt(query))) totals.mixed++;
      latest[index] = receipt(query);
    }
    const foreign = latest[(index + 1) % CONVERSATIONS] ?? receipt("none");
    const { claims } = JSON.parse(
      await call("check_groundedness", { answer_text: `See ${latest[index]} and ${foreign}` }),
    );
    totals.checks++;
    if (claims.map(({ grounded }: { grounded: boolean }) => grounded).join() !== "true,false") totals.mixed++;
  }
  await client.close();
}

const conversations = Array.from({ length: CONVERSATIONS }, (_, index) =>
  converse(index).catch(() => totals.errors++),
);
const rows: (string | number)[][] = [];
for (let second = 10; second <= SECONDS; second += 10) {
  await sleep(10_000);
  child.send("measure");
  const [{ live, rss }] = await once(child, "message");
  rows.push([second, totals.calls, Math.round(live / 2 ** 20), Math.round(rss / 2 ** 20)]);
}
running = false;
await Promise.all(conversations);
child.kill();

printTable(["Second", "Calls so far", "Live memory, MiB", "Resident, MiB"], rows);
printTable(
  ["Conversations", "Calls", "Answer checks", "Errors", "Mixed"],
  [[CONVERSATIONS, totals.calls, totals.checks, totals.errors, totals.mixed]],
);
if (totals.errors + totals.mixed > 0) process.exitCode = 1;
