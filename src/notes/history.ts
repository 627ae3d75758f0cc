import { CONTENT_COLUMNS, type Content, type Heading } from "./note.js";
import { isMigrated } from "./schema.js";
import { type Sqlite, textOf } from "./sqlite.js";

export type Version = Content & { version: number; updated: string };

/** The trash is the notes that have earlier versions and no present one. */
const IN_TRASH = "note_id NOT IN (SELECT id FROM notes)";

/** Earlier versions are numbered from 1, so this is also the number of the latest. */
export function countVersions(db: Sqlite, id: number): number {
  return isMigrated(db) ? db.number("SELECT max(version) FROM note_versions WHERE note_id = ?", id) : 0;
}

export function getVersion(db: Sqlite, id: number, version: number): Version | undefined {
  return db.all<Version>(
    `SELECT version, ${CONTENT_COLUMNS} FROM note_versions WHERE note_id = ? AND version = ?`,
    id,
    version,
  )[0];
}

/** Newest first. */
export function* earlierVersions(db: Sqlite, id: number): Generator<Version> {
  for (let number = countVersions(db, id); number > 0; number--) {
    const version = getVersion(db, id, number);
    if (version) yield version;
  }
}

export function countTrash(db: Sqlite): number {
  return db.number(`SELECT count(DISTINCT note_id) FROM note_versions WHERE ${IN_TRASH}`);
}

/** The last deleted first, each with the time of its deletion as `updated`. */
export function notesDeletedBy(db: Sqlite, time: string): Heading[] {
  return db.all(
    `SELECT note_id AS id, ${textOf("title")}, replaced AS updated, max(version) FROM note_versions
     WHERE ${IN_TRASH} GROUP BY note_id HAVING replaced <= ? ORDER BY replaced DESC, id DESC`,
    time,
  );
}
