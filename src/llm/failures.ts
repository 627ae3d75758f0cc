import { APIConnectionError, APIConnectionTimeoutError, APIError } from "openai";
import { errnoOf, messageOf } from "../base/errors.js";
import { ModelError, type ModelErrorCode, type ModelSettings } from "./model.js";

const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 60_000;
const MAX_DETAIL_LENGTH = 300;
// Shorter keys are placeholders for local servers, such as "x", and occur in any text.
const MIN_SECRET_LENGTH = 6;

const PASSING: ModelErrorCode[] = ["MODEL_RATE_LIMITED", "MODEL_UNAVAILABLE", "MODEL_TIMEOUT"];

function classify(error: unknown, { model, api }: ModelSettings): [ModelErrorCode, advice: string] {
  if (error instanceof APIConnectionTimeoutError) return ["MODEL_TIMEOUT", "did not answer in time"];
  if (error instanceof APIConnectionError) return ["MODEL_UNAVAILABLE", "cannot be reached"];
  if (error instanceof SyntaxError) return ["MODEL_BAD_REPLY", "sent broken JSON"];
  const status = error instanceof APIError ? error.status : undefined;
  if (status === 401 || status === 403) return ["MODEL_AUTH", "refused the key"];
  if (status === 404) {
    const otherCause = api === "responses" ? ", or no /responses (try --api chat)" : "";
    return ["MODEL_NOT_FOUND", `has no model "${model}"${otherCause}`];
  }
  if (status === 402 || (error instanceof APIError && error.code === "insufficient_quota"))
    return ["MODEL_QUOTA", "says that the account is out of credit"];
  if (status === 429) return ["MODEL_RATE_LIMITED", "is limiting the rate of requests"];
  if (status === undefined || status >= 500 || status === 408 || status === 409)
    return ["MODEL_UNAVAILABLE", "failed"];
  return ["MODEL_REJECTED", "rejected the request"];
}

export function toModelError(error: unknown, settings: ModelSettings): ModelError {
  const { apiKey, baseUrl } = settings;
  const redact = (text: string): string =>
    apiKey.length < MIN_SECRET_LENGTH ? text : text.replaceAll(apiKey, "[key]");
  if (error instanceof ModelError) return new ModelError(error.code, redact(error.message));
  const [code, advice] = classify(error, settings);
  const detail = redact(errnoOf(error) ?? messageOf(error))
    .replace(/\s+/g, " ")
    .slice(0, MAX_DETAIL_LENGTH);
  return new ModelError(code, `The model server at ${new URL(baseUrl).host} ${advice}: ${detail}`);
}

function askedDelayMs(error: unknown): number | undefined {
  const headers: Headers | undefined = error instanceof APIError ? error.headers : undefined;
  const after = headers?.get("retry-after") ?? "";
  return [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ].find(Number.isFinite);
}

/** How long to wait before the next try, or undefined when trying again is of no use. */
export function retryDelayMs(error: unknown, code: ModelErrorCode, failures: number): number | undefined {
  if (!PASSING.includes(code)) return undefined;
  const asked = askedDelayMs(error);
  if (asked !== undefined) return asked > MAX_DELAY_MS ? undefined : Math.max(0, asked);
  // Jitter keeps concurrent conversations from coming back all at once.
  return Math.min(MAX_DELAY_MS, FIRST_DELAY_MS * 2 ** (failures - 1)) * (0.75 + Math.random() / 4);
}
