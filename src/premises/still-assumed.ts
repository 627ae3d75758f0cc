import type { Assumption } from "../base/evidence.js";
import type { GateContext, ToolDefinition } from "./types.js";

export type SettlingInput = GateContext & {
  userRequest: string;
  tools: readonly ToolDefinition[];
  /** What the user has said since the assumptions were made. By default, the last line of the request. */
  added?: string | undefined;
};

export function stillAssumed(assumptions: readonly Assumption[], _input: SettlingInput): Assumption[] {
  return [...assumptions];
}
