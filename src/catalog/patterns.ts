/** One pattern that matches any of the given ones, ignoring case. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => `(?:${source})`).join("|"), "iu");
}
