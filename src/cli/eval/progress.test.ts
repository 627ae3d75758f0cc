import { expect, it } from "vitest";
import { createProgress } from "./progress.js";

function written(isTTY) {
  const chunks = [];
  const progress = createProgress({ isTTY, write: (text) => chunks.push(text) });
  for (let done = 0; done <= 100; done++) progress.show({ done, total: 100, resumed: 0 });
  progress.end();
  return chunks;
}

it("redraws one line on a terminal, and clears it", () => {
  const chunks = written(true);
  expect(chunks[50]).toBe(`\r${"█".repeat(15)}${"░".repeat(15)} 50 of 100 conversations`);
  expect(chunks.at(-1)).toBe("\r\u001b[K");
});

it("writes ten plain lines to a log", () => {
  expect(written(false)).toEqual(
    Array.from({ length: 10 }, (_, tenth) => `${tenth + 1}0 of 100 conversations\n`),
  );
});
