import type { Assessment, GateContext, PlannedCall, ToolDefinition } from "./types.js";

export type PremisesInput = GateContext & {
  userRequest: string;
  calls: readonly PlannedCall[];
  tools: readonly ToolDefinition[];
};

export function checkPremises(_input: PremisesInput): Assessment {
  return { verdict: "proceed", conflicts: [], blocking_slots: [], next_step: "", assumptions: [] };
}
