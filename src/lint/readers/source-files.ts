import { readdir } from "node:fs/promises";
import { extname, join } from "node:path";
import { fileError } from "../../base/files.js";

export type SourceLanguage = "python" | "typescript";

const SKIPPED_FOLDER =
  /^(?:\..*|node_modules|venv|env|site-packages|__pycache__|dist|build|coverage|tests?|__tests__)$/;
const SKIPPED_FILE = /\.(?:test|spec|d|min)\.\w+$|^test_.*\.py$|_test\.py$|^conftest\.py$/;

export function languageOfFile(file: string): SourceLanguage | undefined {
  const extension = extname(file).toLowerCase();
  if (extension === ".py") return "python";
  return /^\.(?:[cm]?[jt]s|[jt]sx)$/.test(extension) ? "typescript" : undefined;
}

/** The source files under a folder, less dependencies, build output and tests. Links to folders are not followed. */
export async function findSourceFiles(
  folder: string,
  isExcluded: (path: string) => boolean,
): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw fileError("read", folder, error);
  });
  const files: string[] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (isExcluded(path)) continue;
    if (entry.isDirectory()) {
      if (!SKIPPED_FOLDER.test(entry.name)) files.push(...(await findSourceFiles(path, isExcluded)));
    } else if (languageOfFile(path) && !SKIPPED_FILE.test(entry.name)) files.push(path);
  }
  return files;
}
