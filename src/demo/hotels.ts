import type { JsonObject } from "../base/json.js";
import { daysBetween } from "./calendar.js";
import { cityName } from "./cities.js";
import { type Hotel, hotelsOnSale } from "./hotel-list.js";
import type { HotelArguments } from "./inputs.js";
import { anyOf, euros, listPage, NOTICE, SITE } from "./listing.js";
import type { Offer } from "./offers.js";
import { digest, type HotelSearch, unknownOffer, writeReference } from "./references.js";

const MAX_NIGHTS = 30;

const ORDERS: Record<HotelArguments["sort"], (hotel: Hotel) => number> = {
  price_asc: (hotel) => hotel.centsPerNight,
  rating_desc: (hotel) => -hotel.rating,
  distance_asc: (hotel) => hotel.kmToCentre,
};

const ROOMS = [
  { id: "standard", factor: 1, size: 16 },
  { id: "superior", factor: 1.3, size: 24 },
  { id: "suite", factor: 1.9, size: 38 },
];

function row(hotel: Hotel, search: HotelSearch): JsonObject {
  return {
    name: hotel.name,
    stars: hotel.stars,
    rating: hotel.rating,
    review_count: hotel.reviews,
    distance_to_centre_km: hotel.kmToCentre,
    price: euros(hotel.centsPerNight * hotel.nights),
    price_basis: "stay_total",
    breakfast_included: hotel.breakfast,
    free_cancellation: hotel.freeCancellation,
    amenities: hotel.amenities,
    url: `${SITE}/hotels/${digest(`${search.city} ${hotel.name}`, 6)}`,
    offer_ref: writeReference({ kind: "hotel", search, index: hotel.index }),
  };
}

export function searchHotels(args: HotelArguments): JsonObject {
  const { check_in: checkIn, check_out: checkOut, adults } = args;
  const search: HotelSearch = { city: cityName(args.city), checkIn, checkOut, adults };
  const nights = daysBetween(checkIn, checkOut);
  if (nights < 1) throw new Error(`check_out (${checkOut}) must be later than check_in (${checkIn}).`);
  if (nights > MAX_NIGHTS)
    throw new Error(`A stay is at most ${MAX_NIGHTS} nights, and this one is ${nights}. Search it in parts.`);

  const { rows, meta } = listPage(
    hotelsOnSale(search),
    {
      wrong_stars: (hotel) => anyOf(args.stars, (stars) => stars === hotel.stars),
      low_rating: (hotel) => hotel.rating >= (args.min_rating ?? 0),
      no_breakfast: (hotel) => !args.breakfast_included || hotel.breakfast,
      no_free_cancellation: (hotel) => !args.free_cancellation || hotel.freeCancellation,
      missing_amenity: (hotel) =>
        (args.amenities ?? []).every((amenity) => hotel.amenities.includes(amenity)),
      over_cap: (hotel) => hotel.centsPerNight / 100 <= (args.price_max ?? Infinity),
    },
    ORDERS[args.sort],
    args,
  );
  return {
    hotels: rows.map((hotel) => row(hotel, search)),
    meta: {
      city: search.city,
      check_in: checkIn,
      check_out: checkOut,
      nights,
      adults,
      ...meta,
      notice: NOTICE,
    },
  };
}

export function hotelOffer(search: HotelSearch, index: number): Offer {
  const hotel = hotelsOnSale(search)[index];
  if (!hotel) throw unknownOffer();
  return {
    summary: {
      name: hotel.name,
      address: hotel.address,
      check_in: search.checkIn,
      check_out: search.checkOut,
      nights: hotel.nights,
      adults: search.adults,
    },
    details: {
      stars: hotel.stars,
      rating: hotel.rating,
      check_in_from: hotel.checkInFrom,
      check_out_by: hotel.checkOutBy,
      amenities: hotel.amenities,
      breakfast_included: hotel.breakfast,
      free_cancellation: hotel.freeCancellation,
      price_basis: "stay_total",
    },
    options: ROOMS.map(({ id, factor, size }) => {
      const totalCents = Math.round((hotel.centsPerNight * factor) / 100) * 100 * hotel.nights;
      return { id, totalCents, terms: { price: euros(totalCents), room_size_m2: size } };
    }),
  };
}
