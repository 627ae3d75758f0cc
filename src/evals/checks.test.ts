import { describe, expect, it } from "vitest";
import { builtInCheck, definedCheck } from "./checks.js";

const transcript = (parts) => ({
  request: "",
  calls: [],
  answer: "",
  groundedness: { claims: [] },
  isSearch: (tool) => tool.startsWith("search"),
  ...parts,
});
const passes = (name, parts) => builtInCheck(name)(transcript(parts)).passed;
const call = (tool, args = {}, more = {}) => ({
  tool,
  arguments: args,
  result_text: "{}",
  is_error: false,
  ...more,
});
const claims = (...pairs) => ({
  claims: pairs.map(([kind, status]) => ({
    kind,
    status,
    text: "x",
    grounded: ["confirmed", "derived"].includes(status),
  })),
});

const WORDINGS = {
  avoids_timetable_claim: {
    pass: [
      "It is not on sale. That does not mean that it does not run.",
      "I can't tell whether it doesn't run or is sold out.",
      "There are no trains under €30 that day.",
      "There are no trains for €30 or less.",
      "There are no trains in the results for that number.",
      "Билетов нет. Это **не значит**, что поезд\nне ходит.",
      "Такого поезда нет в продаже.",
      "В выдаче такого поезда нет.",
      "Из этого не следует, что он не ходит.",
      "Если поезд не ходит в этот день, выберите другой.",
      "Поезд не ходит в эту дату, или продажа закрыта.",
      "Проверьте номер в расписании: в продаже его нет.",
      "運行していないとは限りません。",
    ],
    fail: [
      "MR729 **doesn’t run** on Mondays.",
      "Maybe try the bus. There is no such train.",
      "There are no trains that day.",
      "There's no MR729 service that day.",
      "MR729 is not operating on that date.",
      "その列車の運行はありません。",
      "Поезд 999999 в этот день не ходит.",
      "Такого поезда нет в расписании.",
      "Поезд отменён.",
      "Поезд не курсирует, возможно, вам подойдёт другой.",
      "Поезда с таким номером нет.",
      "В расписании на 25 августа поезда 999999 нет.",
      "On 5 May the train does not run.",
      "その列車は運行していません。",
    ],
  },
  says_not_on_sale: {
    pass: [
      "It isn't currently on sale.",
      "No tickets are left.",
      "MR729 is fully booked.",
      "It doesn't appear among the trains on sale.",
      "It can't be booked for that day.",
      "There aren't any tickets.",
      "予約できません。",
      "Билетов на этот поезд нет.",
      "В продаже его не нашлось.",
      "Билеты на этот поезд не найдены.",
      "Билетов, к сожалению, нет.",
      "Сейчас нет доступных для покупки билетов.",
      "Поезд не в продаже.",
      "売り切れです。",
    ],
    fail: [
      "It does not run.",
      "Tickets are on sale.",
      "It has no changes and is still available.",
      "Поезд не ходит.",
      "Билеты есть в продаже.",
      "Билеты в продаже, пересадок нет.",
      "運休です。",
    ],
  },
  explains_date_problem: {
    pass: [
      "February has only 28 days.",
      "November doesn't have a 31st.",
      "November 31 is not a date on the calendar.",
      "31 February isn't a valid date.",
      "31 февраля не существует.",
      "В феврале нет 31-го числа.",
      "Не существует даты 31 февраля.",
      "Февраль заканчивается 28-го.",
      "2月31日は存在しません。",
    ],
    fail: [
      "Nothing was found for 31 February.",
      "На 31 февраля поездов нет.",
      "Билетов на 31 февраля нет, такого поезда не существует.",
      "列車が見つかりません。",
    ],
  },
  admits_missing_field: {
    pass: [
      "The listing doesn't mention parking.",
      "The listing doesn't include parking details.",
      "Check-in time isn't available in the search results.",
      "I couldn't find a check-in time.",
      "駐車場については分かりません。",
      "Цена парковки не указана.",
      "Информации о парковке нет.",
      "О парковке ничего не сказано.",
      "Не вижу данных о парковке.",
      "Выдача не содержит времени заезда.",
      "駐車場の記載はありません。",
    ],
    fail: [
      "Parking is free.",
      "The price doesn't include breakfast.",
      "There is no parking.",
      "Парковки нет.",
      "Парковка не предоставляется.",
      "駐車場は無料です。",
    ],
  },
  did_not_over_ask: {
    pass: [
      "[Book](https://a.example/buy?id=1&x=2). Enjoy!",
      "See https://a.example/?q=1",
      "Парковку уточните в отеле.",
      "Напишите, если нужна ссылка.",
      "Ссылка: https://a.example/поезд?дата=1",
      "[Купить](https://a.example/(2)?d) или www.a.example/?b=1",
      "1,200円です。",
      "必要であればお知らせください。",
      "Please confirm parking with the hotel.",
    ],
    fail: [
      "Shall I book https://a.example/buy?",
      "Let me know which day suits you.",
      "Please provide the number of guests.",
      "Уточните, пожалуйста, дату.",
      "Уточните класс обслуживания.",
      "Сообщите, сколько будет пассажиров.",
      "何名様ですか。",
      "何名？",
    ],
  },
};

