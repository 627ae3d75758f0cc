import type { Client } from "@modelcontextprotocol/client";
import type { Era } from "../src/mcp/protocol.js";
import { listening, NODE, overHttp, overStdio, PLUMBLINE, UPSTREAM } from "./proxy/clients.js";
import { elapsedMs, median, printTable } from "./support.js";

const WARM_UP = 500;
const CALLS = 2000;
const STARTS = 9;

/** Each path's median. Paths take turns in short bursts, so that the machine's moods reach them alike. */
async function medianCallMs(clients: Client[]): Promise<number[]> {
  const times = clients.map((): number[] => []);
  for (let from = 0; from < WARM_UP + CALLS; from += 50) {
    for (const [index, client] of clients.entries()) {
      for (let call = from; call < from + 50; call++) {
        const ms = await elapsedMs(() =>
          client.callTool({ name: "search", arguments: { query: `q${call}` } }),
        );
        if (call >= WARM_UP) times[index]?.push(ms);
      }
    }
  }
  await Promise.all(clients.map((client) => client.close()));
  return times.map(median);
}

function printAdded(title: string, names: string[], [direct = 0, ...others]: number[]): void {
  const [peer = 0] = others;
  printTable(
    [title, "Median, ms", "Added, ms", `Added, against ${names[0]}`],
    [
      ["Direct, on stdio", direct.toFixed(3), "", ""],
      ...others.map((ms, at) => [
        names[at] ?? "",
        ms.toFixed(3),
        (ms - direct).toFixed(3),
        `${((ms - direct) / (peer - direct)).toFixed(2)}×`,
      ]),
    ],
  );
}

async function stdio(era: Era, revision: string): Promise<void> {
  const paths = [
    [UPSTREAM],
    ["bench/proxy/pipe.js", NODE, UPSTREAM],
    [PLUMBLINE, "serve", "--stdio", "--", NODE, UPSTREAM],
  ];
  printAdded(
    `A 26 KB call over stdio, ${revision}`,
    ["a bare pipe", "Plumbline"],
    await medianCallMs(await Promise.all(paths.map((args) => overStdio(args, era)))),
  );
}

async function http(): Promise<void> {
  const servers = [
    await listening((port) => [
      "bench/peers/node_modules/.bin/mcp-proxy",
      "--host",
      "127.0.0.1",
      "--port",
      port,
      "--",
      NODE,
      UPSTREAM,
    ]),
    await listening((port) => [PLUMBLINE, "serve", "--port", port, "--", NODE, UPSTREAM]),
  ];
  const [peer, ours] = servers.map(({ url }) => url) as [string, string];
  const clients = await Promise.all([
    overStdio([UPSTREAM]),
    overHttp(peer),
    overHttp(ours),
    overHttp(ours, "modern"),
  ]);
  printAdded(
    "A 26 KB call over HTTP",
    ["mcp-proxy", "Plumbline", "Plumbline, 2026-07-28 client"],
    await medianCallMs(clients),
  );
  for (const { child } of servers) child.kill();
}

async function startUp(): Promise<void> {
  const paths = {
    "A bare SDK server": [UPSTREAM],
    "Plumbline with the demo server": [PLUMBLINE, "serve", "--stdio"],
    "Plumbline in front of that SDK server": [PLUMBLINE, "serve", "--stdio", "--", NODE, UPSTREAM],
  };
  const times = Object.values(paths).map((): number[] => []);
  for (let run = 0; run < STARTS; run++) {
    for (const [index, args] of Object.values(paths).entries()) {
      const startedAt = performance.now();
      const client = await overStdio(args);
      await client.listTools();
      times[index]?.push(performance.now() - startedAt);
      await client.close();
    }
  }
  printTable(
    ["Start to the first tools/list", "Median, ms"],
    Object.keys(paths).map((name, at) => [name, Math.round(median(times[at] ?? []))]),
  );
}

await stdio("legacy", "2025-11-25");
await stdio("modern", "2026-07-28");
await http();
await startUp();
