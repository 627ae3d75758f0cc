/**
 * Does the work for each item, `concurrency` at a time. The first failure, or `outer`, aborts the signal that
 * the work is given and starts no more. Resolves with that reason once nothing is under way.
 */
export async function workThrough<T>(
  items: T[],
  { concurrency, signal: outer }: { concurrency: number; signal?: AbortSignal },
  work: (item: T, signal: AbortSignal, index: number) => Promise<void>,
): Promise<unknown> {
  const stopper = new AbortController();
  const signal = AbortSignal.any(outer ? [stopper.signal, outer] : [stopper.signal]);
  const waiting = items.entries();
  const worker = async (): Promise<void> => {
    for (const [index, item] of waiting) {
      if (signal.aborted) return;
      // A signal for each item keeps the listeners of many from piling up on one.
      await work(item, AbortSignal.any([signal]), index);
    }
  };
  await Promise.all(
    Array.from({ length: concurrency }, () => worker().catch((error) => stopper.abort(error))),
  );
  return signal.reason;
}
