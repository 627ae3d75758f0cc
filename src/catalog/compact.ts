import type { Tool } from "@modelcontextprotocol/server";
import { descriptionExcerpts, type Excerpt, hintExcerpts, WORTH } from "./excerpts.js";
import {
  copyOf,
  type Described,
  describedSubschemas,
  subschemas,
  tidySchema,
  withoutProse,
} from "./schema.js";
import { joinSentences } from "./sentences.js";
import { estimateTokens } from "./tokens.js";

/** Prose that is useful but not essential is listed while the tools stay under this share of their size. */
const TARGET_SHARE = 0.4;

/** What `"description":""` adds to a hint. */
const KEY_TOKENS = 3;

/** The tool without what no model needs. All its prose is still there. */
export function tidyTool({ icons: _icons, ...tool }: Tool): Tool {
  if (tool.title === tool.name) delete tool.title;
  return { ...tool, inputSchema: tidySchema(tool.inputSchema) };
}

/** The part of the tools that clients put before a model, as JSON. */
export function modelView(
  tools: readonly { name: string; description?: string; inputSchema?: unknown }[],
): string {
  return JSON.stringify(
    tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
  );
}

/** The tool with a profile's summary and hints in place of its prose. */
export function summarise(tool: Tool, summary: string, hints: Record<string, string>): Tool {
  return withHints({ ...tool, description: summary, inputSchema: withoutProse(tool.inputSchema) }, hints);
}

/** Sets the hints of the parameters named, by path. An empty hint removes the parameter's prose. */
export function withHints(tool: Tool, hints: Record<string, string>): Tool {
  const inputSchema = copyOf(tool.inputSchema);
  const pending = new Map(Object.entries(hints));
  for (const { node, path } of subschemas(inputSchema)) {
    const hint = pending.get(path);
    if (hint) node.description = hint;
    else if (hint === "") delete node.description;
    pending.delete(path);
  }
  return { ...tool, inputSchema };
}

/** A place that holds prose, and what may be listed there. */
type Slot = { holder: { description?: unknown }; excerpts: Excerpt[] };

/** Parameters that only the tool's description documents, as docstrings do: `limit (int): At most…`. */
function documentedInDescription({ description = "", inputSchema }: Tool): Described[] {
  const entries = description.matchAll(
    /^([ \t]*)(?:[-*•] |:param )?[`*]*(\w+)[`*]*(?: \([^)\n]*\))?(?::| [-–—])[ \t]+(.+(?:\r?\n\1[ \t]+\S.*)*)/gm,
  );
  const prose = new Map(Array.from(entries, ([, , name, text]) => [name, text]));
  return subschemas(inputSchema).flatMap((parameter) => {
    const text = prose.get(parameter.path);
    const isBare = inputSchema.properties?.[parameter.path] === parameter.node && !parameter.node.description;
    return text && isBare ? [{ ...parameter, prose: text.replace(/\s+/g, " ") }] : [];
  });
}

function slotsOf(tool: Tool, toolNames: ReadonlySet<string>): Slot[] {
  const inSchema = new Set(
    subschemas(tool.inputSchema).flatMap(({ name, node }) => [name, node.enum].flat()),
  );
  const isKnown = (word: string): boolean => inSchema.has(word) || toolNames.has(word);
  const isOtherTool = (word: string): boolean => word !== tool.name && toolNames.has(word);
  const parameters = [...describedSubschemas(tool.inputSchema), ...documentedInDescription(tool)];
  return [
    { holder: tool, excerpts: descriptionExcerpts(tool.description ?? "", isOtherTool) },
    ...parameters.map((parameter) => ({
      holder: parameter.node,
      excerpts: hintExcerpts(parameter, tool.name, isKnown),
    })),
  ];
}

function write(slots: Slot[], isListed: (excerpt: Excerpt) => boolean): void {
  for (const { holder, excerpts } of slots) {
    const texts = excerpts.filter(isListed).map(({ text }) => text);
    if (texts.length > 0) holder.description = joinSentences(texts);
    else delete holder.description;
  }
}

/** Lowers the worth of what an earlier tool has already said. */
function discountRepeats(excerpts: Excerpt[]): void {
  const bestSoFar = new Map<string, number>();
  for (const excerpt of excerpts.filter(({ worth }) => worth !== WORTH.essential)) {
    if ((bestSoFar.get(excerpt.text) ?? Infinity) <= excerpt.worth) excerpt.worth++;
    else bestSoFar.set(excerpt.text, excerpt.worth);
  }
}

/** The excerpts that fit in so many tokens: the worthiest first, and among equals the shortest. */
function choose(excerpts: Excerpt[], room: number): Set<Excerpt> {
  const chosen = new Set<Excerpt>();
  let left = room;
  for (const excerpt of excerpts.toSorted((a, b) => a.worth - b.worth || a.text.length - b.text.length)) {
    left -= estimateTokens(excerpt.text) + KEY_TOKENS;
    if (left < 0) break;
    chosen.add(excerpt);
  }
  return chosen;
}

/** The tools, tidied, with their prose cut to what a model needs in order to choose and call them. */
export function compactTools(tools: readonly Tool[], toolNames: ReadonlySet<string>): Tool[] {
  const compacted = tools.map(tidyTool);
  const slots = compacted.flatMap((tool) => slotsOf(tool, toolNames));
  const excerpts = slots.flatMap((slot) => slot.excerpts);
  discountRepeats(excerpts);
  const isEssential = ({ worth }: Excerpt): boolean => worth <= WORTH.essentialOnce;
  write(slots, isEssential);

  const room = TARGET_SHARE * estimateTokens(modelView(tools)) - estimateTokens(modelView(compacted));
  const optional = excerpts.filter((excerpt) => !isEssential(excerpt));
  const chosen = choose(optional, room);
  write(slots, (excerpt) => isEssential(excerpt) || chosen.has(excerpt));
  return compacted;
}
