import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../base/errors.js";
import { readBytes, writeAtomically } from "../../base/files.js";
import { allNotes, type Note } from "../note.js";
import type { Sqlite } from "../sqlite.js";
import { possibleTexts } from "./encoding.js";
import { isMarkdown, listProblems } from "./folder.js";
import { hasHeld, type Link, readLinks } from "./links.js";
import { digestOf, formatNoteFile, parseNoteFile } from "./note-file.js";

export type ExportCounts = { written: number; unchanged: number };

type Outgoing = { note: Note; path: string; text: string; otherKeys: string };

const LONGEST_NAME = 50;

/** The id in front keeps the name unique, and clear of those that Windows reserves. */
function nameFor({ id, title }: Note): string {
  const words = title.normalize("NFC").match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  const slug = [...words.join("-")].slice(0, LONGEST_NAME).join("");
  return `${id}${slug && `-${slug}`}.md`;
}

/** The base may come from someone else, so a stored path must not lead out of the folder. */
function staysInside(path: string): boolean {
  return isMarkdown(path) && path.split(/[/\\]/).every((part) => part !== "" && !part.startsWith("."));
}

/** The names that an earlier export gave. A retitled note keeps its file, or there would be two. */
async function earlierNames(folder: string): Promise<Map<number, string>> {
  const names = new Map<number, string>();
  const entries =
    existsSync(folder) && statSync(folder).isDirectory()
      ? await readdir(folder, { withFileTypes: true })
      : [];
  for (const { name } of entries.filter((entry) => entry.isFile() && isMarkdown(entry.name))) {
    const id = Number.parseInt(name, 10);
    if (Number.isNaN(id)) continue;
    const [text = ""] = possibleTexts(await readBytes(join(folder, name)));
    if (parseNoteFile(text, name).origin?.id === id) names.set(id, name);
  }
  return names;
}

function plan(notes: Iterable<Note>, links: Map<number, Link>, earlier: Map<number, string>): Outgoing[] {
  // Compared without case, as on macOS and Windows.
  const used = new Set<string>();
  return Array.from(notes, (note) => {
    const link = links.get(note.id);
    let path = link && staysInside(link.path) ? link.path : (earlier.get(note.id) ?? nameFor(note));
    for (let copy = 1; used.has(path.toLowerCase()); copy++) {
      path = copy === 1 ? nameFor(note) : nameFor(note).replace(/\.md$/, `-${copy}.md`);
    }
    used.add(path.toLowerCase());
    const otherKeys = link?.front_matter ?? "";
    return { note, path, text: formatNoteFile(note, otherKeys), otherKeys };
  });
}

/** How the file at a note's path stands to the note. */
async function stateOf(
  db: Sqlite,
  target: string,
  outgoing: Outgoing,
): Promise<"current" | "behind" | "unsaved"> {
  if (!existsSync(target)) return "behind";
  const { note, path, text, otherKeys } = outgoing;
  const texts = possibleTexts(await readBytes(target));
  if (texts.includes(text)) return "current";
  const readings = texts
    .map((one) => parseNoteFile(one, path))
    .filter((file) => file.otherKeys === otherKeys);
  // The user's own file is not rewritten merely to give it our front matter, line ends and encoding.
  if (readings.some((file) => !file.origin && digestOf(file) === digestOf(note))) return "current";
  return readings.some((file) => hasHeld(db, note.id, digestOf(file))) ? "behind" : "unsaved";
}

/** Writes a file for each note. Unless forced, it writes nothing if that would destroy text which the base lacks. */
export async function exportNotes(db: Sqlite, folder: string, { force = false } = {}): Promise<ExportCounts> {
  const earlier = await earlierNames(folder);
  const files = db.transaction("read", () => plan(allNotes(db), readLinks(db), earlier));
  const changed: Outgoing[] = [];
  const conflicts: string[] = [];
  for (const file of files) {
    const target = join(folder, file.path);
    const state = await stateOf(db, target, file);
    if (state !== "current") changed.push(file);
    if (state === "unsaved" && !force) conflicts.push(target);
  }
  if (conflicts.length > 0) {
    throw new InputError(
      "Nothing was exported, because these files hold text that the base does not. " +
        `Import them first, choose another folder, or pass --force to overwrite them:${listProblems(conflicts)}`,
    );
  }
  for (const { path, text } of changed) await writeAtomically(join(folder, path), text);
  return { written: changed.length, unchanged: files.length - changed.length };
}
