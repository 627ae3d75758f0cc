import { type Command, Option } from "commander";
import { writeAtomically } from "../../base/files.js";
import { parseNumber } from "../../base/settings.js";
import type { EvalFlags, Evaluated } from "../eval/flags.js";
import { formatSummary } from "../eval/summary.js";
import { addModelOptions, printModels } from "../model-options.js";
import { inert, print, printJson } from "../output.js";
import { addShapingOptions, addUpstreamOptions } from "../upstream-options.js";

const names = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(/[\s,]+/).filter(Boolean),
];

const wholeNumber = (flag: string, min: number, max?: number) => (text: string) =>
  parseNumber(text, flag, { min, max, whole: true });

export function define(command: Command): void {
  command
    .usage("[options] [-- COMMAND ARGS...]")
    .argument("[command...]")
    .option("--suite <name|file>", "demo, tutu or a YAML file (default: demo)")
    .addOption(
      new Option("--agent <kind>", "a model, or the suite's scripts as a self-check")
        .choices(["openai", "scripted"])
        .default("openai"),
    )
    .option("--scenarios <ids...>", "only these scenarios", names)
    .option("--domains <names...>", "only scenarios of these domains", names)
    .option("--variants <names...>", "baseline, proxy or both", names)
    .option("--repeat <n>", "play everything this many times", wholeNumber("--repeat", 1, 1000), 1)
    .option("--concurrency <n>", "conversations at once", wholeNumber("--concurrency", 1, 64), 1)
    .option("--max-turns <n>", "replies of the model in one conversation", wholeNumber("--max-turns", 1), 12)
    .option("--estimate-tokens", "count the catalog offline, without a probe request")
    .option("--fresh", "do not resume an interrupted run")
    .addOption(
      new Option("--from <file>", "score recorded conversations, such as those of serve --trace").conflicts([
        "agent",
        "repeat",
        "scenarios",
        "domains",
        "variants",
        "url",
        "replay",
        "record",
        "live",
      ]),
    )
    .option("--min-success <rate>", "exit with 1 if fewer conversations succeed, from 0 to 1", (text) =>
      parseNumber(text, "--min-success", { min: 0, max: 1 }),
    )
    .option(
      "--max-fabricated <n>",
      "exit with 1 if more claims are fabricated",
      wholeNumber("--max-fabricated", 0),
    )
    .option("--out <file>", "the report (default: out/eval-results.json)")
    .option("--json", "print the report instead of a summary");
  addModelOptions(command.optionsGroup("Model:"));
  addShapingOptions(command.optionsGroup("Proxy:"));
  addUpstreamOptions(command)
    .optionsGroup("Live calls:")
    .option("--live", "allow calls to the profile's own address")
    .option("--record-missing", "with --live and --replay, record the calls that have no recording")
    .optionsGroup("Options:")
    .action((operands: string[]) => run(command.optsWithGlobals(), operands));
}

/** Each kind of run has its own file, so that a self-check never overwrites a measurement. */
function defaultOut({ from, agent }: EvalFlags): string {
  if (from !== undefined) return "out/eval-recorded.json";
  return agent === "scripted" ? "out/eval-self-check.json" : "out/eval-results.json";
}

async function evaluate(flags: EvalFlags, operands: string[], out: string): Promise<Evaluated> {
  if (flags.from === undefined) return (await import("../eval/play.js")).play(flags, operands, out);
  return (await import("../eval/rescore.js")).rescore(flags.from, flags, operands, out);
}

async function run(flags: EvalFlags, operands: string[]): Promise<void> {
  if (flags.listModels) return printModels(flags);
  const out = flags.out ?? defaultOut(flags);
  const { report, remarks, problems, onSaved } = await evaluate(flags, operands, out);
  await writeAtomically(out, `${JSON.stringify(report, null, 2)}\n`);
  onSaved?.();

  if (flags.json) printJson(report);
  else
    print(
      [formatSummary(report), "", ...remarks, `To read the conversations: plumbline view ${out}`].join("\n"),
    );

  const { missedThresholds } = await import("../../evals/verdicts.js");
  for (const problem of [...problems, ...missedThresholds(report, flags)]) {
    console.error(inert(problem));
    process.exitCode = 1;
  }
}
