// The rules of the two OpenAI APIs, as a server applies them. Each check throws what the 400 says.
import { z } from "zod";

const effort = z.enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"]);
const toolChoice = z.enum(["auto", "required", "none"]).optional();
const temperature = z.number().min(0).max(2).optional();
const name = z.string().regex(/^[a-zA-Z0-9_-]{1,64}$/);
const jsonText = z.string().refine((text) => {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}, "is not JSON");
const functionFields = {
  name,
  description: z.string().optional(),
  parameters: z.looseObject({ type: z.literal("object"), properties: z.looseObject({}) }),
};

const chatRequest = z.strictObject({
  model: z.string().min(1),
  messages: z
    .array(
      z.discriminatedUnion("role", [
        z.strictObject({ role: z.enum(["system", "developer", "user"]), content: z.string() }),
        z.strictObject({ role: z.literal("tool"), tool_call_id: z.string(), content: z.string() }),
        z.strictObject({
          role: z.literal("assistant"),
          content: z.string().nullable(),
          reasoning_content: z.string().optional(),
          tool_calls: z
            .array(
              z.strictObject({
                id: z.string().min(1),
                type: z.literal("function"),
                function: z.strictObject({ name, arguments: jsonText }),
              }),
            )
            .min(1)
            .optional(),
        }),
      ]),
    )
    .min(1),
  tools: z
    .array(z.strictObject({ type: z.literal("function"), function: z.strictObject(functionFields) }))
    .min(1)
    .max(128)
    .optional(),
  tool_choice: toolChoice,
  reasoning_effort: effort.optional(),
  max_completion_tokens: z.int().positive().optional(),
  temperature,
});

const stored = { id: z.string().optional(), status: z.string().optional() };

const responsesRequest = z.strictObject({
  model: z.string().min(1),
  instructions: z.string().optional(),
  input: z
    .array(
      z.union([
        z.strictObject({ role: z.enum(["user", "assistant"]), content: z.string() }),
        z.strictObject({
          type: z.literal("message"),
          role: z.literal("assistant"),
          content: z.array(z.any()),
          ...stored,
        }),
        z.strictObject({
          type: z.literal("reasoning"),
          id: z.string(),
          summary: z.array(z.any()),
          encrypted_content: z.string(),
        }),
        z.strictObject({
          type: z.literal("function_call"),
          call_id: z.string().min(1),
          name,
          arguments: jsonText,
          ...stored,
        }),
        z.strictObject({ type: z.literal("function_call_output"), call_id: z.string(), output: z.string() }),
      ]),
    )
    .min(1),
  // Left out, `strict` is true, which only closed schemas with every field required can pass.
  tools: z
    .array(z.strictObject({ type: z.literal("function"), ...functionFields, strict: z.literal(false) }))
    .optional(),
  tool_choice: toolChoice,
  reasoning: z.strictObject({ effort }).optional(),
  max_output_tokens: z.int().min(16).optional(),
  temperature,
});

function demand(holds, problem) {
  if (!holds) throw new Error(problem);
}

function parse(schema, body) {
  const { error } = schema.safeParse(body);
  demand(!error, error && z.prettifyError(error));
  demand(body.tools || !body.tool_choice, "tool_choice is only allowed when tools are specified");
}

export function checkChat(body) {
  parse(chatRequest, body);
  let open = new Set();
  for (const message of body.messages) {
    if (message.role === "tool") {
      demand(open.delete(message.tool_call_id), `${message.tool_call_id} answers no call`);
      continue;
    }
    demand(open.size === 0, `no tool message answers ${[...open]}`);
    demand(
      message.content !== null || message.tool_calls,
      "an assistant message needs content or tool_calls",
    );
    open = new Set(message.tool_calls?.map((call) => call.id));
  }
  demand(open.size === 0, `no tool message answers ${[...open]}`);
}

/** `reasoningOf` maps each item that the server issued to the reasoning item that came before it. */
export function checkResponses(body, reasoningOf) {
  parse(responsesRequest, body);
  const open = new Set();
  const seen = new Set();
  body.input.forEach((item, index) => {
    seen.add(item.id);
    if (item.type === "function_call") open.add(item.call_id);
    if (item.type === "function_call_output")
      demand(open.delete(item.call_id), `${item.call_id} answers no call`);
    if (item.type === "reasoning")
      demand(
        reasoningOf.get(body.input[index + 1]?.id) === item.id,
        `${item.id} lacks its required following item`,
      );
    if (reasoningOf.has(item.id))
      demand(seen.has(reasoningOf.get(item.id)), `${item.id} lacks its required reasoning item`);
  });
  demand(open.size === 0, `no tool output found for ${[...open]}`);
}
