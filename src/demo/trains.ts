import type { JsonObject } from "../base/json.js";
import { minutesOf, timeOn } from "./calendar.js";
import { cityName } from "./cities.js";
import type { TrainArguments } from "./inputs.js";
import { anyOf, euros, listPage, NOTICE, SITE } from "./listing.js";
import type { Offer } from "./offers.js";
import { type TrainSearch, unknownOffer, writeReference } from "./references.js";
import { SEAT_CLASSES, type Train, trainsOnSale } from "./timetable.js";

const ORDERS: Record<TrainArguments["sort"], (train: Train) => number> = {
  price_asc: (train) => train.fares[0].cents,
  departure_asc: (train) => train.departs,
  duration_asc: (train) => train.arrives - train.departs,
};

const squeeze = (text: string): string => text.replace(/[\s-]/g, "").toUpperCase();

function summary(train: Train, search: TrainSearch): JsonObject {
  return {
    train_number: train.number,
    carrier: train.carrier,
    from: `${search.origin} Central`,
    to: `${search.destination} Central`,
    departure_at: timeOn(search.date, train.departs),
    arrival_at: timeOn(search.date, train.arrives),
    duration_min: train.arrives - train.departs,
    changes: train.changes,
  };
}

function row(train: Train, search: TrainSearch): JsonObject {
  return {
    ...summary(train, search),
    price: euros(train.fares[0].cents),
    fares: train.fares.map((fare) => ({ seat_class: fare.seatClass, price: euros(fare.cents) })),
    url: `${SITE}/trains/${train.number}/${search.date}`,
    offer_ref: writeReference({ kind: "train", search, index: train.index }),
  };
}

/** The train with only the fares that were asked for, so that its price is theirs. */
function inClasses(train: Train, classes: string[]): Train {
  const [cheapest, ...others] = train.fares.filter((fare) => classes.includes(fare.seatClass));
  return cheapest ? { ...train, fares: [cheapest, ...others] } : train;
}

export function searchTrains(args: TrainArguments, today: string): JsonObject {
  const search: TrainSearch = {
    origin: cityName(args.origin),
    destination: cityName(args.destination),
    date: args.departure_date ?? today,
    passengers: args.passengers,
  };
  if (search.origin === search.destination)
    throw new Error(`origin and destination are both ${search.origin}. Name two different cities.`);
  const classes = (args.seat_classes ?? []).map((name) => name.toLowerCase());
  const unknown = classes.find((name) => !SEAT_CLASSES.some((known) => known === name));
  if (unknown !== undefined)
    throw new Error(`seat_classes takes ${SEAT_CLASSES.join(", ")}, not "${unknown}".`);

  const trains = trainsOnSale(search).map((train) => inClasses(train, classes));
  const { rows, meta } = listPage(
    trains,
    {
      wrong_train_number: (train) => anyOf(args.train_numbers, (number) => squeeze(number) === train.number),
      wrong_carrier: (train) =>
        anyOf(args.carriers, (name) => squeeze(train.carrier).includes(squeeze(name))),
      wrong_seat_class: (train) => anyOf(classes, (name) => name === train.fares[0].seatClass),
      not_direct: (train) => !args.direct_only || train.changes === 0,
      too_early: (train) => !args.depart_after || train.departs >= minutesOf(args.depart_after),
      too_late: (train) => !args.arrive_before || train.arrives <= minutesOf(args.arrive_before),
      over_cap: (train) => train.fares[0].cents / 100 <= (args.price_max ?? Infinity),
    },
    ORDERS[args.sort],
    args,
  );
  return {
    offers: rows.map((train) => row(train, search)),
    meta: {
      origin: search.origin,
      destination: search.destination,
      departure_date: search.date,
      passengers: search.passengers,
      price_basis: "per_seat",
      ...meta,
      carriers_available: [...new Set(trains.map((train) => train.carrier))].sort(),
      notice: NOTICE,
    },
  };
}

export function trainOffer(search: TrainSearch, index: number): Offer {
  const train = trainsOnSale(search).find((candidate) => candidate.index === index);
  if (!train) throw unknownOffer();
  return {
    summary: { ...summary(train, search), passengers: search.passengers },
    details: { on_board: train.onBoard, price_basis: "per_seat" },
    options: train.fares.map((fare) => ({
      id: fare.seatClass,
      totalCents: fare.cents * search.passengers,
      terms: { price: euros(fare.cents), seats_left: fare.seatsLeft, refundable: fare.refundable },
    })),
  };
}
