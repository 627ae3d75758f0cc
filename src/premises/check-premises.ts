import { inferRules } from "./infer-rules.js";
import { isTripDate, judge, sourcesOf } from "./judge-call.js";
import type { Sources } from "./questions.js";
import { findConflicts, standsWithoutTrip } from "./request/conflicts.js";
import type {
  Assessment,
  Conflict,
  GateContext,
  PlannedCall,
  Slot,
  ToolDefinition,
  Verdict,
} from "./types.js";
import { wishOf } from "./vocabulary.js";

export type PremisesInput = GateContext & {
  userRequest: string;
  calls?: readonly PlannedCall[];
  /** The server's tools/list, which supplies defaults and enums. */
  tools?: readonly ToolDefinition[];
};

const NEXT_STEPS: Record<Verdict, string> = {
  ask_user_first: "Put each `ask` to the user before you search, and do not choose for them.",
  resolve_with_tool: "Call the tool in `resolvable_by` first, and take the value from its result.",
  drop_invented_filters: "Remove the listed arguments and make the calls; there is nothing to ask the user.",
  proceed: "Make the calls.",
};

function verdictOf(conflicts: Conflict[], slots: Slot[]): Verdict {
  if (conflicts.length > 0 || slots.some(({ resolution }) => resolution === "ask_user"))
    return "ask_user_first";
  if (slots.some(({ resolution }) => resolution === "call_tool")) return "resolve_with_tool";
  return slots.length > 0 ? "drop_invented_filters" : "proceed";
}

/** With no call to tell which argument a conflict concerns, it is named after the role that its words suggest. */
function conflictsOfRequest({ request, rules }: Sources, tools: readonly ToolDefinition[]): Conflict[] {
  const isLodging = wishOf(["hotel", "apartments", "hostel", "guesthouse"]).words.in(request.wording().text);
  const [start, end] = isLodging ? ["check_in", "check_out"] : ["departure_date", "return_date"];
  const plansTrips = [...Object.values(rules?.tools ?? {}), ...tools.map(inferRules)].some((tool) =>
    Object.values(tool.arguments).some(isTripDate),
  );
  return findConflicts(request.wording(), request.dates(), isLodging)
    .filter((conflict) => plansTrips || standsWithoutTrip(conflict, request.today))
    .map(({ side, said, actual, ask }) => ({ field: side === "start" ? start : end, said, actual, ask }));
}

/** A dry run of the gate: what would stop these calls, and what to do about it. */
export function checkPremises({
  userRequest,
  calls = [],
  tools = [],
  ...context
}: PremisesInput): Assessment {
  const sources = sourcesOf(userRequest, context);
  const judged = calls.map((call) => {
    const definition = tools.find(({ name }) => name === call.tool);
    return { tool: call.tool, ...judge(call, definition, sources, true) };
  });
  const isDated = judged.some((judgement) => judgement.isDated);
  const found = isDated ? judged.flatMap(({ conflicts }) => conflicts) : conflictsOfRequest(sources, tools);
  const conflicts = [
    ...new Map(found.map((conflict) => [`${conflict.field} ${conflict.said}`, conflict])).values(),
  ];
  const slots = judged.flatMap(({ tool, slots, ruled }) =>
    slots.map((slot) => ({ ...slot, tool, enforced: ruled })),
  );
  const verdict = verdictOf(conflicts, slots);
  const assumptions = judged.flatMap((judgement) => judgement.assumptions);
  return { verdict, conflicts, blocking_slots: slots, next_step: NEXT_STEPS[verdict], assumptions };
}
