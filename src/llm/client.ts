import { setTimeout as sleep } from "node:timers/promises";
import OpenAI from "openai";
import { z } from "zod";
import { InputError } from "../base/errors.js";
import { completeChat } from "./chat-api.js";
import { retryDelayMs, toModelError } from "./failures.js";
import type { Model, ModelError, ModelSettings } from "./model.js";
import { completeResponse } from "./responses-api.js";
import { readBody } from "./wire.js";

const DEFAULT_RETRIES = 4;
const DEFAULT_TIMEOUT_MS = 300_000;

export type ClientHooks = {
  onRetry?: (error: ModelError, delayMs: number) => void;
  wait?: (ms: number, signal?: AbortSignal) => Promise<void>;
};

function openClient({ apiKey, baseUrl, timeoutMs = DEFAULT_TIMEOUT_MS }: ModelSettings): OpenAI {
  const url = URL.parse(baseUrl);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new InputError("The model's base URL must be an http or https address without a password in it.");
  if (!/^[ -~]+$/.test(apiKey))
    throw new InputError("The model's key holds a line break or a character outside ASCII. Copy it again.");
  const baseURL = baseUrl.replace(/\/(chat\/completions|responses)\/?$/, "");
  // The package's own back-off cannot be aborted, so `withRetries` takes its place.
  return new OpenAI({ apiKey, baseURL, timeout: timeoutMs, maxRetries: 0, logLevel: "off" });
}

async function withRetries<T>(
  send: (signal: AbortSignal) => Promise<T>,
  settings: ModelSettings,
  { onRetry, wait = (ms, signal) => sleep(ms, undefined, { signal }) }: ClientHooks,
  signal?: AbortSignal,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    signal?.throwIfAborted();
    try {
      // A signal of its own for each request, as the package never removes its listener.
      return await send(AbortSignal.any(signal ? [signal] : []));
    } catch (cause) {
      signal?.throwIfAborted();
      const error = toModelError(cause, settings);
      const delayMs = retryDelayMs(cause, error.code, failures);
      if (delayMs === undefined || failures > (settings.retries ?? DEFAULT_RETRIES)) throw error;
      onRetry?.(error, delayMs);
      await wait(delayMs, signal).catch(() => signal?.throwIfAborted());
    }
  }
}

/** A model behind an OpenAI-compatible API. Nothing is sent until it is asked. */
export function createModel(settings: ModelSettings, hooks: ClientHooks = {}): Model {
  const client = openClient(settings);
  const complete = settings.api === "chat" ? completeChat : completeResponse;
  return {
    name: settings.model,
    complete: (request) =>
      withRetries(
        (signal) => complete(client, settings, { ...request, signal }),
        settings,
        hooks,
        request.signal,
      ),
  };
}

const modelListSchema = z.object({ data: z.array(z.object({ id: z.string() })) });

export async function listModels(settings: ModelSettings): Promise<string[]> {
  const client = openClient(settings);
  const list = async (): Promise<z.infer<typeof modelListSchema>> =>
    readBody(modelListSchema, await client.get("/models"));
  const { data } = await withRetries(list, settings, {});
  return data.map(({ id }) => id).sort();
}
