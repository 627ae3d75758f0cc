import type { Catalog } from "../../catalog/catalog-file.js";
import { createToolSearch, type ToolSearch } from "../../catalog/search.js";
import type { Model } from "../../llm/model.js";
import type { SelectionRun } from "../../trace/selection-run.js";

export type Choice = {
  picked: string | null;
  note?: string;
  /** The chooser never decided, which is wrong even when no call was expected. */
  undecided?: boolean;
};

/** What a chooser may see: never the expected answer. `side` is the catalog's place in the test, from 0. */
export type Asked = { id: string; request: string; catalog: Catalog; side: number; signal: AbortSignal };

export type Chooser = SelectionRun["chooser"] & { choose(asked: Asked): Choice | Promise<Choice> };

const NOTE_LENGTH = 200;

/** Takes the best match of the tool search. It shows which requests share words with which descriptions. */
export function lexicalChooser(): Chooser {
  const searches = new WeakMap<Catalog, ToolSearch<{ name: string }>>();
  return {
    kind: "lexical",
    label: "lexical baseline (word matching; no model's result)",
    choose({ request, catalog }) {
      const search = searches.get(catalog) ?? createToolSearch(catalog.tools);
      searches.set(catalog, search);
      const [best] = search(request, 1);
      return best ? { picked: best.tool.name } : { picked: null, note: "No word in common." };
    },
  };
}

/** Takes the model's first call in a fresh conversation. The call is never run. */
export function modelChooser(model: Model): Chooser {
  return {
    kind: "model",
    label: model.name,
    async choose({ request, catalog: { tools, instructions }, signal }) {
      const reply = await model.complete({
        system: instructions,
        messages: [{ role: "user", text: request }],
        tools,
        signal,
      });
      const [first, ...others] = reply.calls.map(({ name }) => name);
      if (first)
        return { picked: first, ...(others.length > 0 && { note: `Also called ${others.join(", ")}.` }) };
      if (reply.truncated)
        return { picked: null, undecided: true, note: "The reply was cut short before any call." };
      return { picked: null, note: `Answered without a call: ${reply.text.slice(0, NOTE_LENGTH)}` };
    },
  };
}
