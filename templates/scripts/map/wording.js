// What a map's hexes or points are called.

import { say } from "../core/strings.js";

/** @import { Knowledge } from "./knowledge.js" */
/** @import { Region } from "./region.js" */

/**
 * For a string that speaks of hexes, a map of points has a twin whose key ends in `_place`.
 * @param {Region} region
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function sayOn(region, key, values) {
  return say(region.points ? `${key}_place` : key, values);
}

/**
 * A hex goes by its number, and a point by its name.
 * @param {Region} region
 * @param {string} id
 */
export function nameOf(region, id = "") {
  return (region.points && region.key.get(id)?.name) || id;
}

/**
 * The players count the open points as their printed map does, and then those they have found.
 * @param {Region} region
 * @param {string} id
 * @param {Knowledge} knowledge
 */
export function numberOf({ points, key }, id, { players, found }) {
  if (!points) return id;
  const all = [...key.keys()];
  const open = all.filter((each) => !key.get(each)?.hidden);
  const counted = players ? [...open, ...found.filter((each) => key.get(each)?.hidden)] : all;
  return `${counted.indexOf(id) + 1 || ""}`;
}
