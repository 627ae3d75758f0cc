import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { startModelServer } from "../../../test/support/model-server.js";
import { describeWithShared, shared } from "../../../test/support/needs.js";
import { writeProject } from "../../../test/support/sources.js";
import { createModel } from "../../llm/client.js";
import { parseSelectionRun } from "../../trace/selection-run.js";
import { lexicalChooser, modelChooser } from "./choosers.js";
import { loadContenders } from "./contenders.js";
import { picksChooser, questionSheet } from "./picks.js";
import { loadQuestions } from "./questions.js";
import { runSelection } from "./run.js";
import { wilsonInterval } from "./score.js";

const file = (name, content) => join(writeProject({ [name]: content }), name);

const contender = (name, ...names) => {
  const tools = names.map((tool) => ({ name: tool, inputSchema: { type: "object" } }));
  const catalog = { tools, instructions: "Be brief." };
  return { name, catalogFor: () => catalog };
};

const QUESTIONS = [
  { id: "find", request: "Where is my tax note?", expected: ["search_notes"] },
  { id: "open", request: "Open 4", expected: ["get_note", "search_notes"] },
  { id: "none", request: "Thanks", expected: [] },
];
const NOTES = contender("notes", "search_notes", "get_note");

const fixed = (...sides) => ({
  kind: "picks",
  label: "",
  choose: ({ id, side }) => ({ picked: sides[side][id] }),
});

describe("questions", () => {
  it.each([
    ["q.jsonl", '\uFEFF{"request": "Hi", "intent": "a"}\r\n\r\n{"request": "Bye", "expected": null}\r\n'],
    ["q.json", '[\n  {"request": "Hi", "expected": ["a"]},\n  {"request": "Bye", "expected": []}\n]'],
    ["q.json", '{"questions": [{"request": "Hi", "expected": "a"}, {"request": "Bye", "expected": null}]}'],
    ["q.txt", '```\n// Mine\n{"request": "Hi", "intent": "a"},\n{"request": "Bye", "expected": null}\n```'],
    ["q.yaml", "- request: Hi\n  expected: a\n- { id: 2, request: Bye, expected: null }"],
  ])("are read from %s", async (name, text) => {
    expect(await loadQuestions(file(name, text))).toMatchObject([
      { id: "1", request: "Hi", expected: ["a"] },
      { id: "2", request: "Bye", expected: [] },
    ]);
  });

  it.each([
    ["", "is empty"],
    ['{"request": "Hi", "expected": "a"}\n{"request": ', "line 2: not valid JSON"],
    ['{"request": "Hi", "expect": "a"}', "line 1: expected: name the right tool"],
    ['{"id": 1, "request": "Hi", "expected": "a"}\n'.repeat(2), 'the id "1" appears twice'],
    ["version: 2\nquestions: []", "upgrade Plumbline"],
  ])("that are wrong get the cause (%#)", async (text, cause) => {
    await expect(loadQuestions(file("q.jsonl", text))).rejects.toThrow(cause);
  });

  it("that we ship cover every read tool in every language", async () => {
    const questions = await loadQuestions("notes");
    const [notes] = await loadContenders([], undefined, questions);
    for (const lang of ["en", "ja", "ru"]) {
      const asked = questions.filter((question) => question.lang === lang);
      const tools = notes.catalogFor(asked[0]).tools.map(({ name }) => name);
      expect(new Set(asked.flatMap(({ expected }) => expected))).toEqual(new Set(tools));
    }
  });
});

