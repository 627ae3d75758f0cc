import type { Thresholds } from "../../evals/verdicts.js";
import type { EvalReport } from "../../trace/eval-report.js";
import type { ModelFlags } from "../model-options.js";
import type { UpstreamFlags } from "../upstream-options.js";

export type EvalFlags = ModelFlags &
  UpstreamFlags &
  Thresholds & {
    suite?: string;
    agent: "openai" | "scripted";
    scenarios?: string[];
    domains?: string[];
    variants?: string[];
    repeat: number;
    concurrency: number;
    maxTurns: number;
    estimateTokens?: boolean;
    fresh?: boolean;
    from?: string;
    live?: boolean;
    recordMissing?: boolean;
    out?: string;
    json?: boolean;
    verbose?: boolean;
  };

export type Evaluated = {
  report: EvalReport;
  /** Lines to print after the summary. */
  remarks: string[];
  /** Any of these makes the command exit with 1. */
  problems: string[];
  /** Called once the report is safely on disk. */
  onSaved?(): void;
};
