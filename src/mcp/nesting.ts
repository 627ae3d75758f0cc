/** Deeper messages are refused, since recursive code downstream would overflow its stack on them. */
export const MAX_NESTING = 64;

export const TOO_DEEP = `The message is nested more than ${MAX_NESTING} levels deep.`;

export function isTooDeep(value: unknown, room = MAX_NESTING): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}
