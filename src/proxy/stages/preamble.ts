import type { Assumption } from "../../base/evidence.js";
import { brief, withNote } from "./results.js";
import type { Stage } from "./stage.js";

function describe({ field, value, rationale }: Assumption): string {
  return `${field} ${value === null ? "was left out" : `= ${brief(value)}`} (${rationale})`;
}

/** Reminds the agent, with every result, of what its answer must own up to. */
export const addPreamble: Stage = async (call, next) => {
  const result = await next(call);
  const disclosures = await call.conversation.disclosures();
  if (disclosures.length === 0 || call.journal.status !== undefined) return result;
  const preamble = `Attention: this answer rests on assumptions that the user has not confirmed: ${disclosures.map(describe).join("; ")}.`;
  call.journal.interventions.push({ kind: "preamble", detail: preamble });
  return withNote(result, "_answer_preamble", preamble);
};
