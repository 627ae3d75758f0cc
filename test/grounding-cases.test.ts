import { describe, expect, it } from "vitest";
import { checkAnswer, loadProfile } from "../src/index.js";
import { accusations, inputOf, ownSets, referenceCases, usesRecordings } from "./support/grounding-cases.js";
import { describeWithShared, shared } from "./support/needs.js";

const profile = await loadProfile("tutu");

/** The answers where the fault is missed, or where anything else is accused. */
function misjudged(cases) {
  return cases.flatMap((item) => {
    const { onFault, elsewhere } = accusations(
      item,
      checkAnswer(inputOf(item, shared("tutu/recordings"), profile)),
    );
    const isRight = elsewhere.length === 0 && (!item.fault || onFault.length > 0);
    return isRight ? [] : [item.answer];
  });
}

function expectJudged(cases) {
  expect(cases.length).toBeGreaterThan(0);
  expect(misjudged(cases)).toEqual(cases.filter((item) => item.misjudged).map(({ answer }) => answer));
}

describe("the answer check on made-up results, with no profile", () => {
  it.each(ownSets())("judges $name as labelled", ({ cases }) =>
    expectJudged(cases.filter((item) => !usesRecordings(item))),
  );
});

describeWithShared("the answer check on recordings", () => {
  it.each(ownSets().filter(({ cases }) => cases.some(usesRecordings)))(
    "judges $name as labelled",
    ({ cases }) => expectJudged(cases.filter(usesRecordings)),
  );

  it("judges the reference cases as labelled", () =>
    expectJudged(referenceCases(shared("grounding/dev.jsonl"))));
});
