import type { Tool } from "@modelcontextprotocol/server";
import type { CatalogRules } from "./rules.js";
import { describedSubschemas, tidySchema, withoutProse } from "./schema.js";
import { terms } from "./words.js";

/** The prose of a tool or of the server's instructions, word for word, in parts that can stand alone. */
export type Prose = { heading: string; paragraphs: string[]; parameters: string[] };

export function proseOf(heading: string, text = "", inputSchema?: unknown): Prose {
  return {
    heading,
    paragraphs: text.split(/(?<=[.!?。][ \t\r]*\n)(?=\n|[-*•] )/).filter((paragraph) => paragraph.trim()),
    parameters: describedSubschemas(inputSchema).map(
      ({ path, prose }) => `- ${path || "(arguments)"}: ${prose}`,
    ),
  };
}

function render({ heading, paragraphs, parameters }: Prose): string {
  const parts = [`## ${heading}`, paragraphs.join("").trim(), parameters.join("\n")];
  return parts.filter(Boolean).join("\n\n");
}

/** All that the upstream says of a tool. Prose stands outside the JSON, where it needs no escapes. */
export function fullHelp({ name, description, inputSchema }: Tool): string {
  const schema = tidySchema(inputSchema ?? {});
  return `${render(proseOf(name, description, schema))}\n\nInput schema: ${JSON.stringify(withoutProse(schema))}`;
}

/** Prose and the instructions tools that are to carry it. */
export type Moved = { prose: Prose; to: string[] };

function toolsConcerned(passage: string, tools: string[], topics: Record<string, string[]>): string[] {
  const used = new Set(terms(passage));
  return tools.filter((tool) => topics[tool]?.flatMap(terms).some((term) => used.has(term)));
}

/** What the result of one instructions tool carries. Nothing is said twice in it. */
export function appendix(destination: string, moved: Moved[], topics: CatalogRules["topics"] = {}): string {
  const said = new Set<string>();
  const belongsHere = (passage: string, to: string[]): boolean => {
    if (said.has(passage)) return false;
    const about = to.length > 1 ? toolsConcerned(passage, to, topics) : [];
    if (about.length > 0 && !about.includes(destination)) return false;
    said.add(passage);
    return true;
  };
  return moved
    .filter(({ to }) => to.includes(destination))
    .map(({ prose: { heading, paragraphs, parameters }, to }) => ({
      heading,
      paragraphs: paragraphs.filter((passage) => belongsHere(passage, to)),
      parameters: parameters.filter((passage) => belongsHere(passage, to)),
    }))
    .filter(({ paragraphs, parameters }) => paragraphs.length + parameters.length > 0)
    .map(render)
    .join("\n\n");
}
