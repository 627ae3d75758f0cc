import picomatch from "picomatch";

/** In a tool's name only `*` is special, so that a name with brackets or slashes can be written as it is. */
export function matchesName(name: string, pattern: string): boolean {
  const literal = (part: string): string => part.replace(/[^\w]/g, (sign) => `\\${sign}`);
  return new RegExp(`^${pattern.split("*").map(literal).join(".*")}$`, "s").test(name);
}

/** As in .gitignore, a pattern that matches a folder matches everything in it. */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const globs = patterns.map((pattern) => pattern.replace(/^\.\/|\/$/g, ""));
  return picomatch([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true });
}
