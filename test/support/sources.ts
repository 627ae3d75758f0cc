import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readSources } from "../../src/lint/readers/source.js";
import { findSourceFiles } from "../../src/lint/readers/source-files.js";
import { tempDir } from "./cli.js";

/** A temporary folder that holds these files. An object is written as JSON. */
export function writeProject(files) {
  const folder = tempDir();
  for (const [name, content] of Object.entries(files)) {
    const isText = typeof content === "string" || Buffer.isBuffer(content);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isText ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** What the linter's source readers make of these files. */
export async function readProject(files) {
  return readSources(await findSourceFiles(writeProject(files), () => false));
}
