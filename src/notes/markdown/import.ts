import { existsSync } from "node:fs";
import { nextId, saveNote } from "../changes.js";
import { countVersions } from "../history.js";
import { allNotes, getNote } from "../note.js";
import { write } from "../open.js";
import type { Sqlite } from "../sqlite.js";
import type { SourceFile } from "./folder.js";
import { hasHeld, type Link, readLinks, saveLink } from "./links.js";
import { digestOf } from "./note-file.js";

export type ImportResult = { added: number; updated: number; unchanged: number; warnings: string[] };

type Incoming = SourceFile & { digest: string };

/** One way to tell which notes a file may be. */
type Clue = (file: Incoming) => number[];

function idsBy<T extends { id: number }>(
  items: Iterable<T>,
  keyOf: (item: T) => string,
): (key: string) => number[] {
  const groups = new Map<string, number[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item.id)) groups.set(key, [item.id]);
  }
  return (key) => groups.get(key) ?? [];
}

/** From the surest to the weakest. */
function clues(db: Sqlite, links: Map<number, Link>): Clue[] {
  const bySource = idsBy(links.values(), (link) => link.source);
  const byImportedContent = idsBy(links.values(), (link) => link.digest);
  const byPath = idsBy(links.values(), (link) => link.path);
  const byContent = idsBy(allNotes(db), digestOf);
  const exportedFrom: Clue = ({ origin }) =>
    origin && hasHeld(db, origin.id, origin.digest) ? [origin.id] : [];
  return [
    (file) => bySource(file.source),
    // Of two files that name one note, the untouched one is the note and the other was copied from it.
    (file) => (file.origin?.digest === file.digest ? exportedFrom(file) : []),
    exportedFrom,
    (file) => [...byImportedContent(file.digest), ...byContent(file.digest)],
    // The folder was moved, and the file edited since.
    (file) =>
      byPath(file.path).filter(
        (id) => getNote(db, id)?.title === file.title && !existsSync(links.get(id)?.source ?? ""),
      ),
  ];
}

/** No note is matched to two files. */
function matchToNotes(files: Incoming[], allClues: Clue[]): Map<Incoming, number> {
  const matches = new Map<Incoming, number>();
  const taken = new Set<number>();
  for (const clue of allClues) {
    for (const file of files) {
      const id = matches.has(file) ? undefined : clue(file).find((candidate) => !taken.has(candidate));
      if (id === undefined) continue;
      matches.set(file, id);
      taken.add(id);
    }
  }
  return matches;
}

function add(db: Sqlite, file: Incoming): number {
  // An export keeps its ids when it is imported into a new base.
  const id = Math.max(nextId(db), file.origin?.id ?? 0);
  saveNote(db, id, file, file.updated ?? file.modified);
  return id;
}

/** A file that nobody has edited never undoes an edit or a deletion made through the server. */
function wasEdited(db: Sqlite, id: number, file: Incoming, link: Link | undefined): boolean {
  const note = getNote(db, id);
  const present = note && digestOf(note);
  if (file.digest === present || file.digest === link?.digest) return false;
  if (link?.source !== file.source) return !hasHeld(db, id, file.digest);
  if (file.digest !== file.origin?.digest) return true;
  // It reads as it was exported: either export wrote it since the last import, or an edit was taken back.
  return link.digest === present && file.modified >= (note?.updated ?? "");
}

/** Returns a warning if that replaces a change which the file does not have. */
function update(db: Sqlite, id: number, file: Incoming, link: Link | undefined): string[] {
  const note = getNote(db, id);
  const dateWasAdvanced = file.updated !== undefined && file.updated > (note?.updated ?? "");
  saveNote(db, id, file, (dateWasAdvanced && file.updated) || file.modified);
  if (!note || [file.origin?.digest, link?.digest].includes(digestOf(note))) return [];
  return [
    `note ${id} was changed in the base too; what the file replaced is its version ${countVersions(db, id)}`,
  ];
}

/** A note stays tied to the file that it came from, for as long as that exists, when an export of it is read. */
function linkAfter(id: number, file: Incoming, link: Link | undefined): Link {
  const isCopy = link && file.origin && link.source !== file.source && existsSync(link.source);
  const { source, path, digest } = isCopy ? link : file;
  return { id, source, path, digest, front_matter: file.otherKeys };
}

/** An export that lies inside the imported folder, beside the files that it was made from. */
function isUntouchedExport(db: Sqlite, { origin, digest }: Incoming): boolean {
  return origin?.digest === digest && hasHeld(db, origin.id, digest);
}

/** Imports all the files or none. A file that was imported or exported before updates its note. */
export function importFiles(db: Sqlite, sources: SourceFile[]): ImportResult {
  const last = Number.MAX_SAFE_INTEGER;
  const files = sources
    .map((file) => ({ ...file, digest: digestOf(file) }))
    .sort((a, b) => (a.origin?.id ?? last) - (b.origin?.id ?? last));

  return write(db, () => {
    const links = readLinks(db);
    const matches = matchToNotes(files, clues(db, links));
    const result: ImportResult = { added: 0, updated: 0, unchanged: 0, warnings: [] };
    for (const file of files) {
      const id = matches.get(file);
      const warnings = [...file.warnings];
      if (id !== undefined) {
        const link = links.get(id);
        const edited = wasEdited(db, id, file, link);
        if (edited) warnings.push(...update(db, id, file, link));
        saveLink(db, linkAfter(id, file, link));
        result[edited ? "updated" : "unchanged"]++;
      } else if (isUntouchedExport(db, file)) result.unchanged++;
      else {
        saveLink(db, linkAfter(add(db, file), file, undefined));
        result.added++;
      }
      result.warnings.push(...warnings.map((warning) => `${file.path}: ${warning}.`));
    }
    return result;
  });
}
