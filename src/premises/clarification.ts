import type { Conflict, Judgement, Slot } from "./types.js";

export type Clarification = {
  status: "clarification_required";
  tool: string;
  reason: string;
  conflicts: Conflict[];
  blocking_slots: Slot[];
  resolve_one_of: string[];
};

const UNSOURCED =
  "The call was not sent: it rests on values that neither the user nor an earlier result gave.";
const CONFLICTED =
  "The call was not sent: the request contradicts itself or the calendar. Ask the user which is meant.";

/** What the agent gets in place of data. */
export function clarificationRequired(
  tool: string,
  { conflicts, slots }: Pick<Judgement, "conflicts" | "slots">,
): Clarification {
  return {
    status: "clarification_required",
    tool,
    reason: conflicts.length > 0 ? CONFLICTED : UNSOURCED,
    conflicts,
    blocking_slots: slots,
    resolve_one_of: [
      "Follow `do` in each slot.",
      "Put each `ask` to the user, then pass the reply to assess_request.",
      "Call a tool in `resolvable_by` and take the value from its result.",
      'Repeat the call with "_assume": {"<field>": "<why>"}, and open your answer with that assumption.',
      'If the user did say it, repeat the call with "_sources": {"<field>": "user"}.',
    ],
  };
}
