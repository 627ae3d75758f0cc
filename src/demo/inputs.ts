import { z } from "zod";
import { AMENITIES } from "./hotel-list.js";

const city = z
  .string()
  .max(80)
  .refine((name) => /\p{L}/u.test(name), "must be the name of a city");

// A refinement in place of z.iso.date(), whose pattern would put 150 tokens into the schema of every date.
const date = z
  .string()
  .refine((text) => z.iso.date().safeParse(text).success, "must be a real calendar date, written YYYY-MM-DD")
  .meta({ format: "date" });

const clock = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "must be a 24-hour time, written HH:MM");

const paging = {
  page: z
    .int()
    .min(1)
    .max(20)
    .default(1)
    .describe(
      "Which page of the results to return, counted from 1. Ask for the next page only while meta.has_more is true. A page past the end is an empty list, not an error.",
    ),
  page_size: z
    .int()
    .min(1)
    .max(20)
    .default(5)
    .describe(
      "How many results a page holds. The default suits a short answer. Raise it when the user wants to see everything, which is cheaper than fetching several small pages.",
    ),
};

const offerRef = z
  .string()
  .describe(
    "The offer_ref of one result of search_trains or search_hotels. It is opaque and already holds the dates and the size of the party. Copy it character for character: a reference that was shortened, edited or put together by hand is rejected.",
  );

export const trainInput = z.strictObject({
  origin: city.describe(
    "The city that the journey starts in, such as Berlin. Give the city, not a station or a country. Case and extra spaces do not matter, and meta.origin shows how the name was read.",
  ),
  destination: city.describe(
    "The city that the journey ends in, such as Prague. It must differ from the origin. For a return journey, search a second time with the two cities swapped.",
  ),
  departure_date: date
    .optional()
    .describe(
      "The day of departure, as YYYY-MM-DD. Words such as tomorrow are not understood, so work the date out first. When it is left out the server searches today, which is rarely what a traveller means.",
    ),
  passengers: z
    .int()
    .min(1)
    .max(9)
    .default(1)
    .describe(
      "How many people travel. Prices in the results stay per seat whatever the size of the party. The number is carried into the checkout link, where the total covers everyone.",
    ),
  price_max: z
    .number()
    .positive()
    .optional()
    .describe(
      "The highest price of one seat, in euros. It is compared with the cheapest fare of each train, among the seat classes asked for. Trains above it are counted in meta.post_filter_dropped_over_cap.",
    ),
  depart_after: clock
    .optional()
    .describe(
      "The earliest time of departure, as HH:MM on the 24-hour clock. A train that leaves at exactly this time is kept. Earlier ones are counted in meta.post_filter_dropped_too_early.",
    ),
  arrive_before: clock
    .optional()
    .describe(
      "The latest time of arrival on the day of departure, as HH:MM on the 24-hour clock. It leaves out every train that arrives after midnight. Later ones are counted in meta.post_filter_dropped_too_late.",
    ),
  direct_only: z
    .boolean()
    .default(false)
    .describe(
      "Keep only journeys with no change of train. The cheapest journeys often have one change, so this tends to raise the lowest price. The others are counted in meta.post_filter_dropped_not_direct.",
    ),
  seat_classes: z
    .array(z.string())
    .optional()
    .describe(
      "Any of standard, first, couchette, sleeper. Day trains sell the first two and the night train the last two. Each result then shows only the matching fares, and its price is the cheapest of those.",
    ),
  carriers: z
    .array(z.string())
    .optional()
    .describe(
      "Keep only trains of these operators. Part of a name is enough, in either case. The operators on a route are listed in meta.carriers_available of any search, even one that found nothing.",
    ),
  train_numbers: z
    .array(z.string())
    .optional()
    .describe(
      "Keep only these trains, such as KX413. Case, spaces and hyphens are ignored. A train that is sold out is not found by its number, although it still runs.",
    ),
  sort: z
    .enum(["price_asc", "departure_asc", "duration_asc"])
    .default("price_asc")
    .describe(
      "The order of the results: cheapest, earliest or fastest first. All matches are sorted before they are cut into pages, so the first result of the first page is the best one overall.",
    ),
  ...paging,
});

export const hotelInput = z.strictObject({
  city: city.describe(
    "The city to stay in, such as Prague. Districts, addresses and landmarks are not understood. To stay near the centre, sort by distance_asc.",
  ),
  check_in: date.describe(
    "The day of arrival, as YYYY-MM-DD. Words such as next Friday are not understood, so work the date out first.",
  ),
  check_out: date.describe(
    "The day of departure, as YYYY-MM-DD. It is from 1 to 30 days after check_in, and its own night is not part of the stay.",
  ),
  adults: z
    .int()
    .min(1)
    .max(6)
    .default(1)
    .describe(
      "How many guests share the room. Every further guest raises the price, so a search with the wrong number gives prices that the user cannot get. Ask when the request does not say.",
    ),
  price_max: z
    .number()
    .positive()
    .optional()
    .describe(
      "The highest price per night for the whole party, in euros. Results show the price of the whole stay, so divide a total budget by the number of nights. Dearer hotels are counted in meta.post_filter_dropped_over_cap.",
    ),
  stars: z
    .array(z.int().min(1).max(5))
    .optional()
    .describe(
      "Keep only hotels with exactly these numbers of stars. For four stars or better, list both 4 and 5. Stars are the official class of a hotel and say nothing of what guests thought.",
    ),
  min_rating: z
    .number()
    .min(0)
    .max(10)
    .optional()
    .describe(
      "The lowest guest rating to accept, out of 10. Most hotels lie between 7 and 9.5. Those below it are counted in meta.post_filter_dropped_low_rating.",
    ),
  breakfast_included: z
    .boolean()
    .default(false)
    .describe(
      "Keep only hotels whose price includes breakfast. False does not exclude them: it means that breakfast does not matter.",
    ),
  free_cancellation: z
    .boolean()
    .default(false)
    .describe(
      "Keep only hotels that can be cancelled without a fee. False does not exclude them: it means that the terms do not matter.",
    ),
  amenities: z
    .array(z.enum(AMENITIES))
    .optional()
    .describe(
      "Keep only hotels that have all of these. Each further amenity shortens the list quickly, so pass only those that the user asked for. Nothing outside this list is known about any hotel.",
    ),
  sort: z
    .enum(["price_asc", "rating_desc", "distance_asc"])
    .default("price_asc")
    .describe(
      "The order of the results: cheapest, best rated or most central first. All matches are sorted before they are cut into pages, so the first result of the first page is the best one overall.",
    ),
  ...paging,
});

export const detailsInput = z.strictObject({ offer_ref: offerRef });

export const checkoutInput = z.strictObject({
  offer_ref: offerRef,
  option_id: z
    .string()
    .optional()
    .describe(
      "The seat class or room to buy, as listed under options by get_offer_details. When it is left out, the link is for the cheapest option of the offer.",
    ),
});

export type TrainArguments = z.output<typeof trainInput>;
export type HotelArguments = z.output<typeof hotelInput>;
