/** Bad usage, settings or input. The command line prints the message alone and exits with 2. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The system's error code, such as ENOENT, looked for along the chain of causes. */
export function errnoOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && typeof error.code === "string" && /^E[A-Z_]+$/.test(error.code)
    ? error.code
    : errnoOf(error.cause);
}
