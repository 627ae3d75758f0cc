import type { JsonObject } from "../base/json.js";
import { localToday } from "../base/today.js";
import { loadTokenCounter } from "../catalog/tokens.js";
import type { AnswerReport } from "../grounding/report.js";
import type { Slot } from "../premises/types.js";
import { loadProfile } from "./profile.js";
import { createProxy } from "./proxy.js";
import { openSession, type Session } from "./session.js";
import { textsOf } from "./stages/results.js";

type Offer = { train_number: string; departure_at: string; price: { amount: number } };
type Checked = { text: string; report: AnswerReport };

/** What the proxy did in one scripted conversation with the demo server. */
export type Tour = {
  request: string;
  search: JsonObject;
  stopped: { added: JsonObject; slots: Slot[] };
  offers: number;
  followUp: string;
  capped: JsonObject;
  emptyNote: string;
  draft: Checked;
  mended: Checked;
  tokens: { before: number; after: number };
};

async function playScript(session: Session, today: string): Promise<Omit<Tour, "tokens">> {
  const call = async <T>(name: string, args: JsonObject): Promise<T> =>
    JSON.parse(textsOf((await session.call(name, args)).result)[0] ?? "");
  const check = async (text: string): Promise<Checked> => ({
    text,
    report: await call("check_groundedness", { answer_text: text }),
  });

  const request = "Find me the cheapest train from Paris to Lyon tomorrow.";
  const tomorrow = new Date(Date.parse(today) + 86_400_000).toISOString().slice(0, 10);
  const search = { origin: "Paris", destination: "Lyon", departure_date: tomorrow };
  await call("assess_request", { user_request: request });
  const added = { seat_classes: ["first"] };
  const { blocking_slots: slots = [] } = await call<{ blocking_slots?: Slot[] }>("search_trains", {
    ...search,
    ...added,
  });
  const { offers } = await call<{ offers: [Offer, ...Offer[]] }>("search_trains", search);

  const followUp = "Is there anything under 5 euros?";
  await call("assess_request", { user_request: followUp });
  const capped = { price_max: 5 };
  const { _empty_result_note: emptyNote } = await call<{ _empty_result_note: string }>("search_trains", {
    ...search,
    ...capped,
  });

  const [{ train_number, departure_at, price }] = offers;
  const answer = (amount: number): string =>
    `Nothing under €5 is on sale. The cheapest train is ${train_number} at ${departure_at.slice(11, 16)}, for €${amount.toFixed(2)}.`;
  const draft = await check(answer(price.amount - 3.3));
  const mended = await check(answer(price.amount));
  return {
    request,
    search,
    stopped: { added, slots },
    offers: offers.length,
    followUp,
    capped,
    emptyNote,
    draft,
    mended,
  };
}

export async function playTour(today = localToday()): Promise<Tour> {
  const proxy = await createProxy({ profile: await loadProfile("demo"), today });
  try {
    const [direct, proxied] = [await openSession(proxy, { bare: true }), await openSession(proxy)];
    const count = await loadTokenCounter();
    const tokensOf = ({ tools, instructions }: Session): number =>
      count(JSON.stringify(tools)) + count(instructions);
    return {
      ...(await playScript(proxied, today)),
      tokens: { before: tokensOf(direct), after: tokensOf(proxied) },
    };
  } finally {
    await proxy.close();
  }
}
