import { jsonOf } from "./mcp.js";

/** Calls tools as a good agent does, passing back the handle that assess_request gives a modern client. */
export function converse(client) {
  const held = {};
  const call = (name, args = {}) => client.callTool({ name, arguments: { ...held, ...args } });
  return {
    call,
    check: (answer) => call("check_groundedness", { answer_text: answer }),
    async assess(request, more = {}) {
      const assessment = jsonOf(await call("assess_request", { user_request: request, ...more }));
      if (assessment.conversation_id) held.conversation_id = assessment.conversation_id;
      return assessment;
    },
  };
}
