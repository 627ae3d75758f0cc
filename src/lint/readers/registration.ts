import type { ComputedField, ReadTool } from "../server.js";
import { field, isOpen, isPlain, knownSchema, UNKNOWN } from "./static-values.js";

/** A tool as source code declares it. Any value may be UNKNOWN; undefined means that it is absent. */
export type Registration = {
  line: number;
  /** The expression that the tool is registered on, such as `mcp`. */
  owner?: string | undefined;
  /** What to call the tool when its name is unknown. */
  label: string;
  /** Set for a definition that is only data, which other code goes on to register. */
  asData?: boolean;
  name: unknown;
  description: unknown;
  inputSchema: unknown;
  outputSchema?: unknown;
  annotations?: unknown;
};

/** A place where a server is made. */
export type Construction = { line: number; variable: string | undefined; instructions: unknown };

export type SourceFacts = {
  registrations: Registration[];
  constructions: Construction[];
  /** The line of the first syntax error. */
  brokenAt?: number | undefined;
};

export type SourceReader = (file: string) => SourceFacts;

/** Whether a schema's type and the names of its properties are known. */
function isReadable(schema: unknown): boolean {
  if (!isPlain(schema) || isOpen(schema) || field(schema, "type") === UNKNOWN) return false;
  const properties = field(schema, "properties");
  return properties === undefined || (isPlain(properties) && !isOpen(properties));
}

export function toTool(registration: Registration, file: string): ReadTool {
  const { name, description, inputSchema, outputSchema, annotations, label, line } = registration;
  const known: Record<ComputedField, boolean> = {
    name: typeof name === "string",
    description: typeof description === "string" || description == null,
    inputSchema: inputSchema == null || isReadable(inputSchema),
  };
  return {
    name: typeof name === "string" ? name : `<${label.replace(/\s+/g, " ").slice(0, 40)}>`,
    description: typeof description === "string" ? description : undefined,
    inputSchema: isReadable(inputSchema) ? knownSchema(inputSchema) : undefined,
    outputSchema: isReadable(outputSchema) ? knownSchema(outputSchema) : undefined,
    annotations: isPlain(annotations) ? annotations : undefined,
    place: { file, line },
    computed: (Object.keys(known) as ComputedField[]).filter((key) => !known[key]),
  };
}
