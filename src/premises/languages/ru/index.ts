import type { Language } from "../../language.js";
import { amounts } from "./amounts.js";
import { concepts } from "./concepts.js";
import { dates } from "./dates.js";
import { dialogue, grammar, names } from "./grammar.js";
import { party } from "./party.js";
import { guesses, rewrites } from "./rewrites.js";
import { stance } from "./stance.js";

export const ru: Language = {
  cues: { ...grammar, ...dialogue, ...stance, ...amounts, ...dates, ...party, ...names },
  concepts,
  rewrites,
  guesses,
  keywords: [
    "январ|феврал|апрел|август|сентябр|октябр|ноябр|декабр",
    "понедельник|вторник|четверг|пятниц|суббот|воскресень|сегодня|завтра|послезавтра|недел|обратно",
    "двоих|троих|двое|вдвоем|втроем|четверо|четверых|взросл|ребен|человек|пассажир",
    "тысяч|рублей|рейтинг|звезд",
  ],
  caseEndings: [
    "ами|ями|ыми|ими|ого|его|ому",
    "ой|ей|ом|ем|ым|им|ых|их|ах|ях|ам|ям|ий|ый|ая|ое|ие|ые|ую",
    "а|я|ы|и|е|у|ю|о|ь",
  ],
};
