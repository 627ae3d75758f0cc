import { foldedAt } from "../answer/draft.js";
import type { Statement } from "../answer/statement.js";
import { dayNumber, dayOfIso, type Fact, outermostItem } from "../evidence/fact.js";
import { cues } from "../languages/lexicon.js";
import { within } from "../layout.js";
import { DAY, inBaseUnit, MINUTES_A_DAY, tidy, timeMeasure } from "../quantity.js";
import type { Context } from "./context.js";
import { minutesOf, quantityFits } from "./match.js";
import type { Operand, Operands } from "./operands.js";

/** A minute of the day, or a day. `fact` is absent for what the user said. */
type Moment = { at: number; text: string; fact?: Fact; named: boolean };

const ZONES: [RegExp, number][] = [
  [/\b(?:utc|gmt)\b(?! ?[+-])/, 0],
  [/\bmsk\b|мск|москв|moscow|モスクワ時間/, 180],
  [/\bjst\b|日本時間|japan|tokyo/, 540],
  [/\bcet\b|\bbst\b/, 60],
  [/\bcest\b|\beet\b/, 120],
  [/\bedt\b/, -240],
  [/\best\b/, -300],
  [/\bpdt\b/, -420],
  [/\bpst\b/, -480],
];

function aroundTheClock(minutes: number): number {
  return ((minutes % MINUTES_A_DAY) + MINUTES_A_DAY) % MINUTES_A_DAY;
}

function momentsOf(context: Context, { facts }: Operands, type: "time" | "date"): Moment[] {
  const quoted = new Set(
    context.statements
      .slice(0, 200)
      .flatMap((statement) => (statement.kind === type ? (context.matches.get(statement) ?? []) : [])),
  );
  const found = facts.flatMap((fact): Moment[] => {
    const { content, text } = fact;
    if (content.type !== type) return [];
    const at =
      content.type === "time"
        ? content.minutes
        : dayNumber({ year: Number(context.today.slice(0, 4)), ...content.day });
    return [{ at, text, fact, named: quoted.has(fact) }];
  });
  const asked = context.request.statements.slice(-12).flatMap(({ value }): Moment[] => {
    if (value.kind === "time" && type === "time")
      return [{ at: minutesOf(value), text: value.text, named: true }];
    return value.kind === "date" && type === "date"
      ? [{ at: dayNumber(dayOfIso(value.iso)), text: value.iso, named: true }]
      : [];
  });
  const today =
    type === "date" ? [{ at: dayNumber(dayOfIso(context.today)), text: context.today, named: true }] : [];
  return [...found.slice(0, 16), ...asked, ...today];
}

/** Two ends of one trip always make a length of time; two other moments only where the answer gives both or speaks of a gap. */
function gapBetween(context: Context, statement: Statement, operands: Operands): string | undefined {
  const inDays = (statement.quantity?.factor ?? 0) >= DAY;
  const moments = momentsOf(context, operands, inDays ? "date" : "time");
  const speaksOfGap =
    cues.difference.in(foldedAt(context.draft, statement.sentence)) ||
    cues.gap.in(foldedAt(context.draft, statement.sentence));
  for (const from of moments) {
    for (const to of moments) {
      const isOneThing =
        from.fact && to.fact && outermostItem(from.fact.entity) === outermostItem(to.fact.entity);
      const gap = inDays ? to.at - from.at : aroundTheClock(to.at - from.at);
      const isBackwards = !inDays && isOneThing && moments.indexOf(to) < moments.indexOf(from) && gap > 720;
      if (gap <= 0 || isBackwards || !(isOneThing || speaksOfGap || (from.named && to.named))) continue;
      const fits = (value: number): boolean =>
        quantityFits(statement, { ...timeMeasure(inDays ? "day" : "minute"), value });
      if (fits(gap)) return `${to.text} − ${from.text} = ${gap} ${inDays ? "days" : "min"}`;
      const countsBothEnds = inDays && statement.value.kind === "duration" && statement.value.unit === "day";
      if (countsBothEnds && fits(gap + 1))
        return `${from.text} to ${to.text}, both included = ${gap + 1} days`;
    }
  }
  return undefined;
}

