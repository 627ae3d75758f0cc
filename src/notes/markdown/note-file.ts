import { createHash } from "node:crypto";
import { basename, extname } from "node:path";
import { Document, isMap, isScalar, isSeq, parseDocument } from "yaml";
import { type Content, joinTags, type Note, splitTags, timestamp } from "../note.js";

/** An exported file names its note, and what the note held at the time. */
export type Origin = { id: number; digest: string };

export type NoteFile = Content & {
  updated?: string;
  origin?: Origin;
  /** The front matter's other keys, as YAML. Export writes them back. */
  otherKeys: string;
  warnings: string[];
};

const FRONT_MATTER = /^\s*---[ \t]*\n((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const DATE =
  /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(?:[T ]+(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?(Z|[+-]\d\d:?\d\d)?)?$/;
const DATE_KEYS = ["updated", "modified", "lastmod", "date", "created"];
const ORIGIN_KEY = "plumbline";

// Every value is read as text, so that `title: 1.10` and `tags: [no]` stay as they were typed.
const YAML_OPTIONS = { schema: "failsafe", logLevel: "silent" } as const;

function unixLines(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** Equal for contents that differ only in what editors change by themselves. */
export function digestOf({ title, body, tags }: Content): string {
  const essence = [title.trim(), unixLines(body).trim(), splitTags(tags)];
  return createHash("sha256").update(JSON.stringify(essence)).digest("hex").slice(0, 16);
}

/** Only dates that begin with the year, since 01/02/2026 has two readings. A time with no zone is UTC. */
function readDate(text: string): string | undefined {
  const [, year, ...rest] = DATE.exec(text.normalize("NFKC")) ?? [];
  if (!year) return undefined;
  const [month, day, hour, minute, second] = rest.slice(0, 5).map((part) => (part ?? "0").padStart(2, "0"));
  const date = new Date(`${year}-${month}-${day}T${hour}:${minute}:${second}${rest[5] ?? "Z"}`);
  const dayExists = new Date(`${year}-${month}-${day}`).getUTCDate() === Number(day);
  return Number.isNaN(date.getTime()) || !dayExists ? undefined : timestamp(date);
}

type Field = { key: string; values: string[]; isList: boolean };

/** A key of any case whose value is text or a list of texts. */
function findField(document: Document, name: string): Field | undefined {
  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    if (!isScalar(key) || String(key.value).toLowerCase() !== name) continue;
    const nodes = isSeq(value) ? value.items : [value];
    if (!nodes.every(isScalar)) return undefined;
    // YAML takes `tags: #a #b` for a comment, but its writer meant tags.
    const values = nodes.map(
      (node) => String(node.value ?? "") || (name === "tags" && node.comment ? `#${node.comment}` : ""),
    );
    return { key: String(key.value), values: values.map((text) => text.trim()), isList: isSeq(value) };
  }
  return undefined;
}

/** Removes the key, since export writes its own. */
function take(document: Document, name: string): Field | undefined {
  const field = findField(document, name);
  if (field) document.delete(field.key);
  return field;
}

function readTags(field: Field | undefined): string {
  const tags = (field?.values ?? []).flatMap((text) => (field?.isList ? [text] : text.split(/\s+(?=#)/)));
  return joinTags(tags.map((tag) => tag.replace(/^#/, "")).join(","));
}

function readUpdated(document: Document, warnings: string[]): string | undefined {
  for (const key of DATE_KEYS) {
    const text = findField(document, key)?.values[0];
    const date = text ? readDate(text) : undefined;
    if (text && !date) warnings.push(`${key} "${text}" is not a date like 2026-03-31, and was not used`);
    if (date && key === "updated") take(document, key);
    if (date) return date;
  }
  return undefined;
}

function readOrigin(text = ""): Origin | undefined {
  const [, id, digest] = /^(\d{1,15})-([0-9a-f]{16})$/.exec(text) ?? [];
  return digest ? { id: Number(id), digest } : undefined;
}

function splitFrontMatter(text: string, warnings: string[]): { document: Document; body: string } {
  const [block, yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  const document = parseDocument(yaml, YAML_OPTIONS);
  const [error] = document.errors;
  if (block && !error && (isMap(document.contents) || yaml.trim() === "")) {
    return { document, body: text.slice(block.length) };
  }
  if (error) warnings.push("its front matter is not valid YAML, so it was kept as part of the text");
  return { document: new Document(), body: text };
}

/** The title is the front matter's, or the opening heading, or the file's name. */
export function parseNoteFile(text: string, path: string): NoteFile {
  const warnings: string[] = [];
  const { document, body } = splitFrontMatter(unixLines(text), warnings);
  const origin = readOrigin(take(document, ORIGIN_KEY)?.values[0]);
  const stated = take(document, "title")?.values.join(", ");
  const heading = /^\s*#[ \t\u3000]+(.*\S)/.exec(body)?.[1];
  const title = stated || (origin ? "" : (heading ?? basename(path, extname(path)).normalize("NFC")));
  const tagField = take(document, "tags") ?? take(document, "tag");
  // Export writes tags as the base holds them, so a "#" there is part of the tag.
  const tags = origin ? joinTags(tagField?.values.join(",") ?? "") : readTags(tagField);
  const updated = readUpdated(document, warnings);
  const hasOthers = isMap(document.contents) && document.contents.items.length > 0;
  const otherKeys = hasOthers ? document.toString({ lineWidth: 0, flowCollectionPadding: false }) : "";
  return { title, body, tags, updated, origin, otherKeys, warnings };
}

export function formatNoteFile(note: Note, otherKeys: string): string {
  const document: Document = otherKeys
    ? parseDocument(otherKeys, YAML_OPTIONS)
    : new Document({}, YAML_OPTIONS);
  const own = new Document({
    title: note.title,
    tags: splitTags(note.tags),
    updated: note.updated,
    [ORIGIN_KEY]: `${note.id}-${digestOf(note)}`,
  });
  // A key that import could not read stays as it was, and YAML allows it only once.
  for (const key of ["title", "tags", "updated"]) if (document.has(key)) own.delete(key);
  if (isMap(document.contents)) document.contents.flow = false;
  const others = otherKeys && document.toString({ lineWidth: 0, flowCollectionPadding: false });
  return `---\n${own.toString({ lineWidth: 0 })}${others}---\n${note.body}`;
}
