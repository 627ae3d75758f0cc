import { relative, resolve, sep } from "node:path";

/** A path from the working folder, with forward slashes, as code hosts match it to a repository's files. */
export function repositoryPath(file: string): string {
  return relative(process.cwd(), resolve(file)).replaceAll(sep, "/");
}
