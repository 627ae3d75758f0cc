import { afterEach, expect, it, vi } from "vitest";
import { createRedactor } from "./secrets.js";

afterEach(() => vi.unstubAllEnvs());

it("blanks a command's credentials wherever they are echoed, and leaves other values", () => {
  vi.stubEnv("ACME_PAT", "pat-0123456");
  vi.stubEnv("DATABASE_URL", "postgres://ann:db-password@db/shop");
  vi.stubEnv("ACME_REGION", "europe-west");
  const redact = createRedactor({ command: "server", args: ["--api-key", 'flag"secret'] });
  const echoed = {
    text: JSON.stringify(["pat-0123456", 'flag"secret', "ann:db-password@db", "europe-west"]),
  };
  expect(JSON.parse(redact(echoed).text)).toEqual([
    "[redacted]",
    "[redacted]",
    "ann:[redacted]@db",
    "europe-west",
  ]);
});
