// The interface's words.

import { STRINGS } from "./built.js";

/**
 * An interface string, with each `{name}` filled in.
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function say(key, values = {}) {
  return STRINGS[key].replace(/\{(\w+)\}/g, (place, name) => `${values[name] ?? place}`);
}
