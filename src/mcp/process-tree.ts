import { spawnSync } from "node:child_process";

export const ON_WINDOWS = process.platform === "win32";

export const STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"] as const;

/** `sh -c` and `npx` put the real server below the child, so the whole process group is signalled. */
export function signalTree(pid: number, signal: NodeJS.Signals): void {
  try {
    if (ON_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, signal);
  } catch {
    // The group has already ended.
  }
}

const running = new Set<number>();

function killAll(): void {
  for (const pid of running) signalTree(pid, "SIGKILL");
}

/** A group of its own gets no Ctrl-C from the terminal, and dying of a signal skips the "exit" event. */
function onStopSignal(signal: NodeJS.Signals): void {
  // Whoever else listens will shut down in good order.
  if (process.listenerCount(signal) > 1) return;
  killAll();
  process.off(signal, onStopSignal).kill(process.pid, signal);
}

/** Kills the child's tree when this process ends, until the returned function is called. */
export function endWithThisProcess(pid: number): () => void {
  if (running.size === 0) {
    process.on("exit", killAll);
    // In front, so that a `once` listener still counts when ours runs.
    for (const signal of STOP_SIGNALS) process.prependListener(signal, onStopSignal);
  }
  running.add(pid);
  return () => {
    running.delete(pid);
    if (running.size > 0) return;
    process.off("exit", killAll);
    for (const signal of STOP_SIGNALS) process.off(signal, onStopSignal);
  };
}
