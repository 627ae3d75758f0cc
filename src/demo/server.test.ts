import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport } from "@modelcontextprotocol/server";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { lintTools } from "../lint/lint.js";
import { createDemoServer } from "./server.js";

const client = new Client({ name: "test", version: "1" });

beforeAll(async () => {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createDemoServer({ today: "2026-10-01" }).connect(far);
  await client.connect(near);
  return () => client.close();
});

async function call(name, args) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  return isError ? { error: content[0].text } : JSON.parse(content[0].text);
}

const route = { origin: "Berlin", destination: "Prague", departure_date: "2026-10-12" };
const stay = { city: "Prague", check_in: "2026-10-12", check_out: "2026-10-15", adults: 2 };
const trains = (args) => call("search_trains", { ...route, page_size: 20, ...args });
const hotels = (args) => call("search_hotels", { ...stay, page_size: 20, ...args });
const dropped = (meta) =>
  Object.entries(meta).reduce((sum, [key, count]) => sum + (key.startsWith("post_filter_") ? count : 0), 0);

describe("search_trains", () => {
  it("answers any date and pair of cities, the same way twice", async () => {
    const city = fc.constantFrom("Lisbon", "Warsaw", "new york", "Москва", "東京", "L'Aquila", "constructor");
    const day = fc.date({ min: new Date("1990-01-01"), max: new Date("2200-01-01"), noInvalidDate: true });
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(city, { minLength: 2 }), day, async ([origin, destination], date) => {
        const args = { origin, destination, departure_date: date.toISOString().slice(0, 10) };
        const found = await trains(args);
        expect(found.offers).toHaveLength(13);
        expect(await trains(args)).toEqual(found);
        for (const offer of found.offers) {
          expect(Date.parse(`${offer.arrival_at}Z`) - Date.parse(`${offer.departure_at}Z`)).toBe(
            offer.duration_min * 60_000,
          );
        }
        const details = await call("get_offer_details", { offer_ref: found.offers[0].offer_ref });
        expect(details.options[0].price).toEqual(found.offers[0].price);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it("reads a city however it is typed, and searches today when given no date", async () => {
    const { meta } = await call("search_trains", { origin: "  bERLIN ", destination: "new  york" });
    expect(meta).toMatchObject({ origin: "Berlin", destination: "New York", departure_date: "2026-10-01" });
  });

  it.each([
    [{ price_max: 45 }, "over_cap", (offer) => offer.price.amount <= 45],
    [{ direct_only: true }, "not_direct", (offer) => offer.changes === 0],
    [{ depart_after: "17:00" }, "too_early", (offer) => offer.departure_at >= "2026-10-12T17:00"],
    [{ arrive_before: "12:00" }, "too_late", (offer) => offer.arrival_at <= "2026-10-12T12:00:00"],
    [{ carriers: ["kestrel"] }, "wrong_carrier", (offer) => offer.carrier === "Kestrel Express"],
    [{ seat_classes: ["First"] }, "wrong_seat_class", (offer) => offer.fares[0].seat_class === "first"],
  ])("filters by %j and counts what it drops", async (filter, counter, holds) => {
    const { offers, meta } = await trains(filter);
    expect(offers.length).toBeGreaterThan(0);
    expect(offers.every(holds)).toBe(true);
    expect(meta[`post_filter_dropped_${counter}`]).toBe(13 - offers.length);
    expect(dropped(meta)).toBeGreaterThan(0);
  });

  it("does not list a sold-out train that it lists on another day", async () => {
    const numbers = async (date) =>
      (await trains({ departure_date: date })).offers.map((offer) => offer.train_number);
    const monday = await numbers("2026-10-12");
    const soldOut = (await numbers("2026-10-13")).filter((number) => !monday.includes(number));
    expect(await trains({ train_numbers: soldOut })).toMatchObject({
      offers: [],
      meta: { post_filter_dropped_wrong_train_number: 13 },
    });
  });

  it("sorts before it cuts pages", async () => {
    const pages = await Promise.all([1, 2, 3, 4].map((page) => trains({ page, page_size: 5 })));
    const prices = pages.flatMap(({ offers }) => offers.map((offer) => offer.price.amount));
    expect(prices).toEqual(prices.toSorted((a, b) => a - b));
    expect(pages.map(({ offers, meta }) => [offers.length, meta.has_more])).toEqual([
      [5, true],
      [5, true],
      [3, false],
      [0, false],
    ]);
  });
});

describe("search_hotels", () => {
  it("prices the whole stay, but caps the price of a night", async () => {
    const [oneNight] = (await hotels({ check_out: "2026-10-13" })).hotels;
    const capped = await hotels({ price_max: oneNight.price.amount });
    expect(capped.hotels[0]).toMatchObject({
      price: { amount: oneNight.price.amount * 3 },
      price_basis: "stay_total",
    });
  });

  it("accounts for every hotel under any mix of filters", async () => {
    const found = await hotels({
      stars: [3, 4],
      min_rating: 8,
      breakfast_included: true,
      amenities: ["wifi"],
    });
    expect(found.hotels.every((hotel) => hotel.rating >= 8 && hotel.breakfast_included)).toBe(true);
    expect(found.hotels.length + dropped(found.meta)).toBe(14);
  });
});

it("links to a checkout whose total covers the party", async () => {
  const [offer] = (await trains({ passengers: 3, seat_classes: ["first"] })).offers;
  const link = await call("create_checkout_link", { offer_ref: offer.offer_ref, option_id: "first" });
  expect(link.total_price.amount).toBeCloseTo(offer.price.amount * 3);
  expect(new URL(link.checkout_url).hostname).toBe("travel.example.com");
  expect(link.notice).toContain("made up");
});

it.each([
  ["search_trains", { ...route, departure_date: "2026-02-31" }, "real calendar date"],
  ["search_trains", { ...route, destination: "berlin" }, "two different cities"],
  ["search_trains", { ...route, origin: " " }, "name of a city"],
  ["search_trains", { ...route, seat_classes: ["business"] }, "standard, first, couchette, sleeper"],
  ["search_trains", { ...route, budget: 3 }, "budget"],
  ["search_hotels", { ...stay, check_out: "2026-10-12" }, "must be later than check_in"],
  ["search_hotels", { ...stay, check_out: "2027-10-12" }, "at most 30 nights"],
  ["get_offer_details", { offer_ref: "train_413" }, "Copy it unchanged"],
])("%s explains what is wrong with %j", async (name, args, cause) => {
  expect((await call(name, args)).error).toContain(cause);
});

it("names the options of an offer when asked for another", async () => {
  const [{ offer_ref }] = (await hotels()).hotels;
  const { error } = await call("create_checkout_link", { offer_ref, option_id: "penthouse" });
  expect(error).toContain("standard, superior, suite");
});

it("says that its data is made up, and offers a prompt", async () => {
  expect(client.getInstructions()).toContain("made up");
  expect((await client.readResource({ uri: "demo://about" })).contents[0].text).toContain("made up");
  const { messages } = await client.getPrompt({
    name: "plan_trip",
    arguments: { origin: "Lyon", destination: "Milan" },
  });
  expect(messages[0].content.text).toMatch(/2026-10-01.*Lyon to Milan/);
});

it("passes the linter", async () => {
  const { tools } = await client.listTools();
  const findings = lintTools(tools, { preset: "recommended", instructions: client.getInstructions() });
  expect(findings.filter(({ severity }) => severity !== "info")).toEqual([]);
});
