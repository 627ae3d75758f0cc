// The fixture's tools that ask the client something. Their names and keys are set by the suite.
import { randomUUID } from "node:crypto";
import { CLIENT_CAPABILITIES_META_KEY, inputRequired, ProtocolError } from "@modelcontextprotocol/server";

export const text = (value) => ({ content: [{ type: "text", text: value }] });

export const form = (message, properties, required = Object.keys(properties)) => ({
  method: "elicitation/create",
  params: { message, requestedSchema: { type: "object", properties, required } },
});

const sample = (prompt) => ({
  method: "sampling/createMessage",
  params: { messages: [{ role: "user", content: { type: "text", text: prompt } }], maxTokens: 100 },
});

const STRING = { type: "string" };
const ROOTS = { method: "roots/list", params: {} };
const NAME = form("What is your name?", { name: STRING });
const CONFIRM = form("Please confirm", { ok: { type: "boolean" } });
const SEALED_STATE = randomUUID();

/** Asks until every question has an answer, then reports the answers. */
function asking(questionsFor, requestState) {
  return (args, request) => {
    const inputRequests = typeof questionsFor === "function" ? questionsFor(args, request) : questionsFor;
    const state = request.requestState();
    if (state !== undefined && state !== requestState)
      throw new ProtocolError(-32602, "Invalid requestState");
    const answers = request.inputResponses ?? {};
    if (!Object.keys(inputRequests).every((key) => key in answers))
      return inputRequired({ inputRequests, requestState });
    return text(`${state ? "state-ok " : ""}Answered: ${JSON.stringify(answers)}`);
  };
}

const titled = (...names) => names.map((name) => ({ const: name, title: name.toUpperCase() }));

export const QUESTION_TOOLS = {
  test_sampling: asking(({ prompt }) => ({ reply: sample(prompt) })),
  test_elicitation: asking(({ message }) => ({ reply: form(message, { username: STRING, email: STRING }) })),
  test_elicitation_sep1034_defaults: asking({
    reply: form(
      "Check these",
      {
        name: { type: "string", default: "John Doe" },
        age: { type: "integer", default: 30 },
        score: { type: "number", default: 95.5 },
        status: { type: "string", enum: ["active", "inactive", "pending"], default: "active" },
        verified: { type: "boolean", default: true },
      },
      [],
    ),
  }),
  test_elicitation_sep1330_enums: asking({
    reply: form(
      "Choose",
      {
        untitledSingle: { type: "string", enum: ["option1", "option2", "option3"] },
        titledSingle: { type: "string", oneOf: titled("value1", "value2", "value3") },
        legacyEnum: { type: "string", enum: ["opt1", "opt2", "opt3"], enumNames: ["One", "Two", "Three"] },
        untitledMulti: { type: "array", items: { type: "string", enum: ["option1", "option2", "option3"] } },
        titledMulti: { type: "array", items: { anyOf: titled("value1", "value2", "value3") } },
      },
      [],
    ),
  }),
  test_missing_capability: asking({ reply: sample("Hello") }),
  test_streaming_elicitation: asking({ user_name: NAME }),
  test_input_required_result_elicitation: asking({ user_name: NAME }),
  test_input_required_result_sampling: asking({ capital_question: sample("What is the capital of France?") }),
  test_input_required_result_list_roots: asking({ client_roots: ROOTS }),
  test_input_required_result_request_state: asking({ confirm: CONFIRM }, SEALED_STATE),
  test_input_required_result_tampered_state: asking({ confirm: CONFIRM }, SEALED_STATE),
  test_input_required_result_multiple_inputs: asking(
    { user_name: NAME, greeting: sample("Greet me"), client_roots: ROOTS },
    SEALED_STATE,
  ),
  test_input_required_result_capabilities: asking((_args, { envelope }) => {
    const able = envelope[CLIENT_CAPABILITIES_META_KEY];
    return {
      ...(able.elicitation && { user_name: NAME }),
      ...(able.sampling && { greeting: sample("Greet me") }),
    };
  }),
  test_input_required_result_multi_round(_args, request) {
    const state = request.requestState();
    if (state === "round-2") return text("Both steps are done.");
    return state === "round-1"
      ? inputRequired({
          inputRequests: { step2: form("Your colour?", { color: STRING }) },
          requestState: "round-2",
        })
      : inputRequired({ inputRequests: { step1: NAME }, requestState: "round-1" });
  },
};
