import { isObject } from "../../base/json.js";
import { plain } from "../cue.js";
import { itemsOf, placeOf, type Question, type RoleCheck } from "./role.js";

/** A shorter identifier would be found in the request by chance. */
const SHORTEST_SAID = 4;

/** A copied object may leave fields out, but none may differ. */
function isCopyOf(copy: Record<string, unknown>, original: unknown): boolean {
  if (!isObject(original)) return false;
  const scalars = Object.entries(copy).filter(([, value]) => typeof value !== "object");
  const shared = scalars.filter(([key]) => key in original);
  return (
    shared.length * 2 > scalars.length &&
    shared.every(([key, value]) => String(original[key]) === String(value))
  );
}

function isReferenceSaid({ request, value }: Question): boolean {
  const text = plain(String(value));
  return typeof value !== "object" && text.length >= SHORTEST_SAID && request.wording().text.includes(text);
}

export const reference: RoleCheck = {
  isSourced(question) {
    const { value, results } = question;
    const place = placeOf(question);
    if (isObject(value)) {
      const written = JSON.stringify(value);
      return results.holds(
        { ...place, keys: "anywhere" },
        (held) => isCopyOf(value, held) || held === written,
      );
    }
    return (
      isReferenceSaid(question) ||
      itemsOf(value).every(
        (item) =>
          results.holds(place, (held) => typeof held !== "object" && String(held) === String(item)) ||
          results.says(place, (prose) => prose.includes(String(item))),
      )
    );
  },
  isSpokenOf: isReferenceSaid,
  resolution: "call_tool",
  why: "An identifier that no result gave points to the wrong offer, or to none.",
  ask: "Which offer do you mean?",
};
