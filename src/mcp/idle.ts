// Sessions, conversations and upstream connections live and die by the same clock.

export const DEFAULT_MAX_KEPT = 2000;
export const DEFAULT_IDLE_MS = 3_600_000;

/** At the limit, one this idle gives way to a new one. */
export const EVICTABLE_AFTER_MS = 60_000;

const SWEEP_MS = 60_000;

/** Runs `expire` now and then, without keeping the process alive. */
export function startSweeping(expire: () => void): NodeJS.Timeout {
  return setInterval(expire, SWEEP_MS).unref();
}
