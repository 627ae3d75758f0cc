import { expect, it, vi } from "vitest";
import { silentLog } from "../base/log.js";
import { createCatalogCache } from "./served-catalog.js";

it("a catalog that cannot be compacted is served in full, with a warning", () => {
  let inputSchema = { type: "object" };
  for (let level = 0; level < 20_000; level++) inputSchema = { type: "object", not: inputSchema };
  const tool = { name: "deep", inputSchema };
  const log = { ...silentLog, warn: vi.fn() };
  const listing = { digest: "one", greeting: {}, result: { tools: [tool] } };

  const [first, ...own] = createCatalogCache({ mode: "compact" }, log)(listing).tools("legacy");
  expect(first).toBe(tool);
  expect(own.map(({ name }) => name)).toEqual(["assess_request", "check_groundedness"]);
  expect(log.warn).toHaveBeenCalledOnce();
});
