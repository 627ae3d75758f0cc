import {
  Client,
  type ClientOptions,
  InMemoryTransport,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type Transport,
} from "@modelcontextprotocol/client";
import { errnoOf, InputError, messageOf } from "../base/errors.js";
import { ChildTransport, type CommandTarget } from "./child-transport.js";
import { HttpTransport, RateLimitedError, type UrlTarget } from "./http-transport.js";
import { type Era, OWN_INFO } from "./protocol.js";

type Connectable = { connect(transport: Transport): Promise<void> };
export type InProcessTarget = { name: string; create: () => Connectable | Promise<Connectable> };
export type Target = UrlTarget | CommandTarget | InProcessTarget;

export type ConnectOptions = {
  /** Tried first; the other era is the fallback. */
  prefer?: Era;
  timeoutMs?: number;
  signal?: AbortSignal;
  client?: ClientOptions;
  /** Sets handlers on the client before the handshake. */
  prepare?: (client: Client) => void;
};

// A modern probe that a legacy server ignores costs this long; npx can take that to start one.
const PROBE_MS = 10_000;

/** Safe to log: a URL's query and a command's arguments often hold keys. */
export function describeTarget(target: Target): string {
  if ("name" in target) return target.name;
  if ("command" in target) return target.command;
  const { origin, pathname } = new URL(target.url);
  return origin + pathname;
}

export function rateLimitIn(error: unknown): RateLimitedError | undefined {
  if (error instanceof RateLimitedError) return error;
  return error instanceof Error ? rateLimitIn(error.cause) : undefined;
}

const NETWORK_CAUSES: Record<string, string> = {
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was reset",
  ENOTFOUND: "its host name was not found",
  EAI_AGAIN: "its host name was not found",
  ETIMEDOUT: "the connection timed out",
};

const HTTP_CURES: Record<number, string> = {
  401: "pass its credentials with --header",
  403: "pass its credentials with --header",
  404: "check the address, which usually ends in /mcp",
  405: "check the address, which must speak Streamable HTTP, not the older HTTP+SSE",
};

function isMalformedAnswer(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const isForeign =
    error instanceof SdkError &&
    [SdkErrorCode.ClientHttpUnexpectedContent, SdkErrorCode.InvalidResult].includes(error.code);
  return isForeign || ["ZodError", "SyntaxError"].includes(error.name) || isMalformedAnswer(error.cause);
}

/** A clause that says why talking to a server failed. */
export function describeFailure(error: unknown, transport?: Transport): string {
  if (transport instanceof ChildTransport && transport.ending) return transport.ending;
  if (error instanceof SdkHttpError) {
    const cure = HTTP_CURES[error.status];
    return `it answered HTTP ${error.status}${cure ? `; ${cure}` : ""}`;
  }
  if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout)
    return "it did not answer in time";
  if (error instanceof Error && error.cause instanceof Error && error.message === "fetch failed") {
    return NETWORK_CAUSES[errnoOf(error) ?? ""] ?? error.cause.message;
  }
  if (isMalformedAnswer(error)) return "its answer was not a valid MCP message";
  return rateLimitIn(error)?.message ?? NETWORK_CAUSES[errnoOf(error) ?? ""] ?? messageOf(error);
}

async function transportTo(target: Target): Promise<Transport> {
  if ("url" in target) return new HttpTransport(target);
  if ("command" in target) return new ChildTransport(target);
  const [near, far] = InMemoryTransport.createLinkedPair();
  await (await target.create()).connect(far);
  return near;
}

async function handshake(target: Target, era: Era, options: ConnectOptions): Promise<Client> {
  const { timeoutMs = 60_000, signal } = options;
  const probe = { timeoutMs: "url" in target ? timeoutMs : Math.min(timeoutMs, PROBE_MS) };
  const client = new Client(OWN_INFO, {
    ...options.client,
    versionNegotiation: era === "modern" ? { mode: "auto", probe } : undefined,
  });
  options.prepare?.(client);
  const transport = await transportTo(target);
  const abandon = (): void => void transport.close();
  signal?.addEventListener("abort", abandon);
  try {
    signal?.throwIfAborted();
    await client.connect(transport, { timeout: timeoutMs });
    return client;
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = describeFailure(error, transport);
    await transport.close();
    throw new InputError(`Cannot connect to ${describeTarget(target)}: ${cause}.`, { cause: error });
  } finally {
    signal?.removeEventListener("abort", abandon);
  }
}

/** Whether the server may have failed only because it does not speak that era. */
function mayBeWrongEra(error: unknown, target: Target, era: Era): boolean {
  const cause = error instanceof Error ? error.cause : undefined;
  // Some legacy servers exit on any first message but initialize.
  if (era === "modern") {
    return (
      "command" in target && cause instanceof SdkError && cause.code === SdkErrorCode.EraNegotiationFailed
    );
  }
  return (
    cause instanceof ProtocolError || (cause instanceof SdkHttpError && [400, 404].includes(cause.status))
  );
}

/** A connected client, in whichever era the server speaks. A failure is an InputError that says why. */
export async function connect(target: Target, options: ConnectOptions = {}): Promise<Client> {
  const era = "create" in target ? "legacy" : (options.prefer ?? "legacy");
  try {
    return await handshake(target, era, options);
  } catch (error) {
    if (!mayBeWrongEra(error, target, era)) throw error;
    return handshake(target, era === "modern" ? "legacy" : "modern", options);
  }
}
