import { ROLE_CHECKS } from "./roles/index.js";
import { itemsOf, type Question } from "./roles/role.js";
import type { Resolution, Slot } from "./types.js";

const LONGEST_VALUE = 200;

/** A value as slots and assumptions show it. */
export function written(value: unknown): string | null {
  if (value === undefined || value === null) return null;
  const items = itemsOf(value).map((item) =>
    typeof item === "object" ? JSON.stringify(item) : String(item),
  );
  const text = items.join(", ").toLowerCase();
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function resolutionOf({ rule, value }: Question, helpers: string[]): Resolution {
  const usual =
    rule.resolution ?? (rule.needed || value === undefined ? "ask_user" : ROLE_CHECKS[rule.role].resolution);
  return usual === "call_tool" && helpers.length === 0 ? "ask_user" : usual;
}

function instruction(question: Question, resolution: Resolution, helpers: string[]): string {
  const { field, value, rule } = question;
  if (resolution === "call_tool")
    return `Call ${helpers.join(" or ")} and copy \`${field}\` from its result unchanged.`;
  const isOther =
    value !== undefined &&
    !["flag", "choice", "name"].includes(rule.role) &&
    ROLE_CHECKS[rule.role].isSpokenOf(question);
  const basis = rule.per ? ` This tool counts it per ${rule.per}.` : "";
  const hint = isOther ? ` If the user gave another value, send that one.${basis}` : "";
  return resolution === "drop_filter"
    ? `Repeat the call without \`${field}\`: omit the key, do not blank it. Do not ask the user.${hint}`
    : `Ask the user, then repeat the call with their answer in \`${field}\`.${hint}`;
}

export function slotFor(question: Question): Slot {
  const { field, rule, tool } = question;
  const role = ROLE_CHECKS[rule.role];
  const value = written(question.value);
  // The tool that was just stopped cannot be the way out.
  const helpers =
    rule.role === "reference" || rule.resolution === "call_tool"
      ? (rule.from ?? []).filter((name) => name !== tool)
      : [];
  const resolution = resolutionOf(question, helpers);
  return {
    field,
    status: "unavailable",
    value,
    why: rule.why ?? role.why,
    ask:
      rule.ask ??
      role.ask.replace(
        /\{(field|value)\}/g,
        (_all, name) => (name === "value" && value) || field.replaceAll("_", " "),
      ),
    resolvable_by: resolution === "call_tool" ? helpers : [],
    resolution,
    do: instruction(question, resolution, helpers),
  };
}
