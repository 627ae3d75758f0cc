import { earlierVersions } from "../history.js";
import { getNote } from "../note.js";
import { isMigrated } from "../schema.js";
import { type Sqlite, textOf } from "../sqlite.js";
import { digestOf } from "./note-file.js";

/** The file that a note was last imported from, and the digest of what it held then. */
export type Link = { id: number; source: string; path: string; digest: string; front_matter: string };

export function readLinks(db: Sqlite): Map<number, Link> {
  if (!isMigrated(db)) return new Map();
  const columns = ["source", "path", "digest", "front_matter"].map(textOf).join(", ");
  return new Map(
    db.all<Link>(`SELECT note_id AS id, ${columns} FROM note_files`).map((link) => [link.id, link]),
  );
}

export function saveLink(db: Sqlite, { id, source, path, digest, front_matter }: Link): void {
  db.run("INSERT OR REPLACE INTO note_files VALUES (?, ?, ?, ?, ?)", id, source, path, digest, front_matter);
}

/** Whether the note holds this content now, or did in a version that is kept. */
export function hasHeld(db: Sqlite, id: number, digest: string): boolean {
  const note = getNote(db, id);
  if (note && digestOf(note) === digest) return true;
  for (const version of earlierVersions(db, id)) if (digestOf(version) === digest) return true;
  return false;
}
