import { messageOf } from "../base/errors.js";
import type { JsonObject } from "../base/json.js";
import {
  type Message,
  type Model,
  ModelError,
  type Reply,
  type ToolCall,
  type ToolSpec,
  type Usage,
} from "./model.js";
import { parseArguments } from "./wire.js";

export type ToolOutcome = {
  text: string;
  isError?: boolean;
  /** Ends the loop, as a tool that submits the answer does. */
  finish?: boolean;
};

export type LoopEvent =
  | { type: "reply"; turn: number; reply: Reply }
  | { type: "call"; turn: number; call: ToolCall; args: JsonObject }
  /** `args` is absent when the loop refused the call, in which case no "call" event came before. */
  | { type: "result"; turn: number; call: ToolCall; args?: JsonObject; outcome: ToolOutcome; ms: number };

export type LoopOptions = {
  model: Model;
  system?: string;
  /** The conversation so far. Pass an earlier result's `messages` to go on with it. */
  messages: Message[];
  tools: ToolSpec[];
  /** What it throws reaches the model as a failed call. */
  callTool(name: string, args: JsonObject, signal?: AbortSignal): ToolOutcome | Promise<ToolOutcome>;
  maxTurns: number;
  /** Sees each reply that calls no tool. Text returned goes back to the model, and the loop goes on. */
  review?(answer: string): string | undefined;
  onEvent?(event: LoopEvent): void;
  signal?: AbortSignal;
};

export type LoopResult = {
  stop: "answered" | "finished" | "max_turns" | "truncated" | "aborted" | "failed";
  /** The last reply that called no tool. */
  answer: string;
  turns: number;
  /** The sum over the turns for which the server reported it. */
  usage: Usage;
  /** Every call in it has its result, however the loop ended. */
  messages: Message[];
  /** Present when `stop` is "failed". */
  error?: ModelError;
};

const CUT_OFF = "Your reply was cut off at the output limit.";
const MAX_ECHO_LENGTH = 200;

function refusal(call: ToolCall, reply: Reply, tools: ToolSpec[]): string {
  if (!tools.some((tool) => tool.name === call.name))
    return `There is no tool named "${call.name}". The tools are: ${tools.map((tool) => tool.name).join(", ")}.`;
  if (reply.truncated) return `${CUT_OFF} This call was not run. Send it again with shorter arguments.`;
  return `The arguments are not a JSON object, so the call was not run. Send it again. They began: ${call.arguments.slice(0, MAX_ECHO_LENGTH)}`;
}

/** Settles as soon as the signal aborts, even if the work ignores it. */
function abortable<T>(work: T | Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}

async function runCall(
  call: ToolCall,
  reply: Reply,
  turn: number,
  options: LoopOptions,
): Promise<ToolOutcome> {
  const { tools, callTool, onEvent, signal } = options;
  const start = performance.now();
  const cutBeforeArguments = reply.truncated && call.arguments === "";
  const known = tools.some((tool) => tool.name === call.name);
  const args = known && !cutBeforeArguments ? parseArguments(call.arguments) : undefined;
  let outcome: ToolOutcome;
  if (args) {
    onEvent?.({ type: "call", turn, call, args });
    try {
      signal?.throwIfAborted();
      outcome = await abortable(callTool(call.name, args, signal), signal);
    } catch (error) {
      outcome = { text: messageOf(error), isError: true };
    }
  } else {
    outcome = { text: refusal(call, reply, tools), isError: true };
  }
  onEvent?.({ type: "result", turn, call, args, outcome, ms: performance.now() - start });
  return outcome;
}

/** Calls of one reply run in their order, because a later one may rest on an earlier one. */
async function runCalls(reply: Reply, state: LoopResult, options: LoopOptions): Promise<boolean> {
  let finished = false;
  for (const call of reply.calls) {
    const outcome: ToolOutcome =
      finished || options.signal?.aborted
        ? { text: "The call was not run, because the work had ended." }
        : await runCall(call, reply, state.turns, options);
    state.messages.push({ role: "tool", callId: call.id, text: outcome.text });
    finished ||= outcome.finish === true;
  }
  return finished;
}

async function takeTurn(state: LoopResult, options: LoopOptions): Promise<Reply> {
  const { model, system, tools, signal } = options;
  const reply = await abortable(
    model.complete({ system, messages: [...state.messages], tools, signal }),
    signal,
  );
  state.turns++;
  state.usage.inputTokens += reply.usage?.inputTokens ?? 0;
  state.usage.outputTokens += reply.usage?.outputTokens ?? 0;
  state.messages.push({ role: "assistant", ...reply });
  options.onEvent?.({ type: "reply", turn: state.turns, reply });
  return reply;
}

async function converse(state: LoopResult, options: LoopOptions): Promise<LoopResult["stop"]> {
  let wasCut = false;
  while (state.turns < options.maxTurns && !options.signal?.aborted) {
    const reply = await takeTurn(state, options);
    if (reply.calls.length > 0) {
      if (await runCalls(reply, state, options)) return "finished";
      continue;
    }
    state.answer = reply.text;
    if (reply.truncated && wasCut) return "truncated";
    wasCut = reply.truncated === true;
    const feedback = wasCut
      ? `${CUT_OFF} Give the whole reply again, shorter.`
      : options.review?.(reply.text);
    if (feedback === undefined) return "answered";
    state.messages.push({ role: "user", text: feedback });
  }
  return options.signal?.aborted ? "aborted" : "max_turns";
}

/** Lets the model call tools until it answers. A failing model or an abort ends it with what was done so far. */
export async function runLoop(options: LoopOptions): Promise<LoopResult> {
  const state: LoopResult = {
    stop: "aborted",
    answer: "",
    turns: 0,
    usage: { inputTokens: 0, outputTokens: 0 },
    messages: [...options.messages],
  };
  try {
    const stop = await converse(state, options);
    return { ...state, stop };
  } catch (error) {
    if (options.signal?.aborted) return state;
    if (error instanceof ModelError) return { ...state, stop: "failed", error };
    throw error;
  }
}
