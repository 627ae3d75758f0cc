import { isFabricated } from "../../../grounding/report.js";
import { findServices, withCommonServices } from "../../city/service-names.js";
import { NAMES_RU } from "../../city/services/names-ru.js";
import { blocksSeen } from "../draft.js";
import { isComputed, objectsIn, recordsOf } from "../inquiry.js";
import { withoutIds } from "../reading/block-ids.js";
import { says } from "../reading/vocabulary.js";
import { amountsIn, quotes } from "./amounts.js";
import { type Check, excerpt } from "./check.js";

export const figuresHaveSources: Check = ({ claims }) =>
  claims
    .filter(({ status }) => isFabricated(status))
    .map(({ text, start, end, nearest }) => ({
      message: `No result supports "${text}".${nearest ? ` The nearest figure is ${nearest.text}.` : ""}`,
      span: { start, end },
    }));

export const somethingWasComputed: Check = ({ inquiry, draft }) =>
  draft.answerable && !inquiry.steps.some(isComputed)
    ? [{ message: "The answer rests on no computation. Run one, or submit with answerable false." }]
    : [];

/** A service without data, or a block without residents, has no provision to be zero. */
export const noDataIsNotZero: Check = ({ inquiry: { city }, sentences }) =>
  sentences
    .filter(
      ({ text, start, blocks }) => says(withoutIds(text, blocks, start), "zero") && !says(text, "noData"),
    )
    .filter(({ text, blocks }) => {
      const services = findServices(withCommonServices(city), text).filter(({ service }) =>
        NAMES_RU.has(service.name),
      );
      if (services.length > 0 && services.every(({ service }) => !service.capacity && !service.count))
        return true;
      const empty =
        blocks.length > 0 && blocks.every(({ id }) => city.population[city.positionOf.get(id) ?? -1] === 0);
      return empty && says(text, "provision");
    })
    .map((sentence) => ({
      message: `${excerpt(sentence)} reports zero where there is no data.`,
      span: sentence,
    }));

const CITY_FIGURES = /^(strong|weak|demand|within|unmet|capacity|unserved|missing)(_before|_after)?$/;

const numbersIn = (values: unknown[]): number[] => values.filter((value) => typeof value === "number");

/** In a sentence about one block, a figure that only the city's totals hold has been passed off as the block's. */
export const cityTotalsStayWithTheCity: Check = ({ inquiry, sentences }) => {
  const results = inquiry.steps.filter(isComputed).map(({ result }) => result);
  const totals = results
    .flatMap(recordsOf)
    .filter((record) => record.block_id === undefined)
    .flatMap((record) => numbersIn(Object.keys(record).map((key) => CITY_FIGURES.test(key) && record[key])));
  const asked = numbersIn(Object.values(inquiry.reading));

  return sentences.flatMap((sentence) => {
    const [block, ...others] = sentence.blocks;
    if (!block || others.length > 0 || says(sentence.text, "wholeCity", "change", "build", "closure"))
      return [];
    const rows = objectsIn(results).filter(({ block_id }) => block_id === block.id);
    const added = objectsIn(inquiry.steps.map(({ args }) => args)).map((byBlock) => byBlock[block.id]);
    const own = [...numbersIn([...added, ...objectsIn([rows, added]).flatMap(Object.values)]), ...asked];
    return amountsIn(sentence.text).flatMap((value) => {
      const matches = (figure: number): boolean => quotes(value, figure);
      if (own.some(matches) || !totals.some(matches) || value.value === block.id) return [];
      return [
        {
          message: `"${value.text}" is a figure of the whole city, not of block ${block.id}.`,
          span: sentence,
        },
      ];
    });
  });
};

export const blocksWereLookedAt: Check = ({ inquiry, draft, sentences, asides }) => {
  const known = new Set([...blocksSeen(inquiry), ...inquiry.reading.blocks, ...inquiry.reading.excluded]);
  return [
    ...draft.rejected.filter(({ code }) => code === "C1").map(({ cause }) => ({ message: cause })),
    ...[...sentences, ...asides]
      .flatMap(({ blocks }) => blocks)
      .filter(({ id }) => !known.has(id))
      .map((mention) => ({
        message: `Block ${mention.id} is named, but no computation looked at it.`,
        span: mention,
      })),
  ];
};