describe("scoring", () => {
  it("gives Wilson's interval", () => {
    expect(wilsonInterval(12, 20)).toMatchObject({
      low: expect.closeTo(0.3866, 4),
      high: expect.closeTo(0.7812, 4),
    });
    expect(wilsonInterval(20, 20)).toMatchObject({ low: expect.closeTo(0.8389, 4), high: expect.closeTo(1) });
  });

  it("compares two catalogs under their own names, in the stored format", async () => {
    const run = await runSelection({
      questions: QUESTIONS,
      contenders: [contender("old", "find", "get_note", "dump"), NOTES],
      chooser: fixed(
        { find: "dump", open: "find", none: "made_up" },
        { find: "search_notes", open: "get_note", none: null },
      ),
      renames: [["find", "search_notes"]],
    });
    expect(run.catalogs.map(({ correct }) => correct)).toEqual([1, 3]);
    expect(run.catalogs[0].confusions).toEqual([
      { expected: ["find"], picked: "dump", count: 1 },
      { expected: [], picked: "made_up", count: 1 },
    ]);
    expect(run.difference.difference).toBeCloseTo(2 / 3);
    expect(parseSelectionRun(JSON.parse(JSON.stringify(run)), "run")).toEqual(run);
  });

  it("warns of questions that a catalog cannot answer, and gives no credit for them", async () => {
    const warnings = [];
    const { catalogs } = await runSelection({
      questions: QUESTIONS,
      contenders: [contender("small", "get_note")],
      chooser: fixed({ find: "search_notes", open: "get_note", none: null }),
      warn: (message) => warnings.push(message),
    });
    expect(warnings).toEqual([expect.stringContaining("lacks search_notes, so 1 of 3")]);
    expect(catalogs[0].correct).toBe(2);
  });

  it("refuses a catalog that can answer none", async () => {
    const options = {
      questions: QUESTIONS,
      contenders: [contender("other", "fly")],
      chooser: lexicalChooser(),
    };
    await expect(runSelection(options)).rejects.toThrow("none of the expected tools");
  });
});

describe("picks made elsewhere", () => {
  it("come from a sheet that gives no answer away", async () => {
    const sheet = questionSheet(QUESTIONS, NOTES);
    const [{ questions }] = sheet.sets;
    expect(JSON.stringify(questions)).not.toMatch(/find|none|expected|_note/);

    const answer = ({ id, request }) =>
      JSON.stringify({ id, picked: request === "Thanks" ? null : "search_notes" });
    const pasted = file("picks.txt", `\`\`\`json\n${questions.map(answer).join("\n")}\n\`\`\``);
    const chooser = await picksChooser([pasted], QUESTIONS, 1);
    const { catalogs } = await runSelection({ questions: QUESTIONS, contenders: [NOTES], chooser });
    expect(catalogs[0].accuracy).toBe(1);
  });

  it("must cover every question", async () => {
    const path = file("picks.json", { find: "search_notes", none: null });
    await expect(picksChooser([path], QUESTIONS, 1)).rejects.toThrow(/no pick for q-\w+ \(open\)/);
  });
});

describe.each(["responses", "chat"])("a model, over the %s API", (api) => {
  const runWith = (server, concurrency) =>
    runSelection({
      questions: QUESTIONS,
      contenders: [NOTES],
      chooser: modelChooser(createModel(server.settings(api))),
      concurrency,
    });

  it("is asked each question once, and is scored on its first call", async () => {
    const steps = {
      "Where is my tax note?": { calls: [{ name: "get_note" }, { name: "search_notes" }] },
      "Open 4": { calls: [{ name: "get_note", arguments: "{broken" }] },
      Thanks: { text: "", truncated: true },
    };
    const server = await startModelServer(({ user }) => steps[user]);
    const { catalogs } = await runWith(server, 3);
    expect(catalogs[0].picks.map(({ picked, correct }) => [picked, correct])).toEqual([
      ["get_note", false],
      ["get_note", true],
      [null, false],
    ]);
    expect(server.requests.map(({ system }) => system)).toEqual(Array(3).fill("Be brief."));
  });

  it("ends the run when it fails, rather than scoring the failure", async () => {
    const server = await startModelServer(() => ({ status: 401 }));
    await expect(runWith(server, 1)).rejects.toMatchObject({ code: "MODEL_AUTH" });
    expect(server.requests).toHaveLength(1);
  });
});

describeWithShared("the lexical baseline", () => {
  const baseline = async (name, catalogs = []) => {
    const questions = await loadQuestions(shared(`selection/${name}`));
    const contenders = await loadContenders(catalogs.map(shared), undefined, questions);
    return (await runSelection({ questions, contenders, chooser: lexicalChooser() })).catalogs;
  };

  it("reaches 83% on the function-calling leaderboard's cases", async () => {
    const [{ total, accuracy }] = await baseline("bfcl_live_multiple.jsonl");
    expect(total).toBe(190);
    expect(accuracy).toBeGreaterThanOrEqual(0.83);
  });

  it("does better with good descriptions than with bad ones", async () => {
    const [bad, good] = await baseline("notes.jsonl", ["lint/article-bad.json", "lint/article-good.py"]);
    expect(good.total).toBe(60);
    expect(good.correct).toBeGreaterThan(bad.correct);
  });
});
