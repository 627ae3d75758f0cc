import type { CountTokens } from "../catalog/tokens.js";
import { type LoopEvent, type LoopResult, runLoop } from "../llm/loop.js";
import type { Model, ModelError } from "../llm/model.js";
import type { Session, SessionCall } from "../proxy/session.js";
import type { CallRecord } from "../trace/call.js";
import type { Played } from "./score.js";
import type { Suite } from "./suite.js";
import { withUsage } from "./usage.js";

export type Setting = {
  suite: Pick<Suite, "system" | "today">;
  model: Model;
  maxTurns: number;
  count: CountTokens;
  signal?: AbortSignal;
};

export type Outcome = { played: Played; usageExact: boolean; error?: ModelError };

function systemPrompt({ system, today }: Setting["suite"], instructions: string): string {
  const weekday = new Date(today).toLocaleDateString("en", { weekday: "long", timeZone: "UTC" });
  return [system, `Today is ${weekday}, ${today}.`, instructions].filter(Boolean).join("\n\n");
}

function failureOf({ stop, turns, answer, error }: LoopResult): string | null {
  if (error) return error.message;
  if (stop === "max_turns") return `There was no answer after ${turns} turns.`;
  if (stop === "truncated") return "The answer was cut off at the output limit, twice.";
  return answer.trim() === "" ? "The answer is empty." : null;
}

/** Puts one request to the model and lets it work until it answers. Rejects only when it is aborted. */
export async function converse(request: string, session: Session, setting: Setting): Promise<Outcome> {
  const { suite, model, maxTurns, count, signal } = setting;
  const calls: CallRecord[] = [];
  const evidence: Played["evidence"] = [];
  let usageExact = true;
  let relayed: SessionCall | undefined;

  const record = (event: LoopEvent): void => {
    if (event.type !== "result") return;
    // A call that the loop refused, or whose connection failed, left no record of its own.
    const call = relayed?.record ?? {
      tool: event.call.name,
      arguments: event.args ?? event.call.arguments,
      result_text: event.outcome.text,
      is_error: true,
    };
    calls.push({ ...call, tokens: count(call.result_text), duration_s: Math.round(event.ms) / 1000 });
    evidence.push(relayed?.evidence);
    relayed = undefined;
  };

  const start = performance.now();
  const result = await runLoop({
    model: withUsage(model, count, () => {
      usageExact = false;
    }),
    system: systemPrompt(suite, session.instructions),
    messages: [{ role: "user", text: request }],
    tools: session.tools,
    async callTool(name, args) {
      relayed = await session.call(name, args, signal);
      return { text: relayed.record.result_text, isError: relayed.record.is_error };
    },
    maxTurns,
    onEvent: record,
    signal,
  });
  signal?.throwIfAborted();

  const played: Played = {
    failure: failureOf(result),
    answer: result.answer,
    turns: result.turns,
    input_tokens: result.usage.inputTokens,
    output_tokens: result.usage.outputTokens,
    duration_s: Math.round(performance.now() - start) / 1000,
    calls,
    evidence,
    assumptions: await session.disclosures(),
  };
  return { played, usageExact, error: result.error };
}
