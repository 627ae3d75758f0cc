import { expect, it } from "vitest";
import { describeWithShared, shared } from "../../test/support/needs.js";
import { judgeCases, ownCaseFiles } from "../../test/support/premise-cases.js";
import { loadProfile } from "../proxy/profile.js";
import { checkPremises } from "./check-premises.js";

describeWithShared("labelled cases", () => {
  it.each([["shared", shared("premises/dev.jsonl")], ...ownCaseFiles()])(
    "judges %s as labelled",
    async (_name, path) => {
      const profiles = { tutu: await loadProfile("tutu"), demo: await loadProfile("demo") };
      const judged = judgeCases(path, { checkPremises, profiles, recordings: shared("tutu/recordings") });
      const wrong = judged.filter(({ right, known_miss }) => right === (known_miss ?? false));
      expect(judged.length).toBeGreaterThan(50);
      expect(wrong.map(({ user_request, outcome, flagged }) => [user_request, outcome, flagged])).toEqual([]);
    },
    30_000,
  );
});
