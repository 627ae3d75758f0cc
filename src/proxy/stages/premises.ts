// The gate's engine behind one import, so that its language tables can load after start-up.
export { checkPremises } from "../../premises/check-premises.js";
export { clarificationRequired } from "../../premises/clarification.js";
export { judgeCall } from "../../premises/judge-call.js";
export { stillAssumed } from "../../premises/still-assumed.js";
