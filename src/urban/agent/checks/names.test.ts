import { expect, it } from "vitest";
import { generateTown } from "../../city/town.js";
import { submitAnswer } from "../catalog.js";
import { readQuestion } from "../reading/read-question.js";
import { checkDraft } from "./invariants.js";

const city = generateTown({ blocks: 60 });
const question = "How are sports grounds doing?";

const pitch = { demand: 2032, capacity: 1520, unmet: 544, strong: 0.732283, full: 97, partial: 21 };
const worst = { block_id: 38, population: 1208, unmet: 13 };
const effect = {
  service_type: "pitch",
  added_capacity: 100,
  blocks_improved: 14,
  strong_before: 0.732283,
  strong_after: 0.781496,
  full_before: 97,
  full_after: 110,
  missing_before: 785,
  missing_after: 779,
};
const steps = [
  { service_type: "pitch", ...pitch, missing: 785, unserved: 167, most_unmet: [worst] },
  { service_type: "school", strong: 0.978134, unmet: 493, accessibility_minutes: 15 },
  { measured_effects: [effect] },
].map((result) => ({ tool: "compute", args: {}, result, text: JSON.stringify(result), isError: false }));

/** The parts of an answer that would be struck out. */
function struckIn(result) {
  const inquiry = { city, question, reading: readQuestion(city, question), steps, hypotheses: [] };
  const measured = { recommendations: [], rejected: [], effects: [], whatIfEffects: [] };
  const { violations } = checkDraft(inquiry, { ...submitAnswer.input.parse({ result }), ...measured });
  return [...new Set(violations.flatMap(({ span }) => (span ? result.slice(span.start, span.end) : [])))];
}

it.each([
  ["544 blocks have no sports ground.", "544"],
  ["The city lacks 167 places.", "167"],
  ["Не хватает 167 мест.", "167"],
  ["544 residents get nothing.", "544"],
  ["The city lacks 2,032 places.", "2,032"],
  ["97 blocks are unserved.", "97"],
  ["785 populated blocks have no place.", "785"],
  ["Sports grounds are short of 493 places.", "493"],
  ["Sports ground provision is 97.8%.", "97.8%"],
  ["Sports ground provision is 21%.", "21%"],
  ["The trip takes 97 minutes.", "97 minutes"],
  ["It costs 544 roubles.", "544 roubles"],
  ["It will serve 500 more residents.", "500"],
  ["Обеспеченность спортплощадками вырастет до 0.95.", "0.95"],
  ["Sports ground provision will reach 99%.", "99%"],
  ["Missing: 785 → 764.", "764"],
  ["Число кварталов снизится с 785 до 167.", "167"],
])("strikes a figure that is given under a wrong name: %s", (answer, figure) => {
  expect(struckIn(answer)).toEqual([figure]);
});

it.each([
  "167 populated blocks get nothing, and 785 blocks count as missing.",
  "544 of 2,032 places are unmet.",
  "The city needs 2,032 places and has 1,520, so it lacks 512 places.",
  "26.8% of the demand for sports grounds is unmet.",
  "Sports ground provision is under 75%.",
  "13 more blocks become fully served.",
  "Provision ranges from 73.2% to 97.8%.",
  "strong: 0.732 → 0.781 (+0.049), missing: 785 → 779.",
  "Площадка на 100 человек поможет в 14 кварталах.",
  "В квартале 38 живёт 1208 человек, им не хватает 13 мест.",
])("lets a rightly named figure stand: %s", (answer) => {
  expect(struckIn(answer)).toEqual([]);
});

it("lets no other number of residents stand for a block", () => {
  const numbers = [13, 14, 15, 21, 38, 97, 100, 167, 493, 544, 785, 1207, 1208, 1520, 2032];
  expect(numbers.filter((number) => struckIn(`Block 38 has ${number} residents.`).length === 0)).toEqual([
    1208,
  ]);
});
