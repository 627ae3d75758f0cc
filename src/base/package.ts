import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A file that ships with the package. Works from src/ and dist/ alike, which are equally deep. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export const VERSION: string = JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version;
