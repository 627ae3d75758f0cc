import { EventEmitter, once } from "node:events";
import { Thread } from "./thread.js";

export type Pool = {
  /** Lends a thread for the length of `work`, waiting while all are out. */
  withThread<T>(work: (thread: Thread) => Promise<T>, signal?: AbortSignal): Promise<T>;
  close(): void;
};

/** One thread is kept between questions, with its code compiled and the city in place. */
export function createPool(size: number): Pool {
  const events = new EventEmitter().setMaxListeners(0);
  const busy = new Set<Thread>();
  const idle: Thread[] = [];
  return {
    async withThread(work, signal) {
      while (busy.size >= size) await once(events, "returned", { signal });
      const kept = idle.pop();
      const thread = kept?.alive ? kept : new Thread();
      busy.add(thread);
      try {
        return await work(thread);
      } finally {
        busy.delete(thread);
        idle.pop()?.stop();
        idle.push(thread);
        events.emit("returned");
      }
    },
    close() {
      for (const thread of [...busy, ...idle]) thread.stop();
    },
  };
}
