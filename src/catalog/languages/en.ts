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
};
