import { type Sqlite, textOf } from "./sqlite.js";

/** `tags` are separated by commas. */
export type Content = { title: string; body: string; tags: string };

/** `updated` is UTC, written as SQLite's `datetime()` writes it. */
export type Note = Content & { id: number; updated: string };

export type Heading = Pick<Note, "id" | "title" | "updated">;

export const CONTENT_COLUMNS = ["title", "body", "tags", "updated"].map(textOf).join(", ");

const BATCH = 200;

export function splitTags(tags: string): string[] {
  return [...new Set(tags.split(/[,，、]/).map((tag) => tag.trim()))].filter(Boolean);
}

export function joinTags(tags: string): string {
  return splitTags(tags).join(",");
}

export function timestamp(date: Date): string {
  return date.toISOString().slice(0, 19).replace("T", " ");
}

export function getNote(db: Sqlite, id: number): Note | undefined {
  return db.all<Note>(`SELECT id, ${CONTENT_COLUMNS} FROM notes WHERE id = ?`, id)[0];
}

/** One row of JSON crosses the driver far faster than a row for each id. */
export function selectIds(db: Sqlite, query: string, ...parameters: (string | number)[]): number[] {
  const [row] = db.all<{ ids: string }>(`SELECT json_group_array(id) AS ids FROM (${query})`, ...parameters);
  return JSON.parse(row?.ids ?? "[]");
}

/** The notes that exist among `ids`, in that order, loaded a few at a time. */
export function* eachNote(db: Sqlite, ids: number[]): Generator<Note> {
  for (let start = 0; start < ids.length; start += BATCH) {
    yield* db.all<Note>(
      `SELECT notes.id, ${CONTENT_COLUMNS} FROM json_each(?) AS asked
       CROSS JOIN notes ON notes.id = asked.value`,
      JSON.stringify(ids.slice(start, start + BATCH)),
    );
  }
}

export function allNotes(db: Sqlite): Generator<Note> {
  return eachNote(db, selectIds(db, "SELECT id FROM notes ORDER BY id"));
}
