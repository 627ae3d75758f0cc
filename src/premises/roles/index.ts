import type { Role } from "../rules.js";
import { date } from "./any-date.js";
import { code } from "./codes.js";
import { dateRoles } from "./dates.js";
import { gradeRoles } from "./grades.js";
import { name } from "./names.js";
import { number } from "./numbers.js";
import { partyRoles } from "./party.js";
import { priceRoles } from "./prices.js";
import { reference } from "./references.js";
import type { RoleCheck } from "./role.js";
import { timeRoles } from "./times.js";
import { wishRoles } from "./wishes.js";

export const ROLE_CHECKS: Record<Role, RoleCheck> = {
  ...dateRoles,
  ...timeRoles,
  ...partyRoles,
  ...priceRoles,
  ...gradeRoles,
  ...wishRoles,
  date,
  number,
  name,
  code,
  reference,
};
