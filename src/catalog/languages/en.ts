import { stemmer } from "@orama/stemmers/english";
import type { Language } from "./language.js";

export const en: Language = {
  script: /^[a-z]/,
  stems: (word) => [stemmer(word)],
  stopWords: `a about also am an and any are as at be been but by can could d did do does for from had has have he
    help her here him his how i if in into is it its just like ll m may me might my need of on or our please re s
    shall she should so some such t than that the their them then there these they this those to us ve want was we
    were what when where which who whom will wish with would you your`,
  actions: {
    search: "search find look lookup seek discover browse query",
    read: "get read show retrieve fetch view display open see tell check",
    list: "list enumerate all every",
    create: "create add make new insert register",
    change: "update change edit modify rename adjust set",
    delete: "delete remove erase drop clear",
    buy: "buy purchase book reserve order checkout",
    send: "send post share submit",
    count: "count many total statistics stats",
  },
  cues: {
    unit: /\b(ms|(milli|micro|nano)?sec(ond)?s?|minutes|hours|days|weeks|months|years|[kmg]i?b|(kilo|mega)?bytes|pixels|px|percent(age)?|cents|usd|eur|rub|dollars|km|(kilo)?met(er|re)s|miles|kg|grams|degrees|celsius|fahrenheit|per (?!page)\w+|(0|1|zero|one)-(based|indexed))\b/i,
    format:
      /\b(y{4}|hh:mm|iso[ -]?(8601|639|3166|4217)|rfc ?3339|bcp ?47|iana|unix|epoch|utc|base64|hex|regex|regular expression|glob|cron|(comma|semicolon|space|pipe|newline)[- ](separated|delimited)|(in|of|the|use) (the )?form(at)?\b|format:|formatted as|json (string|array|object)|syntax|absolute path)|[<{]\w+[>}]\S?[<{]\w+[>}]|["'`]\d+[smhd]["'`]/i,
    choices:
      /\b(one of|any of|(values?|options|choices|types|modes)( are| include|:)|(valid|allowed|supported|possible|accepted|available) \w+( are|:)|(can|must) be:)/i,
    example: /\b(e\.g\.|examples?\b|such as|like\b|instead of)/i,
    condition:
      /\b(required (if|when|for|unless)|mutually exclusive|not both|only (used |valid )?(if|when|for|with)|must|instead)\b/i,
    warning:
      /\b(deprecated|irreversibl[ey]|cannot be undone|permanently|destructive|overwrites?|dangerous|with caution|(user's|explicit) (confirmation|approval|consent)|only [\w ]+ explicitly (request|ask)(s|ed))\b/i,
    referral: /\b(use|using|call|see|try|prefer|instead|first|before|after)\b/i,
    notice: /^(⚠|(IMPORTANT|NOTE|WARNING|CRITICAL|MANDATORY|Important|Note|Warning):)/,
    purpose: /\b(purpose|description|summary|overview|what it does)\b/i,
    filler: /^(([Oo]ptional|OPTIONAL|[([][Oo]ptional[)\]])[.:,]?(\s+|$)|(The|An?)\s+(?=[a-z]{2}))+/,
    selfReference:
      /^This (tool|function|endpoint) (is used to |allows you to |(?=(?!is |has |does |allows )[a-z]+s ))/,
  },
};
