import { readFileSync } from "node:fs";
import { checkPremises } from "../dist/premises/check-premises.js";
import { loadProfile } from "../dist/proxy/profile.js";
import { readValues } from "../dist/values/read-values.js";
import { judgeCases, ownCaseFiles } from "../test/support/premise-cases.js";
import { median, medianMs, printTable, shared } from "./support.js";

type Judged = { expect: string; right: boolean; ms: number; user_request: string };

const today = "2026-08-19";
const sharedCases = shared("premises/dev.jsonl");
const profiles = { tutu: await loadProfile("tutu"), demo: await loadProfile("demo") };
const setup = { checkPremises, profiles, recordings: shared("tutu/recordings") };

function scores(name: string, judged: Judged[]): (string | number)[] {
  const faults = judged.filter(({ expect }) => expect !== "pass");
  const good = judged.filter(({ expect }) => expect === "pass");
  return [
    name,
    `${faults.filter(({ right }) => right).length} of ${faults.length}`,
    `${good.filter(({ right }) => !right).length} of ${good.length}`,
    median(judged.map(({ ms }) => ms)).toFixed(2),
  ];
}

const own: Judged[] = ownCaseFiles().flatMap(([, path]: string[]) => judgeCases(path, setup));
printTable(
  ["Model-labelled cases", "Caught", "False gates", "Median ms a call"],
  [
    ["Shared, the first proxy (as published with the cases)", "15 of 46", "21 of 46", "–"],
    scores("Shared", judgeCases(sharedCases, setup)),
    scores("Ours, which the gate was tuned on", own),
  ],
);

const tools = JSON.parse(readFileSync(shared("tutu/recordings/_meta/tools_list.json"), "utf8"));
const conversation = own.map(({ user_request }) => user_request).join("\n");
const call = {
  tool: "search_hotels",
  arguments: {
    check_in: "2026-09-01",
    check_out: "2026-09-03",
    adults: 2,
    price_max: 4321,
    stars: [4],
    min_rating: 7,
    hotel_amenities: ["pool"],
  },
};
const work: [string, (text: string) => unknown][] = [
  ["Read values", (text) => readValues(text, { today })],
  [
    "Judge a call of seven arguments",
    (text) => checkPremises({ userRequest: text, calls: [call], tools, profile: profiles.tutu, today }),
  ],
];
const rows: (string | number)[][] = [];
for (const [name, run] of work) {
  const short = conversation.slice(0, 9000);
  await medianMs(5, () => run(short));
  const [one, ten] = [await medianMs(9, () => run(short)), await medianMs(5, () => run(short.repeat(10)))];
  rows.push([name, one.toFixed(1), ten.toFixed(1), `${(ten / one).toFixed(1)}×`]);
}
printTable(["Work", "9,000 characters, ms", "90,000 characters, ms", "Ratio"], rows);
