import { z } from "zod";
import { validate } from "../../base/documents.js";
import type { Evidence } from "../../base/evidence.js";
import { isObject, tryParseJson } from "../../base/json.js";
import { StoreError } from "../conversations/store.js";
import type { Profile } from "../profile.js";
import { jsonResult, textResult } from "./results.js";
import { type Call, type Handler, OWN_STATUSES } from "./stage.js";

const inputSchema = z.object({
  answer_text: z.string().regex(/\S/, "give the draft of your answer"),
  tool_result_json: z.array(z.string()).nullish(),
});

function supplied(text: string): Evidence {
  const data = tryParseJson(text);
  const isError = isObject(data) && OWN_STATUSES.some((status) => status === data.status);
  return { tool: "tool_result_json", text, isError };
}

function whyNoEvidence({ conversation, catalog }: Call, lost: number): string {
  if (lost > 0)
    return "the proxy could not keep the tool results of this conversation. Repeat the calls, with smaller pages.";
  if (conversation.key !== undefined) return "no tool has returned a successful result in this conversation.";
  return `this call names no conversation. Pass the conversation_id from ${catalog.names.assess} to every call.`;
}

/** check_groundedness: the answer check, on what this conversation's tools returned. */
export function checkTool(profile: Profile | undefined): Handler {
  async function check(call: Call): ReturnType<Handler> {
    const { conversation, journal, today } = call;
    const { answer_text: answer, tool_result_json: more } = validate(inputSchema, call.arguments, call.name);
    const { kept, lost } = await conversation.evidence();
    const { checkAnswer } = await import("../../grounding/check-answer.js");
    const report = checkAnswer({
      answer,
      evidence: [...kept, ...(more ?? []).map(supplied)],
      userRequest: await conversation.userRequest(),
      assumptions: await conversation.disclosures(),
      profile,
      today,
    });
    journal.events.push({
      event: "answer",
      text: answer,
      groundedness: report,
      evidence: kept.map(({ callId }) => callId),
    });

    if (report.cannot_verify) return textResult(`Cannot verify: ${whyNoEvidence(call, lost)}`, true);
    const gap = `Cannot verify values from ${lost} earlier result(s) that the proxy could not keep. Repeat those calls.`;
    return jsonResult(
      lost > 0 && !report.ok ? { ...report, note: gap } : report,
      report.assumption_disclosed === false,
    );
  }

  return (call) =>
    check(call).catch((error: unknown) => {
      if (!(error instanceof StoreError)) throw error;
      return textResult(
        `Cannot verify the answer. ${error.message} Tell the user that its values are unchecked.`,
        true,
      );
    });
}
