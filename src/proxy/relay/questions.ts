import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isInputRequiredResult, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { JsonObject } from "../../base/json.js";
import type { Channel, Exchange } from "../upstream/channel.js";
import type { Message } from "../upstream/link.js";

const MAX_ROUNDS = 16;
const POLL_MS = 250;
const PARKED_PREFIX = "plumbline-parked-";
const PARKED_MS = 600_000;

export const canAskQuestions = (method: string): boolean =>
  method === "tools/call" || method === "prompts/get" || method === "resources/read";

/** For a legacy client: puts a modern upstream's `input_required` to it as requests, and repeats the call. */
export async function answerInRounds(
  channel: Channel,
  message: Message,
  exchange: Required<Pick<Exchange, "ask">> & Exchange,
): Promise<JsonObject> {
  let answers: JsonObject | undefined;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const result = await channel.request(
      answers ? { ...message, params: { ...message.params, ...answers } } : message,
      exchange,
    );
    if (!isInputRequiredResult(result)) return result;

    const questions = Object.entries(result.inputRequests ?? {});
    if (questions.length === 0) await sleep(POLL_MS, undefined, { signal: exchange.signal });
    const responses = await Promise.all(
      questions.map(async ([key, question]) => [
        key,
        await exchange.ask(asLegacy(question as Message), exchange.signal),
      ]),
    );
    answers = { inputResponses: Object.fromEntries(responses), requestState: result.requestState };
  }
  throw new ProtocolError(
    ProtocolErrorCode.InternalError,
    `The upstream still wanted input after ${MAX_ROUNDS} rounds.`,
  );
}

function asLegacy(question: Message): Message {
  if (question.params?.mode !== "url") return question;
  return { ...question, params: { elicitationId: randomUUID(), ...question.params } };
}

type Question = { message: Message; answer(response: JsonObject): void };

/** A legacy upstream's call that stays open while a modern client is away answering its questions. */
class OpenCall {
  readonly questions = new Map<string, Question>();
  readonly abort = new AbortController();
  readonly #outcome: Promise<JsonObject>;
  #onQuestion = (): void => {};
  #asked = 0;

  constructor(
    channel: Channel,
    message: Message,
    private attending: Exchange | undefined,
  ) {
    this.#outcome = channel.request(message, {
      client: attending?.client ?? this,
      tool: attending?.tool,
      signal: this.abort.signal,
      onProgress: attending?.onProgress && ((progress) => this.attending?.onProgress?.(progress)),
      notify: (notification) => this.attending?.notify(notification),
      ask: (question) =>
        new Promise((answer) => {
          this.questions.set(`question-${++this.#asked}`, { message: question, answer });
          this.#onQuestion();
        }),
    });
    // Nobody may come back for it.
    this.#outcome.catch(() => {});
  }

  /** The call's result, or undefined as soon as it has a question. */
  async attend(exchange: Exchange): Promise<JsonObject | undefined> {
    const cancel = (): void => this.abort.abort(exchange.signal?.reason);
    this.attending = exchange;
    exchange.signal?.addEventListener("abort", cancel);
    if (exchange.signal?.aborted) cancel();
    try {
      const asked = new Promise<undefined>((resolve) => {
        this.#onQuestion = () => resolve(undefined);
        if (this.questions.size > 0) resolve(undefined);
      });
      return await Promise.race([this.#outcome, asked]);
    } finally {
      this.attending = undefined;
      exchange.signal?.removeEventListener("abort", cancel);
    }
  }
}

/** For a modern client: turns a legacy upstream's requests into `input_required`, parking the call meanwhile. */
export class ParkedCalls {
  readonly #parked = new Map<string, { call: OpenCall; expiry: NodeJS.Timeout }>();

  async request(channel: Channel, message: Message, exchange: Exchange, caller: string): Promise<JsonObject> {
    const { requestState, inputResponses } = message.params ?? {};
    const isOurs = typeof requestState === "string" && requestState.startsWith(PARKED_PREFIX);
    const call = isOurs
      ? this.#resume(`${caller} ${requestState}`, inputResponses as Record<string, JsonObject> | undefined)
      : new OpenCall(channel, message, exchange);
    return (await call.attend(exchange)) ?? this.#park(call, caller);
  }

  #park(call: OpenCall, caller: string): JsonObject {
    const requestState = PARKED_PREFIX + randomUUID();
    const key = `${caller} ${requestState}`;
    const expiry = setTimeout(() => {
      this.#parked.delete(key);
      for (const { answer } of call.questions.values()) answer({ action: "cancel" });
      call.abort.abort("The client did not answer.");
    }, PARKED_MS).unref();
    this.#parked.set(key, { call, expiry });
    const questions = [...call.questions].map(([name, { message }]) => [name, message]);
    return { resultType: "input_required", inputRequests: Object.fromEntries(questions), requestState };
  }

  #resume(key: string, responses: Record<string, JsonObject> = {}): OpenCall {
    const parked = this.#parked.get(key);
    if (!parked) {
      const message = "Invalid or expired requestState. Repeat the call without it.";
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
    }
    this.#parked.delete(key);
    clearTimeout(parked.expiry);
    for (const [name, response] of Object.entries(responses)) {
      parked.call.questions.get(name)?.answer(response);
      parked.call.questions.delete(name);
    }
    return parked.call;
  }
}
