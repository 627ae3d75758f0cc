import { sum } from "../base/numbers.js";
import { modelView } from "../catalog/compact.js";
import { type CountTokens, loadTokenCounter } from "../catalog/tokens.js";
import {
  type Message,
  type Model,
  ModelError,
  type ModelRequest,
  type ToolSpec,
  type Usage,
} from "../llm/model.js";
import type { VariantReport } from "../trace/eval-report.js";

/** What a model reads before the first word of a request. */
export type Surface = { tools: ToolSpec[]; instructions: string };

const MAX_REMEMBERED_TEXTS = 200;

/** Every turn reads the same catalog and results again, so recent counts are remembered. */
export async function loadCounter(): Promise<CountTokens> {
  const count = await loadTokenCounter();
  const known = new Map<string, number>();
  return (text) => {
    const tokens = known.get(text) ?? count(text);
    if (known.size >= MAX_REMEMBERED_TEXTS) known.clear();
    known.set(text, tokens);
    return tokens;
  };
}

function messageTokens(message: Message, count: CountTokens): number {
  const calls = message.role === "assistant" ? message.calls : [];
  return count(message.text) + sum(calls.map((call) => count(call.name + call.arguments)));
}

function estimateUsage(
  { system = "", tools = [], messages }: ModelRequest,
  reply: Message,
  count: CountTokens,
): Usage {
  return {
    inputTokens:
      count(system) + count(modelView(tools)) + sum(messages.map((one) => messageTokens(one, count))),
    outputTokens: messageTokens(reply, count),
  };
}

/** Fills in the usage of replies that came without it, and tells `onEstimate` of each. */
export function withUsage(model: Model, count: CountTokens, onEstimate: () => void): Model {
  return {
    name: model.name,
    async complete(request) {
      const reply = await model.complete(request);
      if (reply.usage) return reply;
      onEstimate();
      return { ...reply, usage: estimateUsage(request, { role: "assistant", ...reply }, count) };
    },
  };
}

type Probe = { model: Model; signal?: AbortSignal };

async function billedTokens(
  { tools, instructions }: Surface,
  { model, signal }: Probe,
): Promise<number | undefined> {
  try {
    const messages: Message[] = [{ role: "user", text: "Say OK." }];
    return (await model.complete({ system: instructions || undefined, tools, messages, signal })).usage
      ?.inputTokens;
  } catch (error) {
    // A catalog that is too large for the model is a finding, and the other variant may still fit.
    if (error instanceof ModelError && error.code === "MODEL_REJECTED") return undefined;
    throw error;
  }
}

/** With a model, the tokens are what its server bills for one probe request. Otherwise they are an estimate. */
export async function measureSurface(
  surface: Surface,
  count: CountTokens,
  probe?: Probe,
): Promise<VariantReport["surface"]> {
  const catalog = modelView(surface.tools);
  const billed = probe && (await billedTokens(surface, probe));
  return {
    tokens: billed ?? count(catalog) + count(surface.instructions),
    bytes_: Buffer.byteLength(catalog + surface.instructions),
    exact: billed !== undefined,
  };
}
