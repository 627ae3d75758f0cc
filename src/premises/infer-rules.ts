import { phrasesOfName } from "./roles/wishes.js";
import type { ArgumentRule, Role, ToolRules } from "./rules.js";
import { type Parameter, parameterNames, parameterOf } from "./schema.js";
import type { ToolDefinition } from "./types.js";
import { conceptNamed } from "./vocabulary.js";

/** Paging, sorting and the shape of the reply: these narrow nothing. */
const PRESENTATION_WORDS = [
  "pages?|limit|offset|cursor|skip|top|sort|order|ordering|direction",
  "view|format|fields|verbose|detail|size|width|height",
  "results?|items|rows|tokens?|length|chars|characters|lines|bytes",
  "depth|timeout|retries|wait|concurrency|age",
];
const PRESENTATION = new RegExp(`(?:^|_)(?:${PRESENTATION_WORDS.join("|")})(?:_|$)`);
const DATE_NAME = /(?:^|_)date(?:_|$)|^check_?(?:in|out)$/;
const LIMIT_NAME = /^(?:min|max)_|_(?:min|max)$/;

const DATE_ROLES: [RegExp, Role][] = [
  [/check_?in/, "check_in"],
  [/check_?out/, "check_out"],
  [/return|inbound/, "return_date"],
  [/depart|outbound|travel/, "departure_date"],
];

const MONEY = "(?:price|cost|fare|budget|rent)";
const NUMBER_ROLES: [RegExp, Role][] = [
  [new RegExp(`min.*${MONEY}|${MONEY}_(?:min|from|gte?)`), "price_min"],
  [new RegExp(`max.*${MONEY}|${MONEY}_(?:max|to|cap|limit|lte?)|^budget$`), "price_max"],
  [/(?:child|kid).*ages?$/, "children_ages"],
  [/^(?:\w+_)?adults?(?:_count)?$/, "adults"],
  [/^(?:\w+_)?(?:children|kids)(?:_count)?$/, "children"],
  [/^(?:\w+_)?infants?(?:_count)?$/, "infants"],
  [/^(?:\w+_)?(?:passengers?|guests?|travell?ers?|people|persons)(?:_count)?$|^party_size$/, "party"],
  [/^(?:hotel_)?stars$|^star_rating$/, "stars"],
  [/min.*rating|rating_(?:min|from)/, "min_rating"],
];

function roleOf(field: string, { types, format, options, isRequired }: Parameter): Role | undefined {
  const name = field.replace(/(?<=[a-z])(?=[A-Z])|-/g, "_").toLowerCase();
  const firstOf = (roles: [RegExp, Role][]): Role | undefined =>
    roles.find(([pattern]) => pattern.test(name))?.[1];
  const narrows = !PRESENTATION.test(name);
  if (format === "date" || (narrows && types.includes("string") && DATE_NAME.test(name)))
    return firstOf(DATE_ROLES) ?? "date";
  if (types.includes("number") || types.includes("integer"))
    return firstOf(NUMBER_ROLES) ?? (narrows && LIMIT_NAME.test(name) ? "number" : undefined);
  if (!narrows) return undefined;
  // Only wishes that are known in every language can be missed with any confidence.
  if (types.includes("boolean")) return conceptNamed(phrasesOfName(field)[0] ?? "") ? "flag" : undefined;
  const known = options.filter(conceptNamed);
  return !isRequired && known.length >= 2 && known.length === options.length ? "choice" : undefined;
}

const inferred = new WeakMap<ToolDefinition, ToolRules>();

/** Rules for a tool that no profile covers, from the names and types in its schema. */
export function inferRules(tool: ToolDefinition | undefined): ToolRules {
  if (!tool) return { arguments: {} };
  const known = inferred.get(tool);
  if (known) return known;
  const entries = parameterNames(tool).flatMap((name): [string, ArgumentRule][] => {
    const role = roleOf(name, parameterOf(tool, name));
    return role ? [[name, { role }]] : [];
  });
  const rules = { arguments: Object.fromEntries(entries) };
  inferred.set(tool, rules);
  return rules;
}
