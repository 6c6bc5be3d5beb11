// Reads and writes many stored things at once. Few pages need this, so it is no part of site.js.

/** @import { Stored } from "../core/storage.js" */

/**
 * Writes all of the values or, if it throws, none.
 * @param {Iterable<[Stored<any>, unknown]>} values
 */
export function writeTogether(values) {
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const [stored, value] of values) replaced.unshift([stored.key, stored.replace(value)]);
  } catch (error) {
    for (const [key, text] of replaced) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    }
    throw error;
  }
}

/** Every key on this host, with its text. It is empty if the browser refuses storage. */
export function storedTexts() {
  try {
    return /** @type {[string, string][]} */ (Object.entries(localStorage));
  } catch {
    return [];
  }
}
