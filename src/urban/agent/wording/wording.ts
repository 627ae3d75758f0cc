import type { City } from "../../city/model.js";
import type { Language } from "../reading/read-question.js";
import { english } from "./en.js";
import { russian } from "./ru.js";

/** Every sentence that the agent writes. A language is one file that fills in this shape. */
export type Wording = ReturnType<typeof english>;

const LANGUAGES: Record<Language, (city: Pick<City, "services">) => Wording> = { en: english, ru: russian };

export function wordingFor({
  city,
  reading,
}: {
  city: Pick<City, "services">;
  reading: { language: Language };
}): Wording {
  return LANGUAGES[reading.language](city);
}
