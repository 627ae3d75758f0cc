import type { Level, Preset } from "./finding.js";
import type { Limits } from "./options.js";
import type { ReadServer } from "./server.js";
import type { Subject } from "./subject.js";

export type Context = {
  tools: readonly Subject[];
  instructions: string;
  limits: Limits;
};

/** A tool of null stands for the server's instructions. */
export type Report = (tool: Subject | null, message: string, related?: Subject) => void;

export type Example = ReadServer & {
  /** Shown in the docs in place of tools that are too long to print. */
  caption?: string;
};

export type Rule = {
  id: string;
  /** One line on what the rule catches. */
  summary: string;
  why: string;
  levels: Record<Preset, Level>;
  /** The rule must report each bad example and no good one. The first of each is printed in the docs. */
  bad: [Example, ...Example[]];
  good: [Example, ...Example[]];
  check(context: Context, report: Report): void;
};

/** A check that looks at one tool at a time and returns its complaint, if it has one. */
export function eachTool(complain: (tool: Subject, context: Context) => string | undefined): Rule["check"] {
  return (context, report) => {
    for (const tool of context.tools) {
      const message = complain(tool, context);
      if (message) report(tool, message);
    }
  };
}
