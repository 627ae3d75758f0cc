import { VERSION } from "../base/package.js";

/** `legacy` is every revision up to 2025-11-25; `modern` is 2026-07-28. */
export type Era = "legacy" | "modern";

export const MODERN_REVISION = "2026-07-28";

/** What Plumbline calls itself, as a client and as a server. */
export const OWN_INFO = { name: "plumbline", version: VERSION };
