import type { Progress } from "../../evals/run-suite.js";

const BAR_WIDTH = 30;

/** A bar on a terminal. A log gets a line for each tenth instead. */
export function createProgress(stream: Pick<NodeJS.WriteStream, "isTTY" | "write"> = process.stderr): {
  show(progress: Progress): void;
  end(): void;
} {
  let tenthsShown = 0;
  return {
    show({ done, total, resumed }) {
      const tenths = Math.floor((done / total) * 10);
      const count = `${done} of ${total} conversations`;
      if (resumed > 0 && done === resumed) {
        stream.write(`Resuming with ${count} already played. --fresh starts again.\n`);
      } else if (stream.isTTY) {
        stream.write(
          `\r${"█".repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ${count}`,
        );
      } else if (tenths > tenthsShown) {
        stream.write(`${count}\n`);
      }
      tenthsShown = tenths;
    },
    end() {
      if (stream.isTTY) stream.write("\r\u001b[K");
    },
  };
}
