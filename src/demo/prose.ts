const paragraphs = (...parts: string[]): string => parts.join("\n\n");

export const ABOUT =
  "This is the demo travel server of Plumbline. Its trains, hotels, operators and prices are made up, its links lead nowhere, and nothing can be booked. It answers for any date and any city, and always gives the same answer to the same question.";

export const INSTRUCTIONS = paragraphs(
  ABOUT,
  "Start with search_trains or search_hotels. Each result has an offer_ref. Pass it to get_offer_details for seat classes, rooms and house rules, or to create_checkout_link once the user has chosen. get_train_instructions and get_hotel_instructions explain how to read the results and what to do when a search finds nothing.",
  "All prices are in euros. A train price is for one seat. A hotel price is for the whole stay and all guests. Dates are written YYYY-MM-DD and times are local. Quote prices, times, train numbers and links exactly as the tools return them, and tell the user that the data is made up.",
);

export const DESCRIPTIONS = {
  search_trains: paragraphs(
    "Search the trains on sale between two cities on one day, with times, operators and fares. Use it when the user asks how to get somewhere, when trains leave or what a ticket costs. Do not use it for a place to sleep: that is search_hotels.",
    "The result has offers and meta. Each offer gives the train number, local times, the number of changes and one fare for each seat class. Its price is the cheapest of those fares, for one seat. Its offer_ref leads on to get_offer_details and create_checkout_link.",
    "The list shows what can be bought, which is less than what runs: a sold-out train is left out without a trace. Filters are applied after the search, and the meta.post_filter_dropped_* counters say how many trains each one removed. Read them before telling the user that nothing was found.",
    "Pass only the filters that the user asked for. A train may be on a later page for as long as meta.has_more is true.",
    'Example: {"origin": "Berlin", "destination": "Prague", "departure_date": "2026-10-12"}',
  ),
  search_hotels: paragraphs(
    "Search the hotels with a free room in one city for given dates and guests, with ratings and prices. Use it when the user needs a place to stay or wants to compare hotels. Do not use it for the rooms or check-in times of one hotel: that is get_offer_details.",
    "The result has hotels and meta. Each hotel gives its stars, its guest rating out of 10, the distance to the centre, its amenities, and whether breakfast and free cancellation are included. Its offer_ref leads on to get_offer_details and create_checkout_link.",
    "The price of a hotel is that of its cheapest room for the whole stay and all guests, as price_basis says. Never multiply it by the nights or by the guests. The price_max filter works the other way and is a limit per night.",
    "Filters are applied after the search, and the meta.post_filter_dropped_* counters say how many hotels each one removed. When the list is empty, name the filter that emptied it.",
    'Example: {"city": "Prague", "check_in": "2026-10-12", "check_out": "2026-10-15", "adults": 2}',
  ),
  get_offer_details: paragraphs(
    "Get everything known about one train or hotel that a search returned. Use it when the user asks about seat classes, refunds, rooms or check-in times. Do not use it to find or compare offers: start with search_trains or search_hotels.",
    "For a train it lists the services on board and, for each seat class, the price of a seat, the seats left and whether the ticket is refundable. For a hotel it lists the address, the times of check-in and check-out and, for each room, its size and the price of the whole stay.",
    "Each entry under options has an option_id that create_checkout_link accepts. Whatever the result does not mention, such as parking or platform numbers, is not known to this server. Say so instead of guessing.",
  ),
  create_checkout_link: paragraphs(
    "Build the link to the payment page of one train or hotel offer. Use it once the user has chosen an offer and wants to book. Do not use it to look up prices or conditions: that is get_offer_details.",
    "The call only builds an address. It reserves nothing and charges nothing, and the same offer always gives the same link. The result repeats what was chosen and gives total_price, which covers all passengers, or all guests and nights.",
    "Give the user checkout_url exactly as it is returned, and never compose such a link by hand. To change the dates or the number of travellers, search again and use the new offer_ref.",
  ),
  get_train_instructions:
    "Read the guide to rail journeys: fares, seat classes, sold-out trains and day trips. Use it before a complicated search_trains call or after one that found nothing. For stays, use get_hotel_instructions instead.",
  get_hotel_instructions:
    "Read the guide to accommodation: stay totals, nightly budgets, guests and ratings. Use it before quoting a price from search_hotels or when no room matches. For journeys, use get_train_instructions instead.",
};

export const TRAIN_GUIDE = `# Trains

## Searching
- Settle the date with the user first. "At the weekend" is two dates, and a weekday that does not match its date is a question to ask.
- A day trip is two searches. Ask when the user has to be there and when they are free to leave before setting arrive_before or depart_after.
- For the cheapest, earliest or fastest train, set sort and read the first result.

## Fares
- Every price is for one seat. The total for a party is in the result of create_checkout_link.
- Day trains sell standard and first. The night train sells couchette and sleeper, and may arrive on the next day.
- First and sleeper tickets are refundable. Standard and couchette tickets are not.

## When nothing is found
- A counter above zero in meta.post_filter_dropped_* names a filter to relax.
- If total_matched is above zero, the page is past the end.
- On every route one train a day is sold out and is not listed. Say that a train is not on sale, never that it does not run.`;

export const HOTEL_GUIDE = `# Hotels

## Searching
- Ask how many guests there are. The default of one is a guess, and the price depends on it.
- Stars are the class of a hotel, from 1 to 5. The rating is the opinion of its guests, out of 10.
- "Good" or "central" is an order, not a filter: sort by rating_desc or distance_asc.

## Prices
- Every price covers all nights and all guests. To give a nightly rate, divide by meta.nights and say that you did.
- price_max is per night. For 300 euros over three nights, pass 100.
- A search shows the standard room. get_offer_details also lists the superior room and the suite.

## When nothing is found
- A counter above zero in meta.post_filter_dropped_* names a filter to relax.
- Parking, views and accessibility are not recorded for any hotel. Tell the user to ask the hotel.`;
