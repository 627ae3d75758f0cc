import type { Content } from "./note.js";
import type { Sqlite } from "./sqlite.js";

// Each of these belongs inside `write`. The schema's triggers keep the version that a change replaces.

/** No id is given out twice, so an id in an old conversation never names another note. */
export function nextId(db: Sqlite): number {
  return db.number("SELECT id + 1 FROM note_last_id");
}

/** Adds the note, replaces it, or brings it back from the trash. */
export function saveNote(db: Sqlite, id: number, { title, body, tags }: Content, updated: string): void {
  db.run(
    // An upsert would run two triggers, and keep the version twice.
    db.number("SELECT count(*) FROM notes WHERE id = ?", id) > 0
      ? "UPDATE notes SET title = ?2, body = ?3, tags = ?4, updated = ?5 WHERE id = ?1"
      : "INSERT INTO notes(id, title, body, tags, updated) VALUES (?1, ?2, ?3, ?4, ?5)",
    id,
    title,
    body,
    tags,
    updated,
  );
}

export function moveToTrash(db: Sqlite, id: number): void {
  db.run("DELETE FROM notes WHERE id = ?", id);
}

export function eraseFromTrash(db: Sqlite, id: number): void {
  db.run("DELETE FROM note_versions WHERE note_id = ?", id);
  db.run("DELETE FROM note_files WHERE note_id = ?", id);
}
