import fc from "fast-check";
import { expect, it } from "vitest";
import { amountMatches } from "./compare.js";
import { readValues } from "./read-values.js";

const today = "2026-08-19";
const holds = (...args) => fc.assert(fc.property(...args), { seed: 20260819, numRuns: 400 });
const wide = (text) => text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));
const sentences = fc.constantFrom(
  ["Итого: ", "; спасибо."],
  ["It is ", ", thanks."],
  ["答えは", "です。"],
  ["| ", " |"],
);

function only(written, [before, after]) {
  const values = readValues(before + written + after, { today });
  expect(values, written).toHaveLength(1);
  return values[0];
}

it("reads money as Intl writes it, and tells it from an altered amount", () => {
  const locales = fc.constantFrom("ru-RU", "en-US", "en-IN", "ja-JP", "de-DE", "de-CH", "fr-FR");
  const currencies = fc.constantFrom("RUB", "EUR", "GBP", "KZT", "CHF", "SEK");
  const displays = fc.constantFrom("symbol", "narrowSymbol", "code");
  holds(
    fc.integer({ min: 1, max: 1e10 }),
    locales,
    currencies,
    displays,
    sentences,
    (cents, locale, currency, currencyDisplay, sentence) => {
      const amount = cents / 100;
      const value = only(
        amount.toLocaleString(locale, { style: "currency", currency, currencyDisplay }),
        sentence,
      );
      expect(value.currencies).toContain(currency);
      expect([amountMatches(value, amount), amountMatches(value, amount + 0.01)]).toEqual([true, false]);
    },
  );
});

it("reads a rounded compact number as the number that it came from", () => {
  const styles = fc.constantFrom(["ru", "short"], ["ru", "long"], ["en", "long"], ["ja", "short"]);
  holds(
    fc.integer({ min: 1000, max: 9e11 }),
    styles,
    sentences,
    (number, [locale, compactDisplay], sentence) => {
      const value = only(number.toLocaleString(locale, { notation: "compact", compactDisplay }), sentence);
      expect([amountMatches(value, number), amountMatches(value, number * 2.1)]).toEqual([true, false]);
    },
  );
});

it("reads every number written in kanji", () => {
  const digit = (value, mark) =>
    value === 0 ? "" : (value === 1 && mark ? "" : "一二三四五六七八九"[value - 1]) + mark;
  const small = (value) =>
    [..."千百十", ""].map((mark, place) => digit(Math.floor(value / 10 ** (3 - place)) % 10, mark)).join("");
  holds(fc.integer({ min: 1, max: 99_999_999 }), (number) => {
    const high = Math.floor(number / 10_000);
    expect(only(`${high ? `${small(high)}万` : ""}${small(number % 10_000)}円`, ["", ""]).value).toBe(number);
  });
});

it("reads dates as Intl writes them", () => {
  const styles = fc.constantFrom(
    ...["ru-RU", "en-US", "ja-JP"].flatMap((locale) =>
      ["full", "long", "medium", "short"].map((style) => [locale, style]),
    ),
    ["en-GB", "full"],
    ["en-GB", "medium"],
  );
  holds(
    fc.integer({ min: 11_000, max: 40_000 }),
    styles,
    fc.boolean(),
    (day, [locale, dateStyle], isWide) => {
      const date = new Date(day * 86_400_000);
      const written = date.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });
      const value = only(isWide ? wide(written) : written, ["", ""]);
      expect(value).toMatchObject({ iso: date.toISOString().slice(0, 10), exists: true });
      if (dateStyle === "full") expect(value.weekday).toBe(date.getUTCDay() || 7);
    },
  );
});

it("reads times on either clock", () => {
  const styles = fc.constantFrom(
    ["en-US", "h12"],
    ["en-GB", "h23"],
    ["ru-RU", "h23"],
    ["ja-JP", "h11"],
    ["ja-JP", "h23"],
  );
  holds(fc.nat(1439), styles, sentences, (minutes, [locale, hourCycle], sentence) => {
    const written = new Date(minutes * 60_000).toLocaleTimeString(locale, {
      timeStyle: "short",
      hourCycle,
      timeZone: "UTC",
    });
    const { hour, minute } = only(written, sentence);
    expect(hour * 60 + minute).toBe(minutes);
  });
});

it("reads durations as Intl writes their parts", () => {
  const styles = fc.tuple(fc.constantFrom("ru", "en", "ja"), fc.constantFrom("long", "short", "narrow"));
  holds(
    fc.integer({ min: 1, max: 99 }),
    fc.integer({ min: 1, max: 59 }),
    styles,
    (hours, minutes, [locale, unitDisplay]) => {
      const part = (value, unit) => value.toLocaleString(locale, { style: "unit", unit, unitDisplay });
      expect(only(`${part(hours, "hour")} ${part(minutes, "minute")}`, ["", ""]).seconds).toBe(
        hours * 3600 + minutes * 60,
      );
    },
  );
});

it("gives ordered spans of the original text, whatever the text", () => {
  const pieces =
    "1|25|000|2026|.|,|:|-|–|/| | |\n|(|)|$|₽|%|с|по|мая|Sat|in|and|two|тысяч|k|万|月|日|時|半|от|SU|У|https://a|İ|😀|５|week|from|th";
  holds(
    fc.array(fc.constantFrom(...pieces.split("|")), { maxLength: 30, size: "max" }),
    fc.boolean(),
    (parts, preferDates) => {
      const text = parts.join("");
      let end = 0;
      for (const value of readValues(text, { today, preferDates })) {
        expect(value.start).toBeGreaterThanOrEqual(end);
        expect(value.text).toBe(text.slice(value.start, value.end));
        expect(value.text).not.toBe("");
        expect(JSON.stringify(value)).not.toMatch(/NaN|null/);
        end = value.end;
      }
    },
  );
});
