import { amountMatches } from "../../../values/compare.js";
import { readValues } from "../../../values/read-values.js";
import type { Amount, Value } from "../../../values/types.js";
import { findServices } from "../../city/service-names.js";
import { objectsIn } from "../inquiry.js";
import { withoutIds } from "../reading/block-ids.js";
import { type Cue, GAP_TO_NOUN, patternOf, precededBy, says } from "../reading/vocabulary.js";
import { amountsIn, quotes } from "./amounts.js";
import type { Check, Fault } from "./check.js";
import { type Figure, figuresIn, impliedBy, measureOf, type Unit, unitOf } from "./ledger.js";

type Written = Extract<Value, Amount>;

/** What the prose calls a number: the units that it may be in, and the measures that it then cannot be. */
type Name = { units: Unit[]; never: string[] };

/** "A ground for 100 people" has 100 places, but "100 residents" live somewhere. */
const NOUNS: [Cue, Unit[]][] = [
  ["countsBlocks", ["blocks"]],
  ["countsPlaces", ["places"]],
  ["countsResidents", ["residents"]],
  ["countsPeople", ["residents", "places"]],
];

const NO_SHORTFALL = ["demand", "capacity", "within", "capacity_left", "full"];

/** "The 3 worst blocks" counts the writer's own list. */
const LONGEST_OWN_LIST = 10;

/** The first noun after a number, each kind in a group of its own. */
const NOUN_FOLLOWS = new RegExp(
  `^${GAP_TO_NOUN}(?:${NOUNS.map(([cue]) => `(?<${cue}>${patternOf(cue)})`).join("|")})`,
);
const BOUND = /[<≤≥>]/;
const SHORTFALL_FOLLOWS = new RegExp(`^ ${patternOf("afterShortfall")}`);

function nameOfCount(text: string, { start, end, value }: Written): Name | undefined {
  const noun = NOUN_FOLLOWS.exec(text.slice(end));
  const units = NOUNS.find(([cue]) => noun?.groups?.[cue])?.[1];
  if (!noun || !units || precededBy(text, start, "beforeBase")) return undefined;
  if (units.includes("blocks") && value <= LONGEST_OWN_LIST) return undefined;
  const isShortfall =
    precededBy(text, start, "beforeShortfall") || SHORTFALL_FOLLOWS.test(text.slice(end + noun[0].length));
  // `missing` also counts the blocks where nobody lives.
  const never = [...(isShortfall ? NO_SHORTFALL : []), ...(says(noun[0], "populated") ? ["missing"] : [])];
  return { units, never };
}

/** Undefined where the prose does not say. No result holds money or distances, so no unit fits those. */
function nameOf(text: string, written: Written): Name | undefined {
  const only = (...units: Unit[]): Name => ({ units, never: [] });
  if (written.kind === "money") return only();
  if (written.kind === "percent") return only("share");
  if (written.kind === "duration") return written.unit === "minute" ? only("minutes") : undefined;
  if (written.unit) return ["m", "km", "mi"].includes(written.unit) ? only() : undefined;
  return written.value > 0 && written.value < 1 ? only("share") : nameOfCount(text, written);
}

function fits({ units, never }: Name, figure: Figure): boolean {
  const unit = unitOf(figure);
  return unit ? units.includes(unit) && !never.includes(measureOf(figure)) : units.length > 0;
}

/** Among so many numbers, some formula fits almost any. It must add like to like, or use what the answer shows. */
function isSound(formula: string, { units }: Name, figures: Figure[], shown: Written[]): boolean {
  const [left = ""] = formula.split("=");
  const terms = amountsIn(left);
  const isShown = ({ value }: Written): boolean =>
    shown.some((amount) => amountMatches(amount, value) || quotes(amount, value));
  const alike = figures.filter((figure) => fits({ units, never: [] }, figure));
  const isAlike = (term: Written): boolean => alike.some(({ value }) => quotes(term, value));
  return terms.every(isShown) || (!/[×÷]/.test(left) && !units.includes("share") && terms.every(isAlike));
}

const rest = (figure: Figure): Figure[] =>
  unitOf(figure) === "share" ? [{ ...figure, value: 1 - figure.value }] : [];

/**
 * Results hold hundreds of numbers, so that many a wrong one is somewhere in them. The answer check cannot know
 * what the fields mean; here, a number of blocks must be a count of blocks, of the service that is spoken of.
 */
export const figuresFitTheirNames: Check = ({ inquiry: { city, steps, question }, sentences, claims }) => {
  const returned = figuresIn(steps);
  const known = [...returned, ...returned.flatMap(rest), ...impliedBy(steps)];
  const measured = new Set(returned.map(({ service }) => service));
  const given = [
    ...readValues(question).map((value) => "value" in value && value.value),
    ...objectsIn(steps.filter(({ result }) => result).map(({ args }) => args)).flatMap(Object.values),
  ];

  const shown = [question, ...sentences.map(({ text }) => text)].flatMap(amountsIn);

  return sentences.flatMap((sentence) => {
    const text = withoutIds(sentence.text, sentence.blocks, sentence.start);
    const named = findServices(city, text).map(({ service }) => service.name);
    const services = new Set<unknown>(named.filter((name) => measured.has(name)));
    const figures = known.filter(({ service }) => !service || services.size === 0 || services.has(service));

    return readValues(text).flatMap((written): Fault[] => {
      if (!("precision" in written) || written.spelled || given.includes(written.value)) return [];
      const name = nameOf(text, written);
      const span = { start: sentence.start + written.start, end: sentence.start + written.end };
      const claim = claims.find(({ start, end }) => start < span.end && span.start < end);
      // What the answer check has refused, or found in the question, needs no second verdict.
      if (!name || (claim && !claim.grounded && claim.status !== "assumed")) return [];
      const formula = name.units.length > 0 ? claim?.formula : undefined;
      // "Under 75%" is a fair bound on 73%. "Rises to 95%" is none.
      const follows = BOUND.test(formula ?? "")
        ? !precededBy(text, written.start, "beforeLater")
        : formula && isSound(formula, name, figures, shown);
      if (follows) return [];
      if (figures.some((figure) => fits(name, figure) && quotes(written, figure.value))) return [];
      const real = returned.find(({ value }) => quotes(written, value));
      const whose = real?.service ? ` of ${real.service}` : "";
      const truth = real ? ` In the results it is ${real.field}${whose}.` : "";
      return [{ message: `No result supports "${written.text}" as it is described.${truth}`, span }];
    });
  });
};
