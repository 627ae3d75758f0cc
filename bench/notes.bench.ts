// Search over 100,000 notes, beside the usual LIKE query on the same notes in a bare table.
import { copyFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "../src/mcp/connect.js";
import { timestamp } from "../src/notes/note.js";
import { openForWriting } from "../src/notes/open.js";
import { openSqlite } from "../src/notes/sqlite.js";
import { elapsedMs, median, printTable } from "./support.js";

const NOTES = 100_000;
const WORDS_A_NOTE = 80;
const VOCABULARY = 30_000;
const QUERIES_A_KIND = 15;

const LIKE =
  "SELECT id, title, updated FROM notes WHERE title LIKE ?1 OR body LIKE ?1 ORDER BY updated DESC LIMIT 5";

let state = 1;
function random(): number {
  state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
  return state / 2 ** 32;
}

const between = (low: number, high: number): number => low + Math.floor(random() * (high - low));

/** Zipf's law, which real words and letters follow: rank r comes up in proportion to 1 / r. */
const zipf = <T>(items: ArrayLike<T>): T => items[Math.floor((items.length + 1) ** random()) - 1] as T;

const spell = (letters: string, length: number): string =>
  Array.from({ length }, () => zipf(letters)).join("");
const vocabulary = (word: () => string): string[] => Array.from({ length: VOCABULARY }, word);

const KANJI = String.fromCodePoint(...Array.from({ length: 2000 }, (_, index) => 0x4e00 + index));
const en = vocabulary(() => spell("etaoinshrdlcumwfgypbvkjxqz", between(4, 10)));
const ru = vocabulary(() => spell("оеаинтсрвлкмдпуяыьгзбчйхжшюцщэф", between(4, 11)));
const ja = vocabulary(() => spell(KANJI, 2));

const LANGUAGES = [
  () => `${zipf(en)} `,
  () => `${zipf(ru)} `,
  () => `${zipf(ja)}${zipf("のにはをがでともへや")}`,
];

const rare = (words: string[]): string => words[between(1000, VOCABULARY)] ?? "";
const common = (words: string[]): string => words[between(0, 20)] ?? "";

const QUERIES: Record<string, () => string> = {
  "A rare word": () => rare(en),
  "A very common word": () => common(en),
  "Two words": () => `${common(en)} ${rare(en)}`,
  "Two Japanese characters": () => rare(ja),
  "Russian in capitals": () => rare(ru).toUpperCase(),
  "A word in no note": () => `${rare(en)}qz`,
};

function writeBareBase(path: string): void {
  const db = openSqlite(path, "rwc");
  db.exec("CREATE TABLE notes(id INTEGER PRIMARY KEY, title TEXT, body TEXT, tags TEXT, updated TEXT)");
  db.transaction("write", () => {
    for (let id = 1; id <= NOTES; id++) {
      const text = (length: number): string =>
        Array.from({ length }, LANGUAGES[id % 3] as () => string).join("");
      const updated = timestamp(new Date(between(1.6e12, 1.8e12)));
      db.run("INSERT INTO notes VALUES (?, ?, ?, ?, ?)", id, text(4), text(WORDS_A_NOTE), zipf(en), updated);
    }
  });
  db.close();
}

const serve = (path: string) =>
  connect({ command: process.execPath, args: ["dist/cli/main.js", "notes", "serve", "--db", path] });

async function compareSearches(bare: string, indexed: string): Promise<void> {
  const plain = openSqlite(bare, "ro");
  const client = await serve(indexed);
  const results: { kind: string; ours: number; like: number; weFound: boolean; likeFound: boolean }[] = [];
  for (const [kind, makeQuery] of Object.entries(QUERIES)) {
    for (const query of Array.from({ length: QUERIES_A_KIND }, makeQuery)) {
      const result = { kind, ours: 0, like: 0, weFound: false, likeFound: false };
      result.ours = await elapsedMs(async () => {
        const { content } = await client.callTool({ name: "search_notes", arguments: { query } });
        result.weFound = content[0]?.type === "text" && /^\d+: /.test(content[0].text);
      });
      result.like = await elapsedMs(() => {
        result.likeFound = plain.all(LIKE, `%${query}%`).length > 0;
      });
      results.push(result);
    }
  }
  await client.close();
  plain.close();

  const row = (name: string, some: typeof results): (string | number)[] => [
    name,
    median(some.map(({ ours }) => ours)).toFixed(1),
    median(some.map(({ like }) => like)).toFixed(1),
    `${some.filter(({ weFound }) => weFound).length} / ${some.filter(({ likeFound }) => likeFound).length} of ${some.length}`,
  ];
  printTable(
    [
      "Query",
      "search_notes over stdio, median ms",
      "LIKE in process, median ms",
      "Queries with a hit, ours / LIKE",
    ],
    [
      ...Object.keys(QUERIES).map((name) =>
        row(
          name,
          results.filter(({ kind }) => kind === name),
        ),
      ),
      row("All", results),
    ],
  );
}

async function timeUnindexedSearch(bare: string): Promise<number> {
  const client = await serve(bare);
  const ms = await elapsedMs(() => client.callTool({ name: "search_notes", arguments: { query: rare(en) } }));
  await client.close();
  return ms;
}

const folder = mkdtempSync(join(tmpdir(), "plumbline-bench-"));
try {
  const [bare, indexed] = [join(folder, "bare.db"), join(folder, "indexed.db")];
  writeBareBase(bare);
  copyFileSync(bare, indexed);
  const migration = await elapsedMs(() => {
    const db = openForWriting(indexed);
    db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    db.close();
  });
  await compareSearches(bare, indexed);
  const megabytes = (path: string): number => Math.round(statSync(path).size / 1e6);
  printTable(
    ["Notes", "Bare file, MB", "Indexed file, MB", "Migration, s", "One search of the bare file, ms"],
    [
      [
        NOTES,
        megabytes(bare),
        megabytes(indexed),
        (migration / 1000).toFixed(1),
        Math.round(await timeUnindexedSearch(bare)),
      ],
    ],
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
