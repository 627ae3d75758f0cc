import { chance } from "./chance.js";
import { trackKm } from "./cities.js";
import type { TrainSearch } from "./references.js";

export const SEAT_CLASSES = ["standard", "first", "couchette", "sleeper"] as const;
export type SeatClass = (typeof SEAT_CLASSES)[number];

export type Fare = { seatClass: SeatClass; cents: number; seatsLeft: number; refundable: boolean };

export type Train = {
  index: number;
  number: string;
  carrier: string;
  /** Minutes from the start of the day of departure. */
  departs: number;
  arrives: number;
  changes: number;
  onBoard: string[];
  /** Cheapest first. */
  fares: [Fare, ...Fare[]];
};

type Service = {
  prefix: string;
  carrier: string;
  kmPerHour: number;
  centsPerKm: number;
  changes: number;
  classes: [SeatClass, ...SeatClass[]];
  onBoard: string[];
};

const EXPRESS: Service = {
  prefix: "KX",
  carrier: "Kestrel Express",
  kmPerHour: 135,
  centsPerKm: 16,
  changes: 0,
  classes: ["standard", "first"],
  onBoard: ["wifi", "power sockets", "dining car"],
};
const INTERCITY: Service = {
  prefix: "MR",
  carrier: "Meridian Rail",
  kmPerHour: 100,
  centsPerKm: 11,
  changes: 0,
  classes: ["standard", "first"],
  onBoard: ["power sockets", "snack trolley"],
};
const REGIONAL: Service = {
  prefix: "VL",
  carrier: "Valley Lines",
  kmPerHour: 75,
  centsPerKm: 8,
  changes: 1,
  classes: ["standard"],
  onBoard: ["bicycle spaces"],
};
const NIGHT: Service = {
  prefix: "NO",
  carrier: "Night Owl",
  kmPerHour: 55,
  centsPerKm: 9,
  changes: 0,
  classes: ["couchette", "sleeper"],
  onBoard: ["bed linen", "morning coffee"],
};

/** The hour in which each of a day's trains leaves. */
const DAY: [hour: number, Service][] = [
  [5, REGIONAL],
  [6, EXPRESS],
  [7, INTERCITY],
  [8, EXPRESS],
  [9, INTERCITY],
  [10, REGIONAL],
  [12, EXPRESS],
  [13, INTERCITY],
  [15, REGIONAL],
  [16, EXPRESS],
  [17, INTERCITY],
  [18, EXPRESS],
  [19, INTERCITY],
  [22, NIGHT],
];

const PRICE_FACTORS: Record<SeatClass, number> = { standard: 1, first: 1.6, couchette: 1.7, sleeper: 3 };

function fare(service: Service, seatClass: SeatClass, km: number, seed: (string | number)[]): Fare {
  const demand = chance("demand", ...seed).between(85, 125) / 100;
  const wholeEuros = Math.round((km * service.centsPerKm * PRICE_FACTORS[seatClass] * demand) / 100);
  return {
    seatClass,
    cents: wholeEuros * 100 + 90,
    seatsLeft: chance("seats", seatClass, ...seed).between(9, 60),
    refundable: seatClass === "first" || seatClass === "sleeper",
  };
}

/** A route has the same trains every day. Fares change with the date, and one day train is sold out. */
export function trainsOnSale({ origin, destination, date }: TrainSearch): Train[] {
  const km = trackKm(origin, destination);
  const soldOut = chance("sold out", origin, destination, date).between(0, DAY.length - 2);
  const firstNumber = chance("number", origin, destination).between(10, 89) * 10;
  const trains = DAY.map(([hour, service], index): Train => {
    const route = chance("train", origin, destination, index);
    const departs = hour * 60 + route.between(0, 55);
    const fareIn = (seatClass: SeatClass): Fare =>
      fare(service, seatClass, km, [origin, destination, date, index]);
    const [cheapest, ...others] = service.classes;
    return {
      index,
      number: `${service.prefix}${firstNumber + index * 2 + 1}`,
      carrier: service.carrier,
      departs,
      arrives: departs + Math.round((km / service.kmPerHour) * 60) + route.between(5, 25),
      changes: service.changes,
      onBoard: service.onBoard,
      fares: [fareIn(cheapest), ...others.map(fareIn)],
    };
  });
  return trains.filter((train) => train.index !== soldOut);
}
