import { wishOf } from "../vocabulary.js";
import { isNear, itemsOf, placeOf, type Question, type RoleCheck } from "./role.js";

/** Seconds, minutes, hours and days: the argument's unit is not known. */
const SECONDS_IN_UNITS = [1, 60, 3600, 86_400];

/** Each number of the request, in every unit that the argument may be counted in. */
function numbersSaid({ request, rule }: Question): number[] {
  const wording = request.wording();
  return wording.values.flatMap((value) => {
    if (!("precision" in value) || (rule.words && !wishOf(rule.words).words.in(wording.clause(value))))
      return [];
    if (value.kind === "percent") return [value.value, value.value / 100];
    if (value.kind === "duration")
      return [value.value, ...SECONDS_IN_UNITS.map((unit) => value.seconds / unit)];
    return value.kind === "number" && value.unit
      ? [value.value, value.value * 1000, value.value / 1000]
      : [value.value];
  });
}

export const number: RoleCheck = {
  isSourced: (question) =>
    itemsOf(question.value).every(
      (item) =>
        numbersSaid(question).some((said) => isNear(Number(item), said)) ||
        question.results.holds(placeOf(question), (held) => held === Number(item)),
    ),
  isSpokenOf: (question) => numbersSaid(question).length > 0,
  resolution: "drop_filter",
  why: "This limit hides every result beyond it.",
  ask: "Do you want a limit on {field}?",
};
