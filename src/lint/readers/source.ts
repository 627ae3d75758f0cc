import { dirname, relative, sep } from "node:path";
import type { Place, ReadServer } from "../server.js";
import {
  type Construction,
  type Registration,
  type SourceFacts,
  type SourceReader,
  toTool,
} from "./registration.js";
import { languageOfFile, type SourceLanguage } from "./source-files.js";
import { readSourceBytes } from "./source-text.js";

export type Sources = { servers: ReadServer[]; syntaxErrors: Required<Place>[] };

type Entry = { file: string; registration: Registration };
type Group = { file: string; construction?: Construction; entries: Entry[] };

// Each parser is loaded only when a file needs it.
const READERS: Record<SourceLanguage, () => Promise<SourceReader>> = {
  python: async () => (await import("./python/reader.js")).createPythonReader(),
  typescript: async () => (await import("./typescript/reader.js")).createTypeScriptReader(),
};

/** Spares the parsers most of a repository. NUL bytes are dropped so that UTF-16 matches too. */
function mayConcernTools(file: string): boolean {
  return /tool|mcp|input_?schema/i.test(readSourceBytes(file).toString("latin1").replaceAll("\0", ""));
}

async function readFacts(files: string[]): Promise<Map<string, SourceFacts>> {
  const readers: Partial<Record<SourceLanguage, SourceReader>> = {};
  const facts = new Map<string, SourceFacts>();
  for (const file of files.filter(mayConcernTools)) {
    const language = languageOfFile(file) ?? "typescript";
    readers[language] ??= await READERS[language]();
    facts.set(file, readers[language](file));
  }
  return facts;
}

/** The server made in the same file, or else the one made nearest above it in the folder tree. */
function homeOf({ file, registration }: Entry, groups: Group[]): Group | undefined {
  const local = groups.filter((group) => group.file === file);
  const named = local.filter(({ construction }) => construction?.variable === registration.owner);
  const candidates = named.length > 0 ? named : local;
  const before = candidates.findLast(({ construction }) => (construction?.line ?? 0) <= registration.line);
  if (local.length > 0) return before ?? candidates[0];

  const steps = (group: Group): string[] =>
    relative(dirname(group.file), dirname(file)).split(sep).filter(Boolean);
  const climbs = (group: Group): number => steps(group).filter((step) => step === "..").length;
  return groups
    .filter((group) => languageOfFile(group.file) === languageOfFile(file))
    .sort((a, b) => climbs(a) - climbs(b) || steps(a).length - steps(b).length)[0];
}

/** A definition written as data and the call or loop that registers it are one tool. */
function withoutForwarding(entries: Entry[]): Entry[] {
  const isBlank = ({ registration }: Entry): boolean =>
    typeof registration.name !== "string" && typeof registration.description !== "string";
  const hasData = entries.some((entry) => entry.registration.asData && !isBlank(entry));
  const registered = new Set(
    entries.filter(({ registration }) => !registration.asData).map(({ registration }) => registration.name),
  );
  const isRepeat = ({ registration: { asData, name } }: Entry): boolean =>
    asData === true && typeof name === "string" && registered.has(name);
  return entries.filter((entry) => !(hasData && isBlank(entry)) && !isRepeat(entry));
}

function toServer({ file, construction, entries }: Group): ReadServer {
  return {
    tools: withoutForwarding(entries).map((entry) => toTool(entry.registration, entry.file)),
    instructions: typeof construction?.instructions === "string" ? construction.instructions : undefined,
    place: { file, line: construction?.line },
  };
}

/** The servers that source files define, read without running them. */
export async function readSources(files: string[]): Promise<Sources> {
  const facts = [...(await readFacts(files))];
  const groups = facts.flatMap(([file, { constructions }]) =>
    constructions.map((construction): Group => ({ file, construction, entries: [] })),
  );
  const homeless: Group = { file: files[0] ?? "", entries: [] };
  for (const [file, { registrations }] of facts) {
    for (const registration of registrations) {
      const entry = { file, registration };
      (homeOf(entry, groups) ?? homeless).entries.push(entry);
    }
  }
  return {
    servers: [...groups, homeless].filter(({ entries }) => entries.length > 0).map(toServer),
    syntaxErrors: facts.flatMap(([file, { brokenAt }]) => (brokenAt ? [{ file, line: brokenAt }] : [])),
  };
}
