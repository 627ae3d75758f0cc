import type { Stage } from "./stage.js";

/**
 * Hosts run read-only tools in parallel, so a search can arrive beside the assess_request that allows it.
 * A call waits for any such request of its conversation that came before it.
 */
export function requestFirst(): Stage {
  const assessing = new Map<string, Promise<unknown>>();

  return (call, next) => {
    const { key } = call.conversation;
    if (key === undefined) return next(call);
    const afterRequest = assessing.get(key)?.then(() => {
      call.conversation.refresh();
      return next(call);
    });
    const result = afterRequest ?? next(call);
    if (call.name === call.catalog.names.assess) {
      const done = Promise.allSettled([result]).then(() => {
        if (assessing.get(key) === done) assessing.delete(key);
      });
      assessing.set(key, done);
    }
    return result;
  };
}
