import { en } from "./en.js";
import { ja } from "./ja.js";
import { ru } from "./ru.js";

export const WORDINGS = { en, ja, ru };

export type Language = keyof typeof WORDINGS;
