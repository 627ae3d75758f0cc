export { InputError } from "./base/errors.js";
export type { Assumption, Evidence } from "./base/evidence.js";
export { checkPremises } from "./premises/check-premises.js";
export { loadProfile, type Profile } from "./proxy/profile.js";
