import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Only what a process needs, so that a developer's own keys and settings never reach a test. */
export const cleanEnv = (extra = {}) => ({ PATH: process.env.PATH, HOME: process.env.HOME, ...extra });

/** Runs the built command to its end. */
export function plumbline(args, { cwd = tmpdir(), env = {}, input = "" } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: cleanEnv(env) });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      output[stream] += chunk;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, ...output }));
  });
}

/** A folder that is removed when the current test ends. */
export function tempDir() {
  const folder = mkdtempSync(join(tmpdir(), "plumbline-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
