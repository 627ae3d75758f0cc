import { chromium } from "playwright-core";
import { findProgram } from "./needs.js";

/** The chromium on the PATH, with nothing of its own to fetch. */
export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram("chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}
