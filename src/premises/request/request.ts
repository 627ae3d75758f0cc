import { InputError } from "../../base/errors.js";
import { type DateMention, readDates } from "./dates.js";
import { type Rating, readRatings, readStars } from "./grades.js";
import { readNights } from "./nights.js";
import { type Party, readParty } from "./party.js";
import { type Price, readPrices } from "./prices.js";
import { readShifts } from "./shifts.js";
import { Wording } from "./wording.js";

export const LONGEST_REQUEST = 100_000;

function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}

/** What the user said, by role. Each part is read when it is first asked for. */
export type Request = {
  wording(): Wording;
  dates(): DateMention[];
  nights(): number[];
  shifts(): number[];
  party(): Party;
  prices(): Price[];
  stars(): number[];
  ratings(): Rating[];
};

export function readRequest(text: string, today: string | undefined): Request {
  if (text.length > LONGEST_REQUEST) {
    const limit = LONGEST_REQUEST.toLocaleString("en-US");
    throw new InputError(`The request is longer than ${limit} characters. Pass only the user's own words.`);
  }
  const wording = once(() => new Wording(text, today));
  return {
    wording,
    dates: once(() => readDates(wording())),
    nights: once(() => readNights(wording())),
    shifts: once(() => readShifts(wording())),
    party: once(() => readParty(wording())),
    prices: once(() => readPrices(wording())),
    stars: once(() => readStars(wording())),
    ratings: once(() => readRatings(wording())),
  };
}
