import { InputError } from "../../base/errors.js";
import type { Catalog } from "../../catalog/catalog-file.js";
import { readLive } from "../../lint/readers/live.js";
import { readPaths } from "../../lint/targets.js";
import { describeTarget, type Target } from "../../mcp/connect.js";
import { notesTools } from "../../notes/catalog.js";
import { type Language, WORDINGS } from "../../notes/wording/languages.js";
import { NOTES, type Question } from "./questions.js";

/** One side of a test: the tools that each question is put to. */
export type Contender = { name: string; catalogFor(question: Question): Catalog };

const isLanguage = (lang: string | undefined): lang is Language => Object.hasOwn(WORDINGS, lang ?? "");

/** Our own notes server, in one language or else in that of each question. */
function notesContender(name: string, fixed: string | undefined): Contender {
  if (fixed !== undefined && !isLanguage(fixed)) {
    throw new InputError(`The notes server speaks ${Object.keys(WORDINGS).join(", ")}, not "${fixed}".`);
  }
  const catalogs = new Map<Language, Catalog>();
  return {
    name,
    catalogFor(question) {
      const lang = [fixed, question.lang].find(isLanguage) ?? "en";
      const catalog = catalogs.get(lang) ?? { tools: notesTools({ lang }) };
      catalogs.set(lang, catalog);
      return catalog;
    },
  };
}

async function readFromFiles(path: string): Promise<Catalog> {
  const { servers } = await readPaths([path], () => false);
  const [server] = servers;
  if (!server || servers.length > 1)
    throw new InputError(`${path} defines ${servers.length} servers. Name the file of one.`);
  const unread = server.tools.find(({ computed }) => computed?.length);
  if (unread) {
    throw new InputError(
      `${path} computes part of ${unread.name} when it runs. Test the running server: -- COMMAND.`,
    );
  }
  const tools = server.tools.map(({ name, title, description, inputSchema = { type: "object" } }) => ({
    name,
    title,
    description,
    inputSchema,
  }));
  return { tools: tools as Catalog["tools"], instructions: server.instructions };
}

async function namedContender(name: string): Promise<Contender> {
  const [head, lang] = name.split(":");
  if (head === NOTES) return notesContender(name, lang);
  const catalog = await readFromFiles(name);
  return { name, catalogFor: () => catalog };
}

async function runningContender(target: Target): Promise<Contender> {
  const catalog = await readLive(target);
  return { name: describeTarget(target), catalogFor: () => catalog };
}

function ownCatalog({ id, catalog }: Question): Catalog {
  if (catalog) return catalog;
  throw new InputError(`Question ${id} lists no tools, though others do. Give it some, or pass --catalog.`);
}

/** With none named, the questions' own tools, or failing that the notes server. */
export async function loadContenders(
  names: string[],
  running: Target | undefined,
  questions: Question[],
): Promise<Contender[]> {
  if (names.length + (running ? 1 : 0) > 2) throw new InputError("Give one catalog, or two to compare.");
  const contenders = await Promise.all(names.map(namedContender));
  if (running) contenders.push(await runningContender(running));
  if (contenders.length > 0) return contenders;
  return questions.some(({ catalog }) => catalog)
    ? [{ name: "each question's own tools", catalogFor: ownCatalog }]
    : [notesContender(NOTES, undefined)];
}
