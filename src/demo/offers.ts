import type { JsonObject } from "../base/json.js";
import { euros, NOTICE, SITE } from "./listing.js";
import { digest } from "./references.js";

/** A train or a hotel stay. Its options are seat classes or rooms, cheapest first. */
export type Offer = {
  summary: JsonObject;
  details: JsonObject;
  options: { id: string; totalCents: number; terms: JsonObject }[];
};

export function describeOffer({ summary, details, options }: Offer): JsonObject {
  return {
    ...summary,
    ...details,
    options: options.map(({ id, terms }) => ({ option_id: id, ...terms })),
    notice: NOTICE,
  };
}

export function checkoutLink({ summary, options }: Offer, optionId: string | undefined): JsonObject {
  const option = options.find(({ id }) => optionId === undefined || id === optionId.toLowerCase());
  if (!option)
    throw new Error(
      `This offer has no option "${optionId}". It has ${options.map(({ id }) => id).join(", ")}.`,
    );
  return {
    checkout_url: `${SITE}/checkout/${digest(JSON.stringify([summary, option.id]), 10)}`,
    ...summary,
    option_id: option.id,
    total_price: euros(option.totalCents),
    notice: NOTICE,
  };
}
