export { InputError } from "./base/errors.js";
export type { Assumption, Evidence } from "./base/evidence.js";
export { type AnswerInput, checkAnswer } from "./grounding/check-answer.js";
export type { AnswerReport, Claim, ClaimKind, ClaimStatus, Source } from "./grounding/report.js";
export { checkPremises } from "./premises/check-premises.js";
export type { Assessment, Conflict, Slot, Verdict } from "./premises/types.js";
export { loadProfile, type Profile } from "./proxy/profile.js";
