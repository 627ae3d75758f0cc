import { type Day, dayFrom, dayOf, partsOf, weekdayOf } from "../../values/calendar.js";
import { fold } from "../../values/fold.js";
import type { DateValue } from "../../values/types.js";
import { type DateMention, endsTrip } from "../request/dates.js";
import { wordCount } from "../request/wording.js";
import { cue } from "../vocabulary.js";
import { dayIn, placeOf, pointsBack, type Question, type RoleCheck } from "./role.js";

const SAME_DAY = cue("sameDay");
const DAY_OF = cue("dayOf", "dayBefore", "dayAfter");
const SAMENESS = cue("sameness", "sameDay");
const WHOLE_PERIOD = cue("wholePeriod");
const LONGER = cue("joins", "longer");
const DETERMINER = cue("determiner");
const ANY_DAY = cue("anyDay");

const isStay = ({ rule }: Question): boolean => rule.role === "check_in" || rule.role === "check_out";

function isEnd(question: Question, mention: DateMention): boolean {
  return endsTrip(mention, question.request.dates(), isStay(question));
}

/** Dates that name a day. A bound such as "between the 5th and the 9th" still frames a stay. */
function named(question: Question): DateMention[] {
  const isPair = isStay(question) || (question.sibling("departure_date") && question.sibling("return_date"));
  return question.request
    .dates()
    .filter(({ isBound, value }) => !isBound || (isPair && value.range && !isFlexible(question)));
}

/** "Two nights between the 5th and the 9th" leaves the days open; four nights do not. */
function isFlexible({ request }: Question): boolean {
  const [from = 0, to = 0] = request
    .dates()
    .flatMap(({ value, days }) => (value.range ? days.slice(0, 1) : []));
  const nights = request.nights();
  return ANY_DAY.in(request.wording().text) || (nights.length > 0 && !nights.includes(to - from));
}

/** "For all of September" and "to the end of the month" name a period's edge. */
function isEdgeOfPeriod({ request }: Question, edge: "from" | "to", day: Day): boolean {
  const wording = request.wording();
  return wording.values.some(
    (value) => value.kind === "period" && dayOf(value[edge]) === day && wording.follows(value, WHOLE_PERIOD),
  );
}

/** "And back in three days?" counts from a day that only a result holds. */
function isCountedFromResults(question: Question, day: Day): boolean {
  const gaps = question.request
    .dates()
    .flatMap(({ leg, value }) => (leg === "back" && value.daysAhead) || []);
  const place = { keys: ["departure_at", "departure_date"], from: question.rule.from };
  return (
    gaps.length > 0 &&
    question.results.holds(place, (value) => gaps.includes(day - (dayIn(value) ?? Number.NaN)))
  );
}

function isLoneOrdinal({ relative, text }: DateValue): boolean {
  return !relative && !/\d/.test(text) && wordCount(DETERMINER.strip(fold(text))) === 1;
}

/** A result is a source when the user gave no such date, or points to the result. */
function isInResults(question: Question, day: Day, isGiven: boolean, usualKeys: string[]): boolean {
  const { request, results, rule } = question;
  // "The third" may be an offer as well as a day.
  const isNewDate = (mention: DateMention): boolean =>
    request.wording().isInLastMessage(mention) && !isLoneOrdinal(mention.value);
  if (isGiven && (!pointsBack(question) || request.dates().some(isNewDate))) return false;
  const { lastMessage } = request.wording();
  const isExtended = rule.role === "check_out" && LONGER.in(lastMessage);
  const offsets = [
    ...(request.shifts().length > 0 ? request.shifts() : [0]),
    ...(isExtended ? request.nights() : []),
  ];
  const isIt = (value: unknown): boolean => offsets.includes(day - (dayIn(value) ?? Number.NaN));
  const own = placeOf({ ...question, rule: { ...rule, keys: usualKeys } });
  if (results.holds(own, isIt)) return true;
  // An empty result may not repeat the day that was searched.
  if (pointsBack(question) && results.wasAskedWith(question.field, isIt)) return true;
  // A date in a neighbouring role, such as a train's arrival for a check-in, needs the user to point to it.
  const isBorrowed =
    DAY_OF.in(lastMessage) ||
    (SAMENESS.in(lastMessage) && !results.holds(own, (value) => dayIn(value) !== undefined));
  return isBorrowed && results.holds(placeOf(question), isIt);
}

/** The days that the user counts from another: "the day before the concert", "a week after the 1st". */
function shiftedDays(question: Question): Day[] {
  const { request } = question;
  const dates = request.dates();
  // With one date and an end to find, "the next day" is that end.
  const hasEnd = question.sibling("return_date") ?? question.sibling("check_out");
  const isForEnd =
    hasEnd &&
    request.nights().length === 0 &&
    dates.length === 1 &&
    dates.every((date) => request.wording().isInLastMessage(date));
  const shifts = request.shifts().filter((shift) => shift < 0 || !isForEnd);
  return dates.flatMap(({ days }) => days.flatMap((day) => shifts.map((shift) => day + shift)));
}

