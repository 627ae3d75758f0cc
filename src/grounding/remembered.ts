const MOST_ENTRIES = 5000;
const LONGEST_KEY = 80;

/** A pure function of short texts that keeps its recent results: keys and words recur in every check. */
export function remembered<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    if (text.length > LONGEST_KEY) return compute(text);
    const known = results.get(text);
    if (known !== undefined) return known;
    if (results.size >= MOST_ENTRIES) results.clear();
    // A copy, since a slice would keep the whole text that it was cut from alive.
    const key = structuredClone(text);
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
