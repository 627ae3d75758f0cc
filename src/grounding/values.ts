import { codeKey } from "../values/fold.js";
import { readValues } from "../values/read-values.js";
import type { Span, Value } from "../values/types.js";

/** Minutes and seconds that are no time of day ("44:15"), or groups of digits such as an ISBN. */
const JOINED = /\d\d:[0-5]\d(?![\d:])|\d{1,12}(?:-\d{1,12}){2,8}(?!\d)/y;

/** No date: "…for October. 3 events were dropped". */
const ACROSS_SENTENCES = /^\p{L}{5,12}\. \d{1,2}$/u;

function joinedValue(span: Span): Value {
  if (!span.text.includes(":")) return { ...span, kind: "code", key: codeKey(span.text) };
  const seconds = Number(span.text.slice(0, 2)) * 60 + Number(span.text.slice(3));
  return {
    ...span,
    kind: "duration",
    unit: "second",
    value: seconds,
    seconds,
    precision: 1,
    approximate: false,
    spelled: false,
  };
}

/** The values of a text, with numbers that only make sense together joined into one. */
export function valuesOf(text: string, today: string | undefined): Value[] {
  const values: Value[] = [];
  for (const value of readValues(text, { today })) {
    const { start } = value;
    if (start < (values.at(-1)?.end ?? 0)) continue;
    if (value.kind === "date" && ACROSS_SENTENCES.test(value.text)) continue;
    JOINED.lastIndex = start;
    const joined = value.kind === "number" ? JOINED.exec(text)?.[0] : undefined;
    values.push(joined ? joinedValue({ start, end: start + joined.length, text: joined }) : value);
  }
  return values;
}
