import type { Role } from "../rules.js";
import { amountRoles } from "./amounts.js";
import { dateRoles } from "./dates.js";
import { nameRoles } from "./names.js";
import { partyRoles } from "./party.js";
import type { RoleCheck } from "./role.js";
import { timeRoles } from "./times.js";
import { wishRoles } from "./wishes.js";

export const ROLE_CHECKS: Record<Role, RoleCheck> = {
  ...dateRoles,
  ...timeRoles,
  ...partyRoles,
  ...amountRoles,
  ...wishRoles,
  ...nameRoles,
};
