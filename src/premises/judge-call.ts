import type { GateContext, Judgement, PlannedCall, ToolDefinition } from "./types.js";

export type CallInput = GateContext & {
  /** The user's messages joined by newlines, or undefined when they are not known. */
  userRequest: string | undefined;
  call: PlannedCall;
  tool: ToolDefinition | undefined;
};

export function judgeCall(_input: CallInput): Judgement {
  return { conflicts: [], slots: [], assumptions: [], ruled: false };
}
