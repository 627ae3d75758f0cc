import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { errnoOf, InputError, messageOf } from "../../base/errors.js";

const CAUSES: Record<string, string> = {
  EADDRINUSE: "the port is in use. Choose another with --port",
  EACCES: "this user may not open that port. Choose another with --port",
  EADDRNOTAVAIL: "this machine has no such address. Check --host",
  ENOTFOUND: "the host name was not found. Check --host",
  EAI_AGAIN: "the host name was not found. Check --host",
};

/** Starts listening and gives the origin, with the port that was really taken. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  const name = isIPv6(host) ? `[${host}]` : host;
  try {
    await once(server.listen({ host, port, backlog: 2048 }), "listening");
  } catch (error) {
    throw new InputError(
      `Cannot listen on ${name}:${port}: ${CAUSES[errnoOf(error) ?? ""] ?? messageOf(error)}.`,
    );
  }
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}
