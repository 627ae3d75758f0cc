import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { generateTown } from "../../city/town.js";
import { blockMentions } from "./block-ids.js";
import { readQuestion } from "./read-question.js";

const town = generateTown({ blocks: 10 });

function summarise(question) {
  const reading = readQuestion(town, question);
  if (["unread", "beyond_data"].includes(reading.intent)) return "declined";
  const numbers = ["count", "places", "minutes", "residents"].filter(
    (name) => reading[name] && !(name === "count" && reading.intent === "closure"),
  );
  const blocks = reading.blocks.length > 0 && `blocks=${reading.blocks}`;
  return [
    reading.intent,
    reading.services.join(","),
    ...numbers.map((name) => `${name}=${reading[name]}`),
    blocks,
  ]
    .filter(Boolean)
    .join(" ");
}

it("reads each kind of question in many wordings", { timeout: 60_000 }, () => {
  const lines = readFileSync(
    new URL("../../../../test/fixtures/urban-questions.txt", import.meta.url),
    "utf8",
  )
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));
  const read = lines
    .map((line) => line.split(" | ")[1])
    .map((question) => `${summarise(question)} | ${question}`);
  expect(read).toEqual(lines);
});

it("answers in the language of most of the words", () => {
  expect(readQuestion(town, "Где разместить pitch?").language).toBe("ru");
  expect(readQuestion(town, "Where should a new школа go?").language).toBe("en");
});

it("answers a question that only mentions something beyond the data, and notes it", () => {
  expect(readQuestion(town, "Where should new parks go, given the noise?")).toMatchObject({
    intent: "sites",
    topic: "environment",
  });
});

it.each([
  ["Where should two 600-seat schools go?", { count: 2, eachPlaces: 600, places: 1200 }],
  ["Where should 2 600-seat schools go?", { count: 2, eachPlaces: 600 }],
  ["Build a 300-place kindergarten in block 5.", { intent: "sites", count: 1, eachPlaces: 300 }],
  ["Где построить школы по 600 мест?", { eachPlaces: 600, places: undefined }],
  ["What would 300 more school places in block 5 change?", { intent: "sites", count: 1, eachPlaces: 300 }],
  ["Site 3 pitches with 100 places, and give the gain of each.", { eachPlaces: undefined, places: 100 }],
  ["Where should pitches go, on a 100-place budget?", { eachPlaces: undefined, places: 100 }],
])("tells a facility's size from a budget in %s", (question, expected) => {
  expect(readQuestion(town, question)).toMatchObject(expected);
});

it.each([
  ["blocks 5, 7 and 12", [5, 7, 12]],
  ["block 5, 200 places", [5]],
  ["blocks 10-12", [10, 11, 12]],
  ["кварталы с 10 по 12", [10, 11, 12]],
  ["в 7-м и 9-м кварталах", [7, 9]],
  ["in 12 blocks, 10 minutes apart", []],
  ["кварталы №5 и №7", [5, 7]],
  ["в квартале 5 и 2 школы", [5]],
  ["167 кварталов без мест", []],
])("finds the block ids in %s", (text, ids) => {
  expect(blockMentions(text).map(({ id }) => id)).toEqual(ids);
});
