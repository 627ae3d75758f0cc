import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tempDir } from "../../test/support/cli.js";
import { bareBase, opened } from "../../test/support/notes.js";
import { openForReading, openForWriting } from "./open.js";
import { SCHEMA_VERSION, schemaVersion } from "./schema.js";
import { openSqlite } from "./sqlite.js";

function withSql(sql, path = join(tempDir(), "kb.db")) {
  const db = openSqlite(path, "rwc");
  db.exec(sql);
  db.close();
  return path;
}

function textFile() {
  const path = join(tempDir(), "notes.txt");
  writeFileSync(path, "Not a database, though long enough to have a header. ".repeat(5));
  return path;
}

describe("opening a base", () => {
  it("cannot write through a reader", () => {
    expect(() => opened(bareBase([{}])).exec("DELETE FROM notes")).toThrow(/readonly/);
  });

  it("does not make a missing file in order to read it", () => {
    const path = join(tempDir(), "typo.db");
    expect(() => openForReading(path)).toThrow(/no notes base at .*typo\.db.*notes import/);
    expect(existsSync(path)).toBe(false);
  });

  it("takes a path with characters that are special in a URI", () => {
    const path = join(tempDir(), "my 100% #1?mode=rw", "ノート.db");
    opened(path, { write: true });
    expect(existsSync(path)).toBe(true);
    expect(schemaVersion(opened(path))).toBe(SCHEMA_VERSION);
  });

  it.each([
    ["a newer schema", () => withSql("PRAGMA user_version = 99", bareBase()), /version 99.*Upgrade/],
    ["another program's database", () => withSql("CREATE TABLE users(id)"), /no notes table/],
    [
      "another kind of notes table",
      () => withSql("CREATE TABLE notes(id, title, text)"),
      /lacks body, tags, updated/,
    ],
    ["a text file", textFile, /not a database/],
  ])("refuses %s and leaves it untouched", (_, make, message) => {
    const path = make();
    const before = readFileSync(path);
    expect(() => openForReading(path)).toThrow(message);
    expect(() => openForWriting(path)).toThrow(message);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it("leaves no part of a migration that fails", () => {
    const path = withSql("CREATE TABLE notes_to_index(clash)", bareBase([{ title: "Kept" }]));
    expect(() => openForWriting(path)).toThrow(/already exists/);
    const db = opened(path);
    expect(schemaVersion(db)).toBe(0);
    expect(db.all("SELECT name FROM sqlite_master")).toEqual([{ name: "notes" }, { name: "notes_to_index" }]);
  });
});
