import { type Command, Option } from "commander";
import { InputError } from "../base/errors.js";
import { readText } from "../base/files.js";
import { createLog, type Log, type LogFormat } from "../base/log.js";
import { loadSettings, parseNumber } from "../base/settings.js";
import type { ServerFactory } from "../mcp/peer.js";
import { STOP_SIGNALS } from "../mcp/process-tree.js";
import type { HttpOptions } from "../mcp/serve-http.js";
import { repeatable } from "./target.js";

export type ServingFlags = {
  port?: string;
  host?: string;
  tokenFile?: string;
  allowUnauthenticated?: boolean;
  allowHost?: string[];
  rateLimit?: string;
  logFormat?: LogFormat;
  verbose?: boolean;
};

const DRAIN_MS = 25_000;

export function addServingOptions(
  command: Command,
  portHelp = "serve HTTP on this port instead of stdio",
): Command {
  return command
    .optionsGroup("Serving:")
    .option("--port <port>", portHelp)
    .option("--host <address>", "the address to bind (default: 127.0.0.1)")
    .option("--token-file <file>", "bearer tokens, one a line; also PLUMBLINE_TOKENS, comma-separated")
    .option("--allow-unauthenticated", "bind beyond loopback with no token")
    .option("--allow-host <name>", "accept this name as Host and Origin; repeatable", repeatable)
    .option("--rate-limit <n>", "requests a second for each caller (default: 2000)")
    .addOption(new Option("--log-format <format>", "the form of logs on stderr").choices(["text", "json"]))
    .optionsGroup("Options:");
}

export function logFromFlags(flags: Pick<ServingFlags, "logFormat" | "verbose">): Log {
  return createLog({ format: flags.logFormat, verbose: flags.verbose });
}

export function parsePort(text: string, name: string): number {
  return parseNumber(text, name, { min: 0, max: 65_535, whole: true });
}

/** Hosts are compared by name alone, so a scheme, port or path is left out. */
function hostNameOf(text: string): string {
  const address = text.includes("://") ? text : `http://${text}`;
  if (URL.canParse(address) && !/[,*]/.test(text)) return new URL(address).hostname;
  throw new InputError(`--allow-host takes one host name, such as mcp.example.com, not "${text}".`);
}

async function readTokens(file: string | undefined): Promise<string[]> {
  const setting = loadSettings().PLUMBLINE_TOKENS;
  const lines = file === undefined ? [] : (await readText(file)).split(/[\r\n]+/);
  const tokens = [...lines, ...(setting?.split(",") ?? [])]
    .map((token) => token.trim())
    .filter((token) => token && !token.startsWith("#"));
  const source = file ?? "PLUMBLINE_TOKENS";
  if ((file ?? setting) !== undefined && tokens.length === 0)
    throw new InputError(`${source} holds no token.`);
  if (tokens.some((token) => /[^!-~]/.test(token))) {
    throw new InputError(`A token in ${source} holds a space or a character outside ASCII.`);
  }
  return tokens;
}

/** Resolves at the first stop signal. A second one ends the process at once. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    let asked = false;
    for (const signal of STOP_SIGNALS) {
      process.on(signal, () => {
        if (asked) process.exit(1);
        asked = true;
        resolve();
      });
    }
  });
}

type Extras = Omit<HttpOptions, "port"> & { onListening?: () => void };

/** Serves stdio, or HTTP when there is a port. Resolves once serving has ended, so that callers can clean up. */
export async function serveFromFlags(
  factory: ServerFactory,
  flags: ServingFlags,
  extras: Extras = {},
): Promise<void> {
  const log = extras.log ?? logFromFlags(flags);
  if (flags.port === undefined) {
    if (flags.host ?? flags.tokenFile)
      throw new InputError("--host and --token-file are for HTTP. Add --port.");
    const { serveOverStdio } = await import("../mcp/serve-stdio.js");
    const serving = serveOverStdio(factory, { log });
    await Promise.race([serving.closed, stopSignal()]);
    return serving.close();
  }

  if (flags.host?.trim() === "") throw new InputError("--host is empty. Give an address, such as 127.0.0.1.");
  const options: HttpOptions = {
    ...extras,
    log,
    port: parsePort(flags.port, "--port"),
    host: flags.host,
    tokens: await readTokens(flags.tokenFile),
    allowUnauthenticated: flags.allowUnauthenticated,
    allowedHosts: flags.allowHost?.map(hostNameOf),
    rateLimit:
      flags.rateLimit === undefined ? undefined : parseNumber(flags.rateLimit, "--rate-limit", { min: 1 }),
  };
  const stopped = stopSignal();
  const { serveOverHttp } = await import("../mcp/serve-http.js");
  const serving = await serveOverHttp(factory, options);
  log.info(`Listening on ${serving.url}`);
  extras.onListening?.();
  await stopped;
  log.info("Stopping once running requests have finished");
  await serving.close(DRAIN_MS);
}
