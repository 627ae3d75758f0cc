// Loaded into the proxy under test: reports what is still in use after a full collection.
process.on("message", () => {
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send({ live: heapUsed + external, rss });
});
process.channel?.unref();
