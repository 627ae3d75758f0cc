import { expect, it } from "vitest";
import { street } from "../../../test/support/street.js";
import { callTool } from "./catalog.js";
import { computeServiceProvision } from "./provision.js";
import { computeScenarioProvision } from "./scenario.js";
import { createSession } from "./session.js";
import { proposeFacilitySites } from "./sites.js";

// The school in block 10 reaches blocks 10 to 30, and block 40 has nothing.
const town = () =>
  street([{ people: 1000, school: 400 }, { people: 1000 }, { people: 1000 }, { people: 1000 }, {}]);

const measure = (args, session = createSession(town())) =>
  callTool(session, computeScenarioProvision, args).measured_effects[0];

it("adds places", () => {
  expect(measure({ scenario: { 50: { школы: 60 } } })).toMatchObject({
    service_type: "school",
    outcome: "improved",
    strong_before: 0.75,
    strong_after: 0.9,
    missing_before: 2,
    missing_after: 1,
    unserved_after: 0,
    most_improved: [{ block_id: 40, unmet_before: 100, unmet_after: 40 }],
  });
});

it("closes a facility, in whole or in part", () => {
  const closed = { outcome: "worsened", strong_after: 0, added_capacity: -400, blocks_newly_unserved: 3 };
  expect(measure({ close: [{ block_id: 10, service_type: "school" }] })).toMatchObject(closed);
  expect(measure({ scenario: { 10: { school: -9999 } } })).toMatchObject(closed);
  expect(measure({ scenario: { 10: { school: -200 } } })).toMatchObject({ strong_after: 0.5 });
});

it("adds residents", () => {
  expect(measure({ added_residents: { 50: 1000 } })).toMatchObject({ demand_after: 500, strong_after: 0.6 });
});

it("changes the time limit after, or on both sides", () => {
  expect(measure({ new_accessibility_minutes: 5 })).toMatchObject({ strong_before: 0.75, strong_after: 0.5 });
  expect(measure({ scenario: { 10: { school: 1 } }, accessibility_minutes: 15 })).toMatchObject({
    strong_before: 1,
  });
});

it("reports places that serve nobody as no change", () => {
  expect(measure({ scenario: { 10: { school: 500 } } })).toMatchObject({
    outcome: "unchanged",
    blocks_improved: 0,
  });
});

it("leaves the city, the baseline and earlier scenarios as they were", () => {
  const session = createSession(town());
  const first = measure(
    { close: [{ block_id: 10, service_type: "school" }], added_residents: { 20: 5 } },
    session,
  );
  const second = measure({ scenario: { 40: { school: 100 } } }, session);
  expect(session.city).toEqual(town());
  expect(callTool(session, computeServiceProvision, { service_type: "school" }).strong).toBe(0.75);
  expect(
    [first, second].map(({ result_key }) => session.metrics.get(result_key).columns.strong_after[0]),
  ).toEqual([0, 1]);
});

it("measures the last proposal when given no change", () => {
  const session = createSession(town());
  expect(() => measure({ scenario: null }, session)).toThrow("The scenario changes nothing");
  const { measured_effects } = callTool(session, proposeFacilitySites, {
    service_type: "school",
    places: 50,
  });
  expect(measure({}, session).strong_after).toBe(measured_effects[0].strong_after);
});

it.each([
  [{ scenario: { 11: { school: 5 } } }, 'There is no block "11"'],
  [{ scenario: { "": { school: 5 } } }, 'There is no block ""'],
  [{ scenario: { 10: { sports: 5 } } }, 'Unknown service "sports"'],
  [{ scenario: { 10: { school: 0.5 } } }, "scenario.10.school"],
  [{ close: [{ block_id: 20, service_type: "school" }] }, "Block 20 has no school places to close"],
])("refuses %j", (args, message) => {
  expect(() => measure(args)).toThrow(message);
});
