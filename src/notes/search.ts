import { eachNote, type Note, selectIds } from "./note.js";
import { isMigrated } from "./schema.js";
import { indexFilter } from "./search-index.js";
import { fold, headingText } from "./search-text.js";
import type { Sqlite } from "./sqlite.js";

const NEWEST_FIRST = "ORDER BY updated DESC, id DESC LIMIT ? OFFSET ?";
const EVERY_NOTE = `SELECT id FROM notes ${NEWEST_FIRST}`;

// The plus makes SQLite walk the index on `updated` and stop early, where it would load and sort every hit.
const FILTERED_NOTES = `SELECT id FROM notes WHERE +id IN (
  SELECT rowid FROM note_index WHERE note_index MATCH ? UNION ALL SELECT note_id FROM notes_to_index
) ${NEWEST_FIRST}`;

const NO_LIMIT = -1;
const EXCERPT = { before: 30, length: 110 };

/** Notes that may match, newest first. Nearly all do when there is a filter, so a few are tried first. */
function* candidates(db: Sqlite, filter: string | undefined, wanted: number): Generator<Note> {
  const page = (limit: number, offset: number): number[] =>
    filter === undefined
      ? selectIds(db, EVERY_NOTE, limit, offset)
      : selectIds(db, FILTERED_NOTES, filter, limit, offset);
  const first = page(wanted * 4, 0);
  yield* eachNote(db, first);
  if (first.length === wanted * 4) yield* eachNote(db, page(NO_LIMIT, first.length));
}

function holdsInHeading(note: Note, words: string[]): boolean {
  const heading = headingText(note);
  return words.every((word) => heading.includes(word));
}

function holds(note: Note, words: string[]): boolean {
  const text = `${headingText(note)} ${fold(note.body)}`;
  return words.every((word) => text.includes(word));
}

/** Notes that hold every word: first those with all of them in the title or tags, then the rest, newest first. */
export function searchNotes(db: Sqlite, words: string[], limit: number): Note[] {
  const filter = isMigrated(db) ? indexFilter(db, words) : undefined;
  const passes = [
    { filter: filter && `heading : (${filter})`, matches: holdsInHeading },
    { filter, matches: holds },
  ];
  const found = new Map<number, Note>();
  for (const pass of passes) {
    for (const note of candidates(db, pass.filter, limit)) {
      if (pass.matches(note, words)) found.set(note.id, note);
      if (found.size === limit) return [...found.values()];
    }
  }
  return [...found.values()];
}

/** A short piece of the body around a word that the title and tags do not show. */
export function excerpt(note: Note, words: string[]): string | undefined {
  const heading = headingText(note);
  const word = words.find((one) => !heading.includes(one));
  if (word === undefined) return undefined;
  const text = note.body.normalize("NFKC").replace(/\s+/g, " ").trim();
  const start = Math.max(0, fold(text).indexOf(word) - EXCERPT.before);
  const end = start + EXCERPT.length;
  const piece = text.slice(start, end).replace(/\p{Surrogate}/gu, "");
  return `${start > 0 ? "…" : ""}${piece}${end < text.length ? "…" : ""}`;
}
