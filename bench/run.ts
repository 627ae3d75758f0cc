// Runs every benchmark, or those named, each in its own process and one at a time.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

const SUFFIX = ".bench.ts";
const all = readdirSync("bench")
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

for (const name of asked.length ? asked : all) {
  console.log(`\n## ${name}\n`);
  const { status } = spawnSync(
    process.execPath,
    ["--expose-gc", "--import", "tsx", `bench/${name}${SUFFIX}`],
    {
      stdio: "inherit",
    },
  );
  if (status !== 0) process.exitCode = 1;
}
