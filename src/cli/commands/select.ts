import { type Command, Option } from "commander";
import { InputError } from "../../base/errors.js";
import { writeAtomically } from "../../base/files.js";
import { createLog } from "../../base/log.js";
import { parseNumber } from "../../base/settings.js";
import { type Chooser, lexicalChooser, modelChooser } from "../../evals/select/choosers.js";
import { loadContenders } from "../../evals/select/contenders.js";
import { picksChooser, questionSheet } from "../../evals/select/picks.js";
import { inLanguage, loadQuestions, NOTES } from "../../evals/select/questions.js";
import { runSelection } from "../../evals/select/run.js";
import { addModelOptions, type ModelFlags, modelFromFlags, printModels } from "../model-options.js";
import { inert, print, printJson } from "../output.js";
import { selectionText } from "../selection-text.js";
import { addTargetOptions, readTarget, repeatable, type TargetFlags } from "../target.js";

type Flags = TargetFlags &
  ModelFlags & {
    catalog?: string[];
    chooser?: Chooser["kind"];
    picks?: string[];
    printQuestions?: boolean;
    lang?: string;
    rename?: string[];
    concurrency: string;
    minAccuracy: string;
    out?: string;
    json?: boolean;
  };

/** A model costs money, so it is used only when a flag asks for one. */
function chooserKind(flags: Flags, command: Command): Chooser["kind"] {
  const wantsModel = ["model", "effort", "api"].some((flag) => command.getOptionValueSource(flag) === "cli");
  const [kind = "lexical", other] = new Set(
    [flags.chooser, flags.picks && "picks", wantsModel && "model"].filter((each): each is Chooser["kind"] =>
      Boolean(each),
    ),
  );
  if (other) throw new InputError(`The flags ask for two choosers, ${kind} and ${other}. Keep those of one.`);
  return kind;
}

function parseRename(flag: string): [string, string] {
  const [name, other, ...rest] = flag.split("=").map((part) => part.trim());
  if (name && other && rest.length === 0) return [name, other];
  throw new InputError(`--rename must read NAME=OTHER, not "${flag}".`);
}

function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(done < total ? `\r${done}/${total}` : "\r\u001b[K");
}

async function select(args: string[], flags: Flags, command: Command): Promise<void> {
  if (flags.listModels) return printModels(flags);
  const { target, operands } = readTarget(flags, args);
  if (operands.length > 1) throw new InputError("Give one file of questions. Catalogs go after --catalog.");
  const kind = chooserKind(flags, command);
  const concurrency = parseNumber(flags.concurrency, "--concurrency", { min: 1, max: 64, whole: true });
  const minAccuracy = parseNumber(flags.minAccuracy, "--min-accuracy", { min: 0, max: 1 });
  const renames = flags.rename?.map(parseRename);

  const questions = inLanguage(await loadQuestions(operands[0] ?? NOTES), flags.lang);
  const contenders = await loadContenders(flags.catalog ?? [], target, questions);
  if (flags.printQuestions) {
    const [only, second] = contenders;
    if (!only || second)
      throw new InputError("--print-questions takes one catalog. Ask about each in a chat of its own.");
    return printJson(questionSheet(questions, only));
  }

  const chooser = await {
    lexical: lexicalChooser,
    picks: () => picksChooser(flags.picks ?? [], questions, contenders.length),
    model: async () =>
      modelChooser(await modelFromFlags(flags, "With no key, use --print-questions and --picks.")),
  }[kind]();
  const warn = (message: string): void => createLog().warn(inert(message));
  const run = await runSelection({
    questions,
    contenders,
    chooser,
    renames,
    concurrency,
    warn,
    onProgress: showProgress,
  });

  if (flags.json) printJson(run);
  else print(selectionText(run));
  if (flags.out) await writeAtomically(flags.out, `${JSON.stringify(run, null, 2)}\n`);
  if ((run.catalogs.at(-1)?.accuracy ?? 0) < minAccuracy) {
    console.error(`The accuracy is below --min-accuracy ${minAccuracy}.`);
    process.exitCode = 1;
  }
}

export function define(command: Command): void {
  command
    .usage("[options] [questions] [-- COMMAND ARGS]")
    .argument(
      "[questions...]",
      "requests with their expected tools, as YAML, JSON or JSON Lines (default: ours for the notes server)",
    )
    .option(
      "--catalog <file>",
      "a catalog, source, or `notes` for our server; twice to compare two",
      repeatable,
    );
  addTargetOptions(command)
    .addOption(
      new Option(
        "--chooser <kind>",
        "who picks (default: lexical, unless --model or --picks is given)",
      ).choices(["lexical", "model", "picks"]),
    )
    .option("--picks <file>", "score picks made elsewhere; once for each catalog", repeatable)
    .option("--print-questions", "print the tools and the questions without their answers, and stop");
  addModelOptions(command)
    .option("--lang <code>", "ask only the questions in this language")
    .option("--rename <name=other>", "count two names as one tool; repeatable", repeatable)
    .option("--concurrency <count>", "requests to the model at a time", "4")
    .option("--min-accuracy <rate>", "exit with 1 when the last catalog scores less, from 0 to 1", "0")
    .option("--out <file>", "save the run for plumbline view")
    .option("--json", "print the run as JSON")
    .action(select);
}
