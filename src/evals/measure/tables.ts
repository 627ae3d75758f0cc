import type { Change } from "./catalog-sizes.js";
import type { ConversationCosts, ModeCost } from "./conversation-costs.js";
import type { Measurement } from "./measure.js";

export type Table = { header: string[]; rows: (string | number)[][] };

/** The change in per cent, such as −42%. */
export function change(before: number, after: number): string {
  if (before === 0) return "";
  const percent = Math.round((100 * (after - before)) / before);
  return `${percent < 0 ? "−" : percent > 0 ? "+" : ""}${Math.abs(percent)}%`;
}

export function modesTable({ modes, tools, listed, instructions }: Measurement): Table {
  const upstream = {
    catalog: "no proxy",
    tools: tools.filter(({ before }) => before.bytes > 0).length,
    listed: listed.before,
    instructions: instructions.before,
  };
  const whole = (mode: typeof upstream): number => mode.listed.tokens + mode.instructions.tokens;
  return {
    header: ["Catalog", "Tools", "Bytes", "Tokens", "Instructions", "Together", "Change"],
    rows: [upstream, ...modes].map((mode) => [
      mode.catalog,
      mode.tools,
      mode.listed.bytes,
      mode.listed.tokens,
      mode.instructions.tokens,
      whole(mode),
      mode === upstream ? "" : change(whole(upstream), whole(mode)),
    ]),
  };
}

export function changesTable(title: string, rows: [name: string, sizes: Change][]): Table {
  return {
    header: [title, "Bytes", "After", "Tokens", "After", "Change"],
    rows: rows.map(([name, { before, after }]) => [
      name,
      before.bytes,
      after.bytes,
      before.tokens,
      after.tokens,
      change(before.tokens, after.tokens),
    ]),
  };
}

export function layersTable({ layers, listed, model_view, instructions }: Measurement): Table {
  return changesTable("Layer", [
    ...layers.map((row): [string, Change] => [row.layer, row]),
    ["whole list", listed],
    ["the part that a model reads", model_view],
    ["server instructions", instructions],
  ]);
}

const COLUMNS: Record<string, (cost: ModeCost) => number> = {
  "Task only": ({ task }) => task.input_tokens,
  "With checks": ({ checks }) => checks.input_tokens,
  "With checks and help": ({ help }) => help.input_tokens,
  "The same, uncached": ({ help }) => help.uncached_tokens,
};

export function conversationsTable({ modes }: ConversationCosts): Table {
  const [direct] = modes;
  return {
    header: ["Catalog, results", ...Object.keys(COLUMNS).flatMap((title) => [title, "Change"])],
    rows: modes.map((cost) => [
      cost.mode,
      ...Object.values(COLUMNS).flatMap((read) => [
        read(cost),
        direct && cost !== direct ? change(read(direct), read(cost)) : "",
      ]),
    ]),
  };
}
