import { createHash } from "node:crypto";

export type TrainSearch = { origin: string; destination: string; date: string; passengers: number };
export type HotelSearch = { city: string; checkIn: string; checkOut: string; adults: number };

/** An offer is its search and its place in the list, so the server needs no memory. */
export type Reference =
  | { kind: "train"; search: TrainSearch; index: number }
  | { kind: "hotel"; search: HotelSearch; index: number };

const CHECK_LENGTH = 4;

export function digest(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

export function writeReference(reference: Reference): string {
  const fields =
    reference.kind === "train"
      ? [
          reference.search.origin,
          reference.search.destination,
          reference.search.date,
          reference.search.passengers,
        ]
      : [reference.search.city, reference.search.checkIn, reference.search.checkOut, reference.search.adults];
  const body = `${reference.kind}_${Buffer.from([...fields, reference.index].join("\n")).toString("base64url")}`;
  return body + digest(body, CHECK_LENGTH);
}

export function readReference(text: string): Reference {
  const body = text.slice(0, -CHECK_LENGTH);
  const [, kind, packed] = /^(train|hotel)_(.+)$/.exec(body) ?? [];
  if (!packed || text !== body + digest(body, CHECK_LENGTH)) throw unknownOffer();
  const [a = "", b = "", c = "", party, place] = Buffer.from(packed, "base64url").toString().split("\n");
  const index = Number(place);
  return kind === "train"
    ? { kind, search: { origin: a, destination: b, date: c, passengers: Number(party) }, index }
    : { kind: "hotel", search: { city: a, checkIn: b, checkOut: c, adults: Number(party) }, index };
}

export function unknownOffer(): Error {
  return new Error(
    "offer_ref is not one that this server issued. Copy it unchanged from a search_trains or search_hotels result.",
  );
}
