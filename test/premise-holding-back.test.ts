import { expect, it } from "vitest";
import { judgeCall } from "../src/premises/judge-call.js";
import { loadProfile } from "../src/proxy/profile.js";

const profile = await loadProfile("demo");
const stay = { check_in: "2026-09-01", check_out: "2026-09-03", adults: 2 };

const open = (wish, args) =>
  judgeCall({
    userRequest: `Hotel for two, September 1 to September 3: a holiday. ${wish}`,
    call: { tool: "search_hotels", arguments: { ...stay, ...args } },
    tool: undefined,
    profile,
    today: "2026-08-19",
  }).slots.map(({ field }) => field);

it("reads a typo as the word meant, and keeps its negation", () => {
  expect(open("With breakfest.", { breakfast_included: true })).toEqual([]);
  expect(open("No breakfest.", { breakfast_included: true })).toEqual(["breakfast_included"]);
});

it("lets a requirement in unknown words account for one value, but not for two or for a refused one", () => {
  const wish = "It must have a rowing machine.";
  expect(open(wish, { amenities: ["gym"] })).toEqual([]);
  expect(open(wish, { amenities: ["gym", "pool"] })).toEqual(["amenities"]);
  expect(open(`No pets. ${wish}`, { amenities: ["pets"] })).toEqual(["amenities"]);
  expect(open("It must be cheap.", { amenities: ["gym"] })).toEqual(["amenities"]);
});
