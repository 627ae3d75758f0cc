export { InputError } from "./base/errors.js";
export type { Assumption, Evidence } from "./base/evidence.js";
