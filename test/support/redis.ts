import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { onTestFinished } from "vitest";

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A Redis of this test's own, on loopback, that saves nothing. */
export async function startRedis(wantedPort = 0) {
  const port = wantedPort || (await freePort());
  const child = spawn("redis-server", ["--bind", "127.0.0.1", "--port", String(port), "--save", ""]);
  const exited = once(child, "exit");
  const stop = () => child.kill("SIGKILL") && exited;
  onTestFinished(stop);
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (chunk) => chunk.includes("Ready to accept") && resolve());
    exited.then(() => reject(new Error("redis-server did not start.")));
  });
  return { url: `redis://127.0.0.1:${port}`, port, child, stop };
}
