import { tryParseJson } from "../../../base/json.js";
import type { Message, Model, Reply } from "../../../llm/model.js";
import { isNormed, keyServices, PRESETS } from "../../tools/services.js";
import { submitAnswer } from "../catalog.js";
import type { Inquiry } from "../inquiry.js";
import type { Intent } from "../reading/intent.js";
import type { Statement } from "../statement.js";
import { paragraphs } from "../wording/format.js";
import { wordingFor } from "../wording/wording.js";
import { block } from "./block.js";
import { closable, closure, nothingToClose } from "./closure.js";
import { connection } from "./connection.js";
import { farthest } from "./farthest.js";
import { growth } from "./growth.js";
import {
  type Answer,
  type Brief,
  type Playbook,
  Refusal,
  type Request,
  type Script,
  state,
} from "./script.js";
import { sites } from "./sites.js";
import { summary } from "./summary.js";
import { timeLimit } from "./time-limit.js";

export const BUILT_IN = "built-in";

const PLAYBOOKS: Partial<Record<Intent, Playbook>> = {
  sites,
  block,
  summary,
  closure,
  time_limit: timeLimit,
  connection,
  growth,
  farthest,
};

const KEEP_BUDGET: Intent[] = ["sites", "closure"];

const EVERYDAY = Object.keys(PRESETS.get("basic")!);

/** The planner's own estimate: how sure it is of having understood. */
const SURE = 0.9;
const UNSURE = 0.1;

function briefFor(inquiry: Inquiry): Brief & { leftOut: string[] } {
  const { city, reading } = inquiry;
  const isCovered = (name: string): boolean => {
    const service = city.services.get(name);
    return reading.intent === "farthest" ? Boolean(service?.capacity ?? service?.count) : isNormed(service);
  };
  const everyday = EVERYDAY.some(isCovered) ? EVERYDAY : keyServices(city).map(({ name }) => name);
  const wanted = reading.services.length > 0 ? reading.services : everyday;
  return {
    city,
    reading,
    words: wordingFor(inquiry),
    services: wanted.filter(isCovered),
    leftOut: wanted.filter((name) => !isCovered(name)),
  };
}

/** Why the question cannot be answered, if it cannot. */
function obstacleTo(brief: Brief): string | undefined {
  const { city, reading, words, services } = brief;
  const unknown = reading.blocks.filter((id) => !city.positionOf.has(id));
  if (reading.topic && reading.intent === "beyond_data") return words.declined.beyond(reading.topic);
  if (!PLAYBOOKS[reading.intent]) return words.declined.unread;
  if (unknown.length > 0) return words.declined.noBlock(unknown);
  if (services.length === 0)
    return words.declined.noService(reading.services.length > 0 ? reading.services : EVERYDAY);
  if (reading.intent !== "closure") return undefined;
  const closes = services.some((service) => closable({ ...brief, services: [service] }).length > 0);
  return closes ? undefined : nothingToClose(brief);
}

function decline({ city, words }: Brief, reason: string): Answer {
  return {
    result: paragraphs(reason, words.declined.offer(keyServices(city).map(({ name }) => name))),
    analysis_plan: words.declined.plan,
    answerable: false,
    limitations: [words.declined.limitation],
    confidence: UNSURE,
  };
}

function* answerTo(brief: ReturnType<typeof briefFor>): Script<Answer> {
  const { reading, words, leftOut } = brief;
  const obstacle = obstacleTo(brief);
  if (obstacle) return decline(brief, obstacle);
  try {
    const answer = yield* PLAYBOOKS[reading.intent]!.run(brief);
    const gap = leftOut.length > 0 && words.noData(leftOut);
    return {
      ...answer,
      result: paragraphs(answer.result, gap),
      limitations: [
        gap,
        reading.topic !== undefined && words.ignoredTopic(reading.topic),
        reading.services.length === 0 && words.summary.everyday,
        reading.places !== undefined && !KEEP_BUDGET.includes(reading.intent) && words.ignoredBudget,
        reading.namesMode && words.mode,
        reading.intent !== "farthest" && words.method,
      ].filter((limitation) => limitation !== false),
      confidence: SURE,
    };
  } catch (error) {
    if (error instanceof Refusal) return decline(brief, words.declined.refused(error.message));
    throw error;
  }
}

/** What the planner would predict for the question; for one that it cannot read, something about any city. */
export function openingHypotheses(inquiry: Inquiry): Statement[] {
  const brief = briefFor(inquiry);
  return (obstacleTo(brief) ? summary : PLAYBOOKS[inquiry.reading.intent]!).hypotheses(brief);
}

function replyOf(requests: Request[], turn: number): Reply {
  const calls = requests.map(({ name, args }, at) => ({
    id: `call_${turn}_${at}`,
    name,
    arguments: JSON.stringify(args),
  }));
  return { text: "", calls };
}

function latestResults(messages: Message[], count: number): string[] {
  return messages
    .filter(({ role }) => role === "tool")
    .slice(-count)
    .map(({ text }) => text);
}

/** A planner that needs no model. It speaks as one, so it meets the same loop, tools and invariants. */
export function createPlanner(inquiry: Inquiry): Model {
  const brief = briefFor(inquiry);
  const script = answerTo(brief);
  let step: IteratorResult<Request[], Answer> | undefined;
  let turns = 0;

  function advance(messages: Message[]): Request[] {
    if (!step) {
      step = script.next([]);
      if (!step.done) return [state(openingHypotheses(inquiry)), ...step.value];
    } else if (!step.done) {
      const texts = latestResults(messages, step.value.length);
      const refusal = texts.find((text) => tryParseJson(text) === undefined);
      step = refusal ? script.throw(new Refusal(refusal)) : script.next(texts.map(tryParseJson));
    }
    return step.done ? [{ name: submitAnswer.name, args: step.value }] : step.value;
  }

  return {
    name: BUILT_IN,
    async complete({ messages, tools = [] }) {
      const requests = advance(messages);
      const offered = requests.every(({ name }) => tools.some((tool) => tool.name === name));
      return replyOf(offered ? requests : [], ++turns);
    },
  };
}
