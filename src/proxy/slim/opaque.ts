import { entriesOf, printTree, type Tree } from "./json-tree.js";
import type { SlimRules } from "./rules.js";

/** Shorter values cost little more than a handle. */
const MIN_STRING = 24;
const MIN_OBJECT = 100;

const REFERENCE_KEY = /(^|[_-])ref$|[a-z]Ref$/;
const TOKEN_KEY = /(hash|token|cursor|signature)$/i;
const IMAGE_KEY = /photo|image|thumbnail|avatar|icon|logo/i;
const SPOKEN_KEY = /name|price|amount|total/i;
/** However random these look, the user is to be told them. */
const QUOTED_KEY = /number|serial|tracking|iban|wallet|address|password|coupon|voucher/i;

const LINK = /^[a-z][a-z\d+.-]*:\/\//i;
const IMAGE_FILE = /\.(jpe?g|png|webp|gif|avif|svg)(\?|$)/i;
const PATH_OR_ADDRESS = /^[./~]|^[a-z]:\\|\.[a-z][a-z\d]{1,4}$|@/i;
const TIME = /\d\d:\d\d|\d{4}-\d\d-\d\d/;
const RANDOM_RUN = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[A-Za-z\d+/%=]{20,}/gi;

export function isReferenceKey(key: string): boolean {
  return REFERENCE_KEY.test(key);
}

/** Hashes and encoded bytes switch between letters and digits far more often than words and codes do. */
function looksRandom(text: string): boolean {
  const runs = text.match(RANDOM_RUN)?.filter((run) => (run.match(/\d+/g)?.length ?? 0) >= 3) ?? [];
  return runs.join("").length >= text.length / 2;
}

function isOpaqueString(key: string, text: string): boolean {
  if (text.length < MIN_STRING || /\s/.test(text)) return false;
  if (text.startsWith("data:")) return true;
  if (LINK.test(text)) return IMAGE_FILE.test(text) || (IMAGE_KEY.test(key) && !/page|link/i.test(key));
  if (SPOKEN_KEY.test(key) || QUOTED_KEY.test(key) || PATH_OR_ADDRESS.test(text)) return false;
  return TOKEN_KEY.test(key) || looksRandom(text);
}

/** A number that would change on its way through JavaScript into a later call. */
function hasInexactNumber(tree: Tree): boolean {
  return [...entriesOf(tree)].some(
    ([, value]) =>
      typeof value === "string" &&
      /^-?\d/.test(value) &&
      (!(Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER) ||
        (value.length > 16 && String(Number(value)) !== value)),
  );
}

/** Decides which values of one result become handles. */
export function opaqueIn(root: Tree, rules: SlimRules): (key: string, value: Tree) => boolean {
  const declared = new Set([...(rules.opaque ?? []), ...Object.keys(rules.spread ?? {})]);
  let visible: Set<Tree> | undefined;

  // Without a profile's word, a reference may hide no price, name, time or link that the result lacks elsewhere.
  const hidesNothing = (reference: Tree): boolean => {
    visible ??= new Set(Array.from(entriesOf(root, isReferenceKey), ([, value]) => value));
    return [...entriesOf(reference)].every(
      ([key, value]) =>
        typeof value !== "string" ||
        visible?.has(value) ||
        !(SPOKEN_KEY.test(key) || TIME.test(value) || LINK.test(value.slice(1))),
    );
  };

  return (key, value) => {
    if (Array.isArray(value)) return false;
    if (typeof value === "string") {
      if (!value.startsWith('"')) return false;
      const text = JSON.parse(value) as string;
      return declared.has(key) ? text.length >= MIN_STRING / 2 : isOpaqueString(key, text);
    }
    if (declared.has(key)) return value.size > 0 && !hasInexactNumber(value);
    return (
      isReferenceKey(key) &&
      printTree(value).length >= MIN_OBJECT &&
      !hasInexactNumber(value) &&
      hidesNothing(value)
    );
  };
}
