import { expect, it } from "vitest";
import { Cue } from "../cue.js";
import { atEnd, atStart, except, notAfter, notBefore, onlyAfter, onlyBefore, WORD } from "./notation.js";

it.each([
  ["childrens pool", "grandchild pool", "(kid|child)* pool"],
  ["free for me to cancel", "free wifi, cancel", "free ... cancel"],
  ["мне нужен", "не нужен", notAfter("нужен", "не")],
  ["my coach", "army coach", onlyAfter("coach", "my|our")],
  ["flat rated well", "flat rate", notBefore("flats?", "rate")],
  ["so we left", "so well", onlyBefore("so", "i|we")],
  ["engineers", "transfers", except(WORD, "transfer")],
  ["sochi, business", "on business", atStart("business")],
  ["fly first please", "first flight", atEnd("first", "please")],
])("finds a phrase in %j and not in %j", (yes, no, phrase) => {
  const cue = new Cue([phrase]);
  expect([cue.in(yes), cue.in(no)]).toEqual([true, false]);
});
