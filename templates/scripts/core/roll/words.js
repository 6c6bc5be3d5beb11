// The grammar around a result. roll/words.py does the same.

import { LIMITS } from "../built.js";
import { say } from "../strings.js";

/** @import { Part } from "./result.js" */

// Vowels that sound like a consonant, then silent consonants and numbers that start with a vowel.
const TAKES_AN =
  /^(?:(?!eu|ew|onc?e\b|u[bknrstv][aeiou])[aeiouàáâäæèéêëìíîïòóôöœùúûü]|un(?:[aeou]|i[dmn])|h(?:our|onest|onou?r|eir)|8|1[18](?:,?\d{3})*(?!\d))/;

/** @param {string} text */
export function articleFor(text) {
  return TAKES_AN.test(text.replace(/^["'‘“ ]+/, "").toLowerCase()) ? "an" : "a";
}

/** @param {string} text */
export function capitalised(text) {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/**
 * A copy with a capital, however deep in nested results the first letter stands.
 * @param {Part[]} parts
 */
export function capitalisedParts(parts) {
  const copy = [...parts];
  let inner = copy;
  for (let first; typeof (first = inner[0]) === "object"; inner = first.parts) {
    inner[0] = first = { ...first, parts: [...first.parts] };
  }
  if (typeof inner[0] === "string") inner[0] = capitalised(inner[0]);
  return copy;
}

/**
 * Opal, jet and opal.
 * @param {Part[]} items
 */
export function asList(items) {
  const before = (/** @type {number} */ index) =>
    say(index === items.length - 1 ? "list.and" : "list.comma", { a: "", b: "" });
  const parts = items.flatMap((item, index) => (index ? [before(index), item] : [item]));
  return parts.length ? parts : [say("list.none")];
}

/**
 * The number that some text is, such as `12`, `+1` or `−2`.
 * @param {string} text
 */
export function wholeNumber(text) {
  const [, sign, digits = ""] = /^([-+−–]?)(\d+)$/.exec(text.trim()) ?? [];
  if (!digits || digits.length > LIMITS.DIGITS) return undefined;
  return sign && sign !== "+" ? 0 - Number(digits) : Number(digits);
}
