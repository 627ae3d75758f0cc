// The lexical baseline of `plumbline select`, beside a blind guess. No figure here is a model's.
import { lexicalChooser } from "../src/evals/select/choosers.js";
import { loadContenders } from "../src/evals/select/contenders.js";
import { inLanguage, loadQuestions, NOTES } from "../src/evals/select/questions.js";
import { runSelection } from "../src/evals/select/run.js";
import { mean } from "../src/evals/statistics.js";
import { printTable, shared } from "./support.js";

const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;

type Case = { title: string; source: string; catalog?: string; lang?: string };

async function rowOf({ title, source, catalog, lang }: Case): Promise<string[]> {
  const questions = inLanguage(await loadQuestions(source), lang);
  const contenders = await loadContenders(catalog ? [catalog] : [], undefined, questions);
  const { catalogs } = await runSelection({
    questions,
    contenders,
    chooser: lexicalChooser(),
    renames: [["get_stats", "sync_status"]],
  });
  const guess = mean(
    contenders.flatMap(({ catalogFor }) =>
      questions.map((question) => 1 / catalogFor(question).tools.length),
    ),
  );
  return catalogs.flatMap(({ correct, total, accuracy, interval }) => [
    title,
    `${correct}/${total}`,
    percent(accuracy),
    `${percent(interval.low)} to ${percent(interval.high)}`,
    percent(guess),
  ]);
}

const requests = shared("selection/notes.jsonl");
const cases: Case[] = [
  { title: "BFCL live_multiple", source: shared("selection/bfcl_live_multiple.jsonl") },
  { title: "Shipped questions, our notes server", source: NOTES },
  { title: "Reference requests, our notes server", source: requests },
  {
    title: "Reference requests (ja), vague descriptions",
    source: requests,
    lang: "ja",
    catalog: shared("lint/article-bad.json"),
  },
  {
    title: "Reference requests (ja), rewritten descriptions",
    source: requests,
    lang: "ja",
    catalog: shared("lint/article-good.json"),
  },
];
printTable(
  ["Questions and catalog", "Right", "Lexical baseline", "95% interval", "Blind guess"],
  await Promise.all(cases.map(rowOf)),
);
