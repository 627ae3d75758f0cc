// The conformance suite imports globSync from "fs", which Node 20 lacks. Server runs never call it.
import fs from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

const SHIM = `export * from "node:fs";
export { default } from "node:fs";
export function globSync() { throw new Error("globSync needs Node 22."); }`;

export function resolve(specifier, context, next) {
  const isAsked = specifier === "fs" && context.parentURL?.includes("/@modelcontextprotocol/conformance/");
  return isAsked
    ? { url: `data:text/javascript,${encodeURIComponent(SHIM)}`, shortCircuit: true }
    : next(specifier, context);
}

if (isMainThread && !fs.globSync) register(import.meta.url);
