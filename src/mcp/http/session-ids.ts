import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";

/** Session ids that any replica can check alone: 128 random bits, signed together with the caller. */
export function createSessionIds(secret: string): {
  issue(caller: string): string;
  isValid(id: string, caller: string): boolean;
} {
  const signed = (random: string, caller: string): string =>
    `${random}.${createHmac("sha256", secret).update(`${caller}.${random}`).digest("base64url").slice(0, 22)}`;
  return {
    issue: (caller) => signed(randomBytes(16).toString("base64url"), caller),
    isValid(id, caller) {
      const [offered, expected] = [Buffer.from(id), Buffer.from(signed(id.slice(0, 22), caller))];
      return offered.length === expected.length && timingSafeEqual(offered, expected);
    },
  };
}
