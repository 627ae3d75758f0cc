// The least that a proxy can do: parse each message and write it out again.
import { spawn } from "node:child_process";

function forward(from, to) {
  let rest = "";
  from.setEncoding("utf8").on("data", (chunk) => {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop();
    for (const line of lines) to.write(`${JSON.stringify(JSON.parse(line))}\n`);
  });
  from.on("end", () => to.end());
}

const [command, ...args] = process.argv.slice(2);
const child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
forward(process.stdin, child.stdin);
forward(child.stdout, process.stdout);