/** A time or date that lies a stated length of time from another. */
function shifted(context: Context, statement: Statement, operands: Operands): string | undefined {
  const { value } = statement;
  if (value.kind !== "time" && value.kind !== "date") return undefined;
  const unit = value.kind === "time" ? 60 : DAY;
  const target = value.kind === "time" ? minutesOf(value) : dayNumber(dayOfIso(value.iso));
  const inSentence = within(context.statements, statement.sentence).flatMap((each) =>
    context.matches.get(each)?.some(({ field }) => field.label === "nights") ? [] : (each.quantity ?? []),
  );
  const isLength = ({ named, fact }: Operand): boolean => named || fact?.field.loose === true;
  // The nights of a stay whose both ends are given lead to no third date.
  const spansGivenDates = ({ fact }: Operand): boolean =>
    unit === DAY && (fact?.entity.facts.filter(({ content }) => content.type === "date").length ?? 0) > 1;
  const lengths = [
    ...operands.values.filter((each) => isLength(each) && !spansGivenDates(each)),
    ...inSentence,
  ]
    .filter(({ dimension }) => dimension === "seconds")
    .map((each) => inBaseUnit(each) / unit);
  const isAdvice = cues.gap.in(foldedAt(context.draft, statement.sentence));
  for (const from of momentsOf(context, operands, value.kind)) {
    for (const step of lengths
      .filter((length) => length >= 1 && (unit === DAY ? length < 365 : length < MINUTES_A_DAY))
      .flatMap((length) => (isAdvice ? [length, -length] : [length]))) {
      const reached = from.at + step;
      const isSame =
        value.kind === "time" ? aroundTheClock(reached) === target : isSameDate(reached, value.written);
      // Where the results give an arrival, adding the duration to anything else explains nothing.
      const isGiven = from.fact?.entity.facts.some(
        ({ content, field }) =>
          content.type === "time" && value.kind === "time" && content.minutes !== from.at && !field.loose,
      );
      if (isSame && (isAdvice || !isGiven))
        return `${from.text} ${step < 0 ? "−" : "+"} ${tidy(Math.abs(step))} ${unit === DAY ? "days" : "min"}`;
    }
  }
  return undefined;
}

function isSameDate(day: number, written: { month?: number; day?: number }): boolean {
  const date = new Date(day * DAY * 1000);
  return (
    date.getUTCDate() === written.day && (written.month ?? date.getUTCMonth() + 1) === date.getUTCMonth() + 1
  );
}

function inAnotherZone(
  context: Context,
  { value, sentence }: Statement,
  { facts }: Operands,
): string | undefined {
  if (value.kind !== "time") return undefined;
  const said = foldedAt(context.draft, sentence);
  const zones = [
    value.offsetMinutes ?? [],
    ZONES.filter(([name]) => name.test(said)).map(([, offset]) => offset),
  ].flat();
  for (const { content, text } of [...facts, ...context.ledger.facts.ofType("time").slice(0, 20)]) {
    if (content.type !== "time" || content.offset === undefined) continue;
    const { minutes, offset } = content;
    const zone = zones.find((each) => aroundTheClock(minutes + each - offset) === minutesOf(value));
    if (zone !== undefined)
      return `${text} ${zone < offset ? "−" : "+"} ${tidy(Math.abs(zone - offset) / 60)} h between time zones`;
  }
  return undefined;
}

/** Arithmetic on the clock and the calendar. */
export function deriveOnCalendar(
  context: Context,
  statement: Statement,
  operands: Operands,
): string | undefined {
  if (statement.kind === "duration") return gapBetween(context, statement, operands);
  return shifted(context, statement, operands) ?? inAnotherZone(context, statement, operands);
}
