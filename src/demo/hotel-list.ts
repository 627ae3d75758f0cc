import { daysBetween } from "./calendar.js";
import { chance } from "./chance.js";
import type { HotelSearch } from "./references.js";

export const AMENITIES = ["wifi", "gym", "pool", "spa", "pets", "family_rooms"] as const;

export type Hotel = {
  index: number;
  name: string;
  stars: number;
  rating: number;
  reviews: number;
  address: string;
  kmToCentre: number;
  amenities: string[];
  breakfast: boolean;
  freeCancellation: boolean;
  checkInFrom: string;
  checkOutBy: string;
  /** The cheapest room, for the whole party. */
  centsPerNight: number;
  nights: number;
};

const HOUSES: [name: string, stars: number][] = [
  ["Paper Kite Hostel", 1],
  ["Tin Lantern Rooms", 2],
  ["Pension Marigold", 2],
  ["The Sleepy Heron", 2],
  ["Hotel Juniper Yard", 3],
  ["The Copper Kettle Inn", 3],
  ["Hotel Three Bridges", 3],
  ["Old Tram Depot Hotel", 3],
  ["Clockmaker's House", 3],
  ["Hotel Amber Quay", 4],
  ["The Glass Orchard", 4],
  ["Larkspur Suites", 4],
  ["The Cartographer", 5],
  ["Grand Hotel Halcyon", 5],
];

const STREETS = [
  "Mill Lane",
  "Station Road",
  "Linden Walk",
  "Market Row",
  "Harbour Street",
  "Abbey Close",
] as const;

/** Every city has the same houses, with its own ratings, extras and prices. */
export function hotelsOnSale({ city, checkIn, checkOut, adults }: HotelSearch): Hotel[] {
  return HOUSES.map(([name, stars], index) => {
    const house = chance("hotel", city, index);
    const season = chance("season", city, index, checkIn).between(92, 112) / 100;
    const eurosAlone = 14 + stars * stars * 8 + house.between(0, 24);
    return {
      index,
      name,
      stars,
      rating: (66 + stars * 3 + house.between(0, 15)) / 10,
      reviews: house.between(40, 2400),
      address: `${house.between(1, 90)} ${house.pick(STREETS)}, ${city}`,
      kmToCentre: house.between(2, 45) / 10,
      amenities: AMENITIES.filter((amenity) => amenity === "wifi" || house.happens(stars / 7)),
      breakfast: house.happens(0.5),
      freeCancellation: house.happens(0.6),
      checkInFrom: house.pick(["14:00", "15:00", "16:00"]),
      checkOutBy: house.pick(["10:00", "11:00", "12:00"]),
      centsPerNight: Math.round(eurosAlone * season * (1 + (adults - 1) * 0.35)) * 100,
      nights: daysBetween(checkIn, checkOut),
    };
  });
}
