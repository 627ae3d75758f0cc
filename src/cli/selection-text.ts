import type { CatalogResult, SelectionRun } from "../trace/selection-run.js";
import { inert, table } from "./output.js";

const NO_CALL = "(no call)";
const MOST_CONFUSIONS = 10;
const REQUEST_LENGTH = 60;

const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;
const points = (rate: number): string => `${rate < 0 ? "−" : "+"}${Math.abs(rate * 100).toFixed(1)}`;

function accuracyTable(catalogs: CatalogResult[]): string {
  const languages = [...new Set(catalogs.flatMap(({ picks }) => picks.flatMap(({ lang }) => lang ?? [])))];
  const columns = languages.length > 1 ? languages : [];
  const rows = catalogs.map(({ name, correct, total, accuracy, interval, picks }) => [
    name,
    `${correct}/${total}`,
    percent(accuracy),
    `${percent(interval.low)} to ${percent(interval.high)}`,
    ...columns.map((lang) => {
      const asked = picks.filter((pick) => pick.lang === lang);
      return `${asked.filter((pick) => pick.correct).length}/${asked.length}`;
    }),
  ]);
  return table(["Catalog", "Right", "Accuracy", "95% interval", ...columns.map(inert)], rows);
}

function differenceLine({ difference, low, high }: NonNullable<SelectionRun["difference"]>): string {
  const verdict =
    low > 0 || high < 0 ? "" : " That includes zero, so these questions do not tell the two apart.";
  return `The second less the first: ${points(difference)} points (95% interval ${points(low)} to ${points(high)}).${verdict}`;
}

function confusionTable({ name, confusions, picks }: CatalogResult): string {
  const rows = confusions.slice(0, MOST_CONFUSIONS).map(({ expected, picked, count }) => {
    const sample = picks.find(
      (pick) => !pick.correct && pick.picked === picked && pick.expected.join() === expected.join(),
    );
    const letters = [...(sample?.request ?? "").replace(/\s+/g, " ")];
    const request = letters.slice(0, REQUEST_LENGTH).join("") + (letters.length > REQUEST_LENGTH ? "…" : "");
    return [expected.join(" or ") || NO_CALL, picked ?? NO_CALL, count, request];
  });
  const more = confusions.length - rows.length;
  return [
    `Wrong picks with ${inert(name)}:`,
    table(["Expected", "Picked", "Times", "For example"], rows),
    ...(more > 0 ? [`… and ${more} more; --json lists all.`] : []),
  ].join("\n");
}

export function selectionText({ chooser, catalogs, difference }: SelectionRun): string {
  const hint = chooser.kind === "lexical" ? " To test a model, pass --model NAME or --picks FILE." : "";
  return [
    `Chooser: ${inert(chooser.label)}.${hint}`,
    accuracyTable(catalogs),
    ...(difference ? [differenceLine(difference)] : []),
    ...catalogs.filter(({ confusions }) => confusions.length > 0).map(confusionTable),
  ].join("\n\n");
}
