export type Word = { text: string; stem: string; start: number; end: number };

/** The case endings of nouns and adjectives, where three letters would be left. */
const RUSSIAN_ENDING = /(?<=.{3})(ого|его|ому|ему|[аяыи]ми|[аяоеыи]м|[аяыи]х|[ое]в|[аеиоуыэюяйь])$/;

/** Look like a service once their ending is gone: "почти" is not a form of "почта". */
const UNINFLECTED = new Set(["почти", "судя"]);

/** The same stem for every case and number of a noun or adjective. It need not be a real root. */
function stemOf(word: string): string {
  if (UNINFLECTED.has(word)) return word;
  if (!/[а-я]/.test(word)) {
    // "Pharmacies", then "pitches" and "schools" but not "bus", then "creche" to match what is left of "creches".
    return word
      .replace(/(?<=..)ies$/, "y")
      .replace(/(?<=ch|sh|x|ss)es$|(?<=..[^su])s$/, "")
      .replace(/(?<=ch)e$/, "");
  }
  let stem = word;
  while (RUSSIAN_ENDING.test(stem)) stem = stem.replace(RUSSIAN_ENDING, "");
  // The vowel of "площадок" and "пекарен" is absent from the other forms.
  return stem.replace(/(?<=..)[ое](?=[кн]$)/, "").replace(/ь/g, "");
}

export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(/[\p{L}\p{M}\d]+(?:['’]s\b)?/gu), ({ 0: written, index }) => {
    const word = written
      .normalize()
      .toLowerCase()
      .replace(/['’]s$/, "")
      .replaceAll("ё", "е")
      .replaceAll("é", "e");
    return { text: word, stem: stemOf(word), start: index, end: index + written.length };
  });
}
