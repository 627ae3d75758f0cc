import { checkAnswer } from "../../../grounding/check-answer.js";
import type { Claim } from "../../../grounding/report.js";
import { type ClaimRecord, type ClaimSource, renumberSources } from "../../../trace/claim.js";
import { readValues } from "../../../values/read-values.js";
import { findServices } from "../../city/service-names.js";
import { NAMES_EN } from "../../city/services/names-en.js";
import { NAMES_RU } from "../../city/services/names-ru.js";
import type { Draft } from "../draft.js";
import { type Inquiry, isComputed, objectsIn } from "../inquiry.js";
import { blockMentions } from "../reading/block-ids.js";
import { wordingFor } from "../wording/wording.js";
import { quotes } from "./amounts.js";
import { figuresIn } from "./ledger.js";
import { recommendationAt, sentencesOf } from "./prose.js";

/** Rankings and absences are judged against one list in a result, which says little about a whole city. */
const isFigure = ({ kind }: Claim): boolean => kind !== "superlative" && kind !== "absence";

const isDoubted = ({ grounded, status }: ClaimRecord): boolean => !grounded && status !== "user_stated";

/** Results say "pitch" where prose says "sports grounds" or "спортивные площадки". */
function serviceAliases(inquiry: Inquiry): Record<string, string[]> {
  const { title } = wordingFor(inquiry);
  const measured = [...inquiry.city.services.keys()].filter((name) =>
    inquiry.steps.some(({ text }) => text.includes(`"${name}"`)),
  );
  return Object.fromEntries(
    measured.map((name) => [
      name,
      [title(name), ...(NAMES_EN.get(name) ?? []), ...(NAMES_RU.get(name) ?? [])],
    ]),
  );
}

/**
 * The answer check guesses from the wording what a figure is about, and among several services it can guess wrong.
 * Here blocks and services are known, so a figure stands if a record of the very thing named holds it.
 */
function appeal({ city, steps }: Inquiry, prose: string, draft?: Draft): (claim: ClaimRecord) => ClaimRecord {
  const figures = figuresIn(steps);
  const sentences = sentencesOf(prose);
  const mentions = findServices(city, prose);
  return (claim) => {
    const sentence = sentences.find(({ end }) => claim.start < end);
    const [amount] = readValues(claim.text);
    if (!isDoubted(claim) || !sentence || !amount || !("precision" in amount)) return claim;

    const row = draft && recommendationAt(draft, claim.start);
    const blocks: unknown[] = [row?.block_id, sentence.rowId, ...sentence.blocks.map(({ id }) => id)].filter(
      Number.isInteger,
    );
    const before = mentions.filter(({ start }) => start < sentence.end);
    const named = before.filter((mention) => mention.start >= sentence.start || mention === before.at(-1));
    const services: unknown[] = row ? [row.service_type] : named.map(({ service }) => service.name);
    // A scenario's totals may stand beside the block whose closure it measured.
    const closesOne = ({ call }: ClaimSource): boolean =>
      objectsIn(steps[call]!.args.close).some(({ block_id }) => blocks.includes(block_id));
    const found = figures.find(
      ({ value, block, service, source }) =>
        quotes(amount, value) &&
        (block === undefined
          ? (blocks.length === 0 || closesOne(source)) && services.includes(service)
          : blocks.includes(block)),
    );
    const { kind, text, start, end } = claim;
    return found
      ? { kind, text, start, end, grounded: true, status: "confirmed", source: found.source }
      : claim;
  };
}

/** The answer check, on computations only: help texts and echoed hypotheses prove nothing. Sources index the steps. */
export function claimsIn(inquiry: Inquiry, prose: string, draft?: Draft): ClaimRecord[] {
  const { steps, question } = inquiry;
  const computed = steps.filter(isComputed);
  const report = checkAnswer({
    answer: prose,
    evidence: computed.map(({ tool, args, text }) => ({ tool, arguments: args, text })),
    userRequest: question,
    profile: { grounding: { aliases: serviceAliases(inquiry), ignore: ["result_key", "source", "solves"] } },
  });
  const claims = renumberSources(report.claims.filter(isFigure), (call) => steps.indexOf(computed[call]!));
  if (!claims.some(isDoubted)) return claims;
  // A block may be known from a call's arguments alone, which are no evidence. C1 judges ids.
  const ids = blockMentions(prose);
  const isId = (claim: ClaimRecord): boolean => ids.some(({ end }) => end === claim.end);
  return claims.map(appeal(inquiry, prose, draft)).filter((claim) => !(isDoubted(claim) && isId(claim)));
}
