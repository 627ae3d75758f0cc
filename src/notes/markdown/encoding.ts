import { InputError } from "../../base/errors.js";
import { decodeText } from "../../base/files.js";

function tryDecode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return decodeText(bytes, "", encoding);
  } catch {
    return undefined;
  }
}

/** The standard name of an encoding, from any of its labels. */
export function encodingNamed(label: string): string {
  try {
    return new TextDecoder(label.replace(/^cp932$/i, "shift_jis")).encoding;
  } catch {
    throw new InputError(`Unknown encoding "${label}". Use a name such as shift_jis or windows-1251.`);
  }
}

/** Each is tried in turn, and is likely when it gives what running text in its language holds. */
const TELLS = new Map([
  ["shift_jis", /[ぁ-んァ-ヶ]{2}/],
  ["windows-1251", /(?<!\S)[А-ЯЁа-яё][а-яё]{3,}(?=[\s.,:;!?]|$)/],
]);

/** UTF-16 without its mark can pass for UTF-8 in all but this. One stray NUL is only a flaw in the text. */
function isFullOfNuls(text: string): boolean {
  return text.split("\0").length - 2 > text.length / 100;
}

function likelyEncoding(bytes: Uint8Array): string | undefined {
  return [...TELLS].find(([encoding, tell]) => tell.test(tryDecode(bytes, encoding) ?? ""))?.[0];
}

/** What the bytes say in UTF-8, or else in each of the other usual encodings that can read them. */
export function possibleTexts(bytes: Uint8Array): string[] {
  const unicode = tryDecode(bytes, "utf-8");
  if (unicode !== undefined) return [unicode];
  return [...TELLS.keys()].flatMap((encoding) => tryDecode(bytes, encoding) ?? []);
}

/** The text of a file in UTF-8 or with a byte order mark, or else in `fallback`. Nothing is guessed. */
export function decodeNoteFile(bytes: Uint8Array, name: string, fallback?: string): string {
  const unicode = tryDecode(bytes, "utf-8");
  if (unicode !== undefined && !isFullOfNuls(unicode)) return unicode;

  const text = fallback === undefined ? undefined : tryDecode(bytes, fallback);
  const likely = likelyEncoding(bytes);
  const misread =
    fallback !== undefined && TELLS.has(fallback) && likely !== undefined && likely !== fallback;
  if (text !== undefined && !isFullOfNuls(text) && !misread) return text;

  const advice = bytes.includes(0)
    ? "It is binary, or UTF-16 without a byte order mark: pass --encoding utf-16le."
    : likely
      ? `It looks like ${likely}: pass --encoding ${likely}.`
      : "Pass its encoding, such as --encoding shift_jis or --encoding windows-1251.";
  throw new InputError(`${name} is not ${fallback ?? "UTF-8"} text. ${advice}`);
}
