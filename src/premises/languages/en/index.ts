import type { Language } from "../../language.js";
import { amounts } from "./amounts.js";
import { concepts } from "./concepts.js";
import { dates } from "./dates.js";
import { dialogue, grammar, names } from "./grammar.js";
import { party } from "./party.js";
import { guesses, rewrites } from "./rewrites.js";
import { stance } from "./stance.js";

export const en: Language = {
  cues: { ...grammar, ...dialogue, ...stance, ...amounts, ...dates, ...party, ...names },
  concepts,
  rewrites,
  guesses,
  keywords: [
    "january|february|august|september|october|november|december",
    "monday|tuesday|wednesday|thursday|friday|saturday|sunday|tomorrow|tonight|nights",
    "thousand|hundred|rubles|adults|children|people|guests|passengers",
    "rating|layover|business|inclusive|cancel",
  ],
  caseEndings: "'s",
};
