/** A tool as a server lists it. Schemas are `unknown`, since finding broken ones is the point. */
export type ToolDefinition = {
  name: string;
  title?: string | undefined;
  description?: string | undefined;
  inputSchema?: unknown;
  outputSchema?: unknown;
  annotations?: unknown;
};

export type Place = { file: string; line?: number };

export type ComputedField = "name" | "description" | "inputSchema";

export type ReadTool = ToolDefinition & {
  place?: Place | undefined;
  /** Fields that the source code computes when it runs, so that their values are not known. */
  computed?: ComputedField[];
};

/** The tools that a model chooses among, and what it is told about them as a whole. */
export type ReadServer = {
  tools: readonly ReadTool[];
  instructions?: string | undefined;
  place?: Place | undefined;
};
