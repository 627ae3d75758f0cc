import { expect, it } from "vitest";
import { checkPremises } from "../src/premises/check-premises.js";
import { loadProfile } from "../src/proxy/profile.js";
import { describeWithShared, shared } from "./support/needs.js";
import { judgeCases, ownCaseFiles } from "./support/premise-cases.js";

describeWithShared("labelled cases", () => {
  it.each([["shared", shared("premises/dev.jsonl")], ...ownCaseFiles()])(
    "judges %s as labelled",
    async (_name, path) => {
      const profiles = { tutu: await loadProfile("tutu"), demo: await loadProfile("demo") };
      const judged = judgeCases(path, { checkPremises, profiles, recordings: shared("tutu/recordings") });
      const wrong = judged.filter(({ right }) => !right);
      expect(wrong.map(({ user_request, outcome, flagged }) => [user_request, outcome, flagged])).toEqual([]);
    },
    30_000,
  );
});
