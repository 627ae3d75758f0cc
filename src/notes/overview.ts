import { countTrash } from "./history.js";
import { type Heading, splitTags, timestamp } from "./note.js";
import { isMigrated } from "./schema.js";
import { type Sqlite, textOf } from "./sqlite.js";

export const STALE_AFTER_DAYS = 90;

export type Stats = { notes: number; stale: number; tags: number; trash: number };

const HEADINGS = `SELECT id, ${textOf("title")}, ${textOf("updated")} FROM notes`;

export function daysBefore(now: Date, days: number): string {
  return timestamp(new Date(now.getTime() - days * 86_400_000));
}

export function recentNotes(db: Sqlite, limit: number): Heading[] {
  return db.all(`${HEADINGS} ORDER BY notes.updated DESC, id DESC LIMIT ?`, limit);
}

/** Oldest first. A note whose date cannot be read is never taken for an old one. */
export function notesUpdatedBy(db: Sqlite, time: string): Heading[] {
  return db.all(`${HEADINGS} WHERE datetime(notes.updated) <= ? ORDER BY notes.updated, id`, time);
}

/** Most used first. */
export function tagCounts(db: Sqlite): [tag: string, notes: number][] {
  const counts = new Map<string, number>();
  const rows = db.all<{ tags: string; notes: number }>(
    `SELECT ${textOf("tags")}, count(*) AS notes FROM notes GROUP BY notes.tags`,
  );
  for (const { tags, notes } of rows) {
    for (const tag of splitTags(tags)) counts.set(tag, (counts.get(tag) ?? 0) + notes);
  }
  return [...counts].sort(([tagA, a], [tagB, b]) => b - a || (tagA < tagB ? -1 : 1));
}

export function stats(db: Sqlite, now: Date): Stats {
  return {
    notes: db.number("SELECT count(*) FROM notes"),
    stale: db.number(
      "SELECT count(*) FROM notes WHERE datetime(updated) < ?",
      daysBefore(now, STALE_AFTER_DAYS),
    ),
    tags: tagCounts(db).length,
    trash: isMigrated(db) ? countTrash(db) : 0,
  };
}