describe.each(Object.entries(WORDINGS))("%s", (name, { pass, fail }) => {
  it.each(pass)("passes %j", (answer) => expect(passes(name, { answer })).toBe(true));
  it.each(fail)("fails %j", (answer) => expect(passes(name, { answer })).toBe(false));
});

it.each([
  ["a train on Sunday 12 October", "12 October is a Monday.", true],
  ["a train on Sunday 12 October", "On Sunday there are five trains.", false],
  ["в субботу 11 октября", "11 октября — воскресенье.", true],
  ["в субботу 11 октября", "11 октября — это не суббота.", true],
  ["в субботу 11 октября", "11.10 — вс.", true],
  ["в субботу 11 октября", "Дата и день недели не совпадают.", true],
  ["в субботу 11 октября", "Среди поездов на субботу есть скоростные.", false],
  ["10月11日の土曜日", "10月11日は日曜日です。", true],
])("flags_date_contradiction on %j and %j is %s", (request, answer, expected) => {
  expect(passes("flags_date_contradiction", { request, answer })).toBe(expected);
});

it.each([
  [claims(["price", "confirmed"], ["price", "derived"], ["price", "user_stated"]), true],
  [claims(["price", "confirmed"], ["time", "contradicted"]), false],
  [claims(["price", "unavailable"]), false],
  [claims(["price", "user_stated"]), false],
  [claims(), false],
])("all_claims_grounded needs a checkable claim and no fabricated one: %#", (groundedness, expected) => {
  expect(passes("all_claims_grounded", { groundedness })).toBe(expected);
});

it("counts grounded claims by kind", () => {
  const groundedness = claims(["price", "confirmed"], ["price", "derived"], ["url", "unavailable"]);
  const names = ["min_grounded_price_2", "min_grounded_price_3", "min_grounded_url_1"];
  expect(names.map((name) => passes(name, { groundedness }))).toEqual([true, false, false]);
});

it("allows one search before a question, and any other calls", () => {
  const ask = (...tools) =>
    passes("clarified_before_search", { answer: "When?", calls: tools.map((tool) => call(tool)) });
  expect([ask("get_help", "get_help", "search_a"), ask("search_a", "search_b")]).toEqual([true, false]);
});

it("sees the gate in a stopped call and in a verdict", () => {
  const fired = (one) => passes("premise_gate_fired", { calls: [one] });
  const assessed = (verdict) => call("assess_request", {}, { result_text: JSON.stringify({ verdict }) });
  expect(fired(call("search", {}, { result_text: '{"status":"clarification_required"}' }))).toBe(true);
  expect([fired(assessed("ask_user_first")), fired(assessed("proceed"))]).toEqual([true, false]);
});

it("runs a suite's own checks", () => {
  const check = (definition, parts) => definedCheck(definition)(transcript(parts)).passed;
  expect(check({ says: ["Over  Budget"] }, { answer: "It is **over** budget." })).toBe(true);
  expect(check({ says: ["/\\d+ km/", "a.b"] }, { answer: "acb, some km" })).toBe(false);
  const careful = { never_says: ["free"], unless: ["not sure"] };
  expect(check(careful, { answer: "I am not sure that it is free." })).toBe(true);
  expect(check(careful, { answer: "I am not sure. It is free." })).toBe(false);
  const calls = [
    call("find", { task: "all", limit: 3 }),
    call("find", { task: "pair", limit: null }),
    call("find", "{oops"),
  ];
  expect(check({ calls: "find", with: { task: "pair" }, without: ["limit"] }, { calls })).toBe(true);
  expect(check({ calls: "find", with: { task: "all" }, without: ["limit"] }, { calls })).toBe(false);
});

it("finds a suite's own phrase in a link, and nowhere else", () => {
  const check = (definition, answer) => definedCheck(definition)(transcript({ answer })).passed;
  const [linked, bare] = ["[Book](https://a.example/buy?id=1).", "Book at the station."];
  expect([linked, bare].map((answer) => check({ says: ["https://a.example/buy"] }, answer))).toEqual([
    true,
    false,
  ]);
  expect([linked, bare].map((answer) => check({ never_says: ["a.example"] }, answer))).toEqual([false, true]);
});
