// The interface's words.

import { BUILT, STRINGS } from "./built.js";

/**
 * An interface string, with each `{name}` filled in.
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function say(key, values = {}) {
  return STRINGS[key].replace(/\{(\w+)\}/g, (place, name) => `${values[name] ?? place}`);
}

/**
 * Results keep a card's English name, so that a stored one follows a later translation.
 * @param {string} card
 */
export function cardName(card) {
  return BUILT.cardNames[card] ?? card;
}
