import { type Draft, readDraft } from "../answer/draft.js";
import { readStatements, type Statement } from "../answer/statement.js";
import type { Fact } from "../evidence/fact.js";
import { FactIndex } from "../evidence/fact-index.js";
import type { Ledger } from "../evidence/ledger.js";
import { NameIndex } from "../evidence/names.js";
import { Recorder } from "../evidence/recorder.js";
import type { Concept } from "../languages/language.js";
import type { Range } from "../layout.js";
import type { Claim } from "../report.js";
import { valuesOf } from "../values.js";
import { inRightCurrency, inRightRole, inRightUnit, sameValue } from "./match.js";
import { type Mention, MentionFinder } from "./mentions.js";

export type Reading = { draft: Draft; statements: Statement[]; mentions: Mention[] };

/** All that a verdict may look at. */
export type Context = Reading & {
  ledger: Ledger;
  request: Reading;
  /** The values that the user gave, and those that the agent declared as assumptions. */
  requested: FactIndex;
  assumed: FactIndex;
  /** What the results' fields are about. */
  known: Set<Concept>;
  /** What the results' yes-or-no fields are about. */
  features: Set<Concept>;
  /** The facts that would confirm a statement if they belonged to its subject. */
  matches: Map<Statement, Fact[]>;
  today: string;
};

export type Verdict = Pick<Claim, "status" | "formula" | "reason"> & {
  fact?: Fact | undefined;
  nearest?: Fact | undefined;
  /** The nearest true value, when it is calculated from `nearest`. */
  shown?: string;
  /** A fault that no other ground excuses. */
  isFinal?: true;
  /** The facts that `formula` takes. */
  operands?: Fact[];
};

export type Verdicts = Map<Statement, Verdict>;

/** A verdict on a span of the draft. */
export type Finding = Range & Verdict & Pick<Claim, "kind">;

type Texts = { answer: string; request: string; assumed: string; today: string };

function indexOf(text: string, today: string): FactIndex {
  const recorder = new Recorder(today);
  recorder.prose(
    { entity: recorder.root(0, ""), field: recorder.field("", ""), place: {} },
    text,
    valuesOf(text, today),
  );
  return new FactIndex(recorder.facts);
}

export function createContext(
  texts: Texts,
  ledger: Ledger,
  aliases: Record<string, string[]> | undefined,
): Context {
  const { today } = texts;
  const finder = new MentionFinder(ledger, new NameIndex(ledger.facts.ofType("text"), aliases));
  const read = (text: string): Reading => {
    const draft = readDraft(text, today);
    const statements = readStatements(draft);
    return { draft, statements, mentions: finder.find(draft, statements) };
  };
  const answer = read(texts.answer);
  const known = new Set(ledger.numericFields.flatMap((field) => (field.loose ? [] : field.concepts)));
  const measured = new Set(ledger.numericFields.map(({ measure }) => measure.dimension));
  const matchesOf = (statement: Statement): Fact[] => {
    const facts = sameValue(statement, ledger.facts).filter((fact) => inRightCurrency(statement, fact));
    return inRightRole(statement, inRightUnit(statement, facts, measured), known);
  };
  return {
    ...answer,
    ledger,
    request: read(texts.request),
    requested: indexOf(texts.request, today),
    assumed: indexOf(texts.assumed, today),
    known,
    features: new Set(
      [...ledger.byField].flatMap(([field, [fact]]) =>
        /^(?:true|false)$/.test(fact?.text ?? "") ? field.concepts : [],
      ),
    ),
    matches: new Map(answer.statements.map((statement) => [statement, matchesOf(statement)])),
    today,
  };
}
