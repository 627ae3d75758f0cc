// Compiles src/ to dist/ file by file, then runs each step in scripts/steps/. Types are left to tsc.
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const sources = readdirSync("src", { recursive: true })
  .map((file) => join("src", file))
  .filter((file) => /(?<!\.test|\.d)\.ts$/.test(file) && !file.startsWith(join("src", "viewer", "page")));

rmSync("dist", { recursive: true, force: true });
// For a "node20" target, esbuild turns each /\p{L}/u into a constructor call, which is slow in the readers' loops.
await build({ entryPoints: sources, outbase: "src", outdir: "dist", format: "esm", target: "es2023" });
chmodSync("dist/cli/main.js", 0o755);

for (const step of readdirSync("scripts/steps").filter((name) => name.endsWith(".js"))) {
  await import(`./steps/${step}`);
}
