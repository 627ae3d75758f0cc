import { join } from "node:path";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";
import { openForReading, openForWriting } from "../../src/notes/open.js";
import { notesServer } from "../../src/notes/server.js";
import { openSqlite } from "../../src/notes/sqlite.js";
import { tempDir } from "./cli.js";
import { textOf } from "./mcp.js";

/** A file that holds nothing but a `notes` table, as other notes servers make it. */
export function bareBase(notes = [], path = join(tempDir(), "kb.db")) {
  const db = openSqlite(path, "rwc");
  db.exec("CREATE TABLE notes(id INTEGER PRIMARY KEY, title TEXT, body TEXT, tags TEXT, updated TEXT)");
  db.transaction("write", () => {
    for (const { title = "", body = "", tags = "", updated = "2026-01-01 00:00:00" } of notes) {
      db.run("INSERT INTO notes(title, body, tags, updated) VALUES (?, ?, ?, ?)", title, body, tags, updated);
    }
  });
  db.close();
  return path;
}

export function opened(path, { write = false } = {}) {
  const db = write ? openForWriting(path) : openForReading(path);
  onTestFinished(() => db.close());
  return db;
}

/** What a model would read. An error's text begins with "error: ". */
export const caller =
  (client) =>
  async (name, args = {}) => {
    const result = await client.callTool({ name, arguments: args });
    return `${result.isError ? "error: " : ""}${textOf(result)}`;
  };

/** Calls to a notes server in this process, through a real client. */
export async function serveNotes(path, options = {}) {
  const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
  await notesServer(opened(path, options), options)().connect(serverSide);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(clientSide);
  onTestFinished(() => client.close());
  return caller(client);
}

export const idsIn = (text) => [...text.matchAll(/^(\d+): /gm)].map(([, id]) => Number(id));