function isStartSourced(question: Question): boolean {
  const day = dayIn(question.value);
  if (day === undefined) return false;
  const { request } = question;
  const all = named(question);
  // The way back is often searched as a journey of its own.
  const isOneWay = question.rule.role === "departure_date" && !question.sibling("return_date");
  const isDeadline = (mention: DateMention): boolean => mention.leg === "finish" && all.length === 1;
  const starts = all.filter((mention) => !isEnd(question, mention) || (isOneWay && !isDeadline(mention)));
  const ends = all.filter((mention) => isEnd(question, mention));
  const lies = (offsets: number[], from: DateMention[]): boolean =>
    from.some(({ days }) => days.some((said) => offsets.includes(day - said)));
  if (lies([0], starts) || shiftedDays(question).includes(day) || isCountedFromResults(question, day))
    return true;
  if (isStay(question) && starts.length === 0 && isEdgeOfPeriod(question, "from", day)) return true;
  if (
    (isOneWay && lies(request.nights(), starts)) ||
    lies(
      request.nights().map((nights) => -nights),
      ends,
    )
  )
    return true;
  const hasPeriod = request.wording().values.some(({ kind }) => kind === "period");
  const keys = isStay(question) ? ["check_in"] : ["departure_at", "departure_date"];
  return isInResults(question, day, starts.length > 0 || hasPeriod, keys);
}

/** With no year written, the end of a long trip may lie a year later than its next occurrence. */
function means({ days, value }: DateMention, day: Day, start: Day | undefined): boolean {
  if (days.includes(day)) return true;
  const parts = partsOf(day);
  const isNextYear =
    value.written.year === undefined && !value.relative && start !== undefined && day > start;
  return (
    isNextYear &&
    days.includes(dayFrom({ ...parts, year: parts.year - 1 })) &&
    days.every((said) => said < start)
  );
}

function isEndSourced(question: Question): boolean {
  const day = dayIn(question.value);
  if (day === undefined) return false;
  const { request } = question;
  const opening = question.sibling(isStay(question) ? "check_in" : "departure_date");
  const start = dayIn(opening?.value);
  const all = named(question);
  const ends = all.filter((mention) => isEnd(question, mention));
  if (ends.some((mention) => means(mention, day, start))) return true;
  if (isEdgeOfPeriod(question, "to", day) || isEdgeOfPeriod(question, "to", day - 1)) return true;
  if (isCountedFromResults(question, day)) return true;
  const others = all.filter(
    ({ leg, days }) => leg !== "begin" && (start === undefined || !days.includes(start)),
  );
  if (others.some((mention) => means(mention, day, start)) && (start === undefined || day > start))
    return true;

  const sameDay = SAME_DAY.in(request.wording().text) ? [0] : [];
  const lengths = [...request.nights(), ...sameDay, ...request.shifts().filter((shift) => shift > 0)];
  if (opening && start !== undefined && lengths.includes(day - start) && isStartSourced(opening)) return true;
  // "One more night" and "leave a day later" move an end that was given.
  const earlierEnds = ends
    .filter((mention) => !request.wording().isInLastMessage(mention))
    .flatMap(({ days }) => days);
  const isMoved = earlierEnds.some((said) => [...lengths, ...request.shifts()].includes(day - said));
  if (isMoved) return true;
  const keys = isStay(question) ? ["check_out"] : ["return_date"];
  return isInResults(question, day, ends.length > 0, keys);
}

const start: RoleCheck = {
  isSourced: isStartSourced,
  isSpokenOf: (question) => named(question).some((mention) => !isEnd(question, mention)),
  resolution: "ask_user",
  why: "Prices and availability differ from day to day.",
  ask: "On which date do you want to travel?",
};

const end: RoleCheck = {
  isSourced: isEndSourced,
  isSpokenOf: (question) =>
    question.request.nights().length > 0 ||
    named(question).some((mention) => isEnd(question, mention) || !mention.leg),
  resolution: "drop_filter",
  why: "A return date turns the search into one for round trips, at other prices.",
  ask: "Do you need a return, and on which date?",
};

/** A date of no particular role may also be an edge of a period, as in a report "for May". */
const date: RoleCheck = {
  isSourced(question) {
    const day = dayIn(question.value);
    if (day === undefined) return true;
    const isSameDay = (said: Day): boolean =>
      Math.abs(said - day) % 365 <= 1 && partsOf(said).day === partsOf(day).day;
    const { values } = question.request.wording();
    return (
      question.request
        .dates()
        .some(
          ({ days, value }) =>
            days.includes(day) ||
            (value.anyWeek && value.weekday === weekdayOf(day)) ||
            (!value.relative && !value.written.year && days.some(isSameDay)),
        ) ||
      values.some(
        (value) =>
          value.kind === "duration" ||
          (value.kind === "period" &&
            [dayOf(value.from), dayOf(value.to), dayOf(value.to) + 1].some(isSameDay)),
      ) ||
      question.results.holds(
        { keys: question.rule.keys ?? "anywhere", from: question.rule.from },
        (value) => dayIn(value) === day,
      )
    );
  },
  isSpokenOf: ({ request }) => request.dates().length > 0,
  resolution: "ask_user",
  why: "The date decides which results come back.",
  ask: "Which date do you mean?",
};

export const dateRoles = {
  date,
  departure_date: start,
  return_date: end,
  check_in: { ...start, ask: "On which date do you check in?" },
  check_out: {
    ...end,
    resolution: "ask_user",
    why: "The length of the stay sets its price.",
    ask: "On which date do you check out?",
  },
} satisfies Record<string, RoleCheck>;
