// The answer check: scores on labelled cases, speed, and how the cost grows.
import { readFileSync } from "node:fs";
import { checkAnswer, loadProfile } from "../dist/index.js";
import {
  accusations,
  inputOf,
  ownSets,
  RECORDED_ON,
  referenceCases,
} from "../test/support/grounding-cases.js";
import { elapsedMs, medianMs, printTable, shared } from "./support.js";

const RUNS = 41;
const recordings = shared("tutu/recordings");
const profile = await loadProfile("tutu");

const recording = JSON.parse(
  readFileSync(`${recordings}/search_rail/auto_2026_08_25_false_adf166b4.json`, "utf8"),
);
const largest = { tool: recording.tool, arguments: recording.arguments, text: recording.result.text };
const { offers } = JSON.parse(largest.text);

/** A list of trains, as an assistant writes it. Every fourth price is wrong, which is the slow path. */
function answerOf(bytes: number): string {
  let answer = "";
  for (let at = 0; Buffer.byteLength(answer) < bytes; at++) {
    const {
      checkout_ref: ref,
      departure_at: from,
      arrival_at: to,
      duration_min: minutes,
      price,
    } = offers[at % offers.length];
    const amount = (price.amount + (at % 4 === 3 ? 17 : 0)).toLocaleString("ru-RU");
    answer += `- Поезд **${ref.train_number}**: ${from.slice(11, 16)} → ${to.slice(11, 16)}, ${Math.floor(minutes / 60)} ч ${minutes % 60} мин, от ${amount} ₽\n`;
  }
  return answer;
}

function check(answer: string, copies: number): () => unknown {
  const evidence = Array.from({ length: copies }, () => largest);
  return () => checkAnswer({ answer, evidence, profile, today: RECORDED_ON });
}

/** The baseline: every number in the answer must stand somewhere in the results, as written. */
function matchStrings({ answer, evidence, userRequest }) {
  const known = [userRequest, ...evidence.filter(({ isError }) => !isError).map(({ text }) => text)].join(
    "\n",
  );
  const claims = Array.from(answer.matchAll(/https?:[^\s)]+|\d[\d:.,]*\d/g), ({ 0: text, index: start }) => ({
    start,
    end: start + text.length,
    status: [text, text.replaceAll(",", ""), text.replace(",", ".")].some((form) => known.includes(form))
      ? "confirmed"
      : "unavailable",
  }));
  return { claims };
}

function score(cases, checker): string[] {
  const judged = cases.map((item) => ({
    ...item,
    ...accusations(item, checker(inputOf(item, recordings, profile))),
  }));
  const faulty = judged.filter(({ fault }) => fault);
  const correct = judged.filter(({ fault }) => !fault);
  return [
    `${faulty.filter(({ onFault }) => onFault.length > 0).length} of ${faulty.length}`,
    `${correct.filter(({ elsewhere }) => elsewhere.length > 0).length} of ${correct.length}`,
  ];
}

const short = answerOf(1000);
const first = await elapsedMs(check(short, 1));

const reference = referenceCases(shared("grounding/dev.jsonl"));
const sets = [{ name: "reference", cases: reference }, ...ownSets()];
printTable(
  [
    "Cases (model-labelled)",
    "Caught",
    "False alarms",
    "String matching: caught",
    "String matching: false alarms",
  ],
  [
    ...sets.map(({ name, cases }) => [name, ...score(cases, checkAnswer), ...score(cases, matchStrings)]),
    [
      "reference, no profile",
      ...score(reference, (input) => checkAnswer({ ...input, profile: undefined })),
      "",
      "",
    ],
  ],
);

const base = await medianMs(RUNS, check(short, 1));
const long = await medianMs(RUNS, check(answerOf(10_000), 1));
const row = (work: string, ms: number): string[] => [work, ms.toFixed(1), `${(ms / base).toFixed(1)}×`];
printTable(
  ["Work", "Median ms", "Against the first row"],
  [
    row("1 KB answer, 270 KB of results", base),
    row("10 KB answer", long),
    row("100 KB answer", await medianMs(5, check(answerOf(100_000), 1))),
    row("2.7 MB of results", await medianMs(5, check(short, 10))),
    row("The first check in a process", first),
    row("JSON.parse of the 270 KB alone", await medianMs(RUNS, () => JSON.parse(largest.text))),
  ],
);
