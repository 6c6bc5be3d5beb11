// In the players' view, the legend explains only what the map shows them.

import { findAll } from "../core/dom.js";

/** @import { Knowledge } from "./hex-details.js" */
/** @import { Region } from "./region.js" */

/**
 * Each item names its terrain, or lists the hexes that it crosses or the places that it marks.
 * @param {HTMLElement} holder
 * @param {Region} region
 * @param {Knowledge} knowledge
 */
export function markLegend(holder, { terrains, key }, { seen, found }) {
  for (const { dataset, classList } of findAll(".map-legend li", holder)) {
    const terrain = terrains.find(({ name }) => name === dataset.terrain);
    const hexes = terrain?.hexes ?? (dataset.hexes ?? dataset.places)?.split(" ");
    if (!hexes) continue;
    const isSecret = (/** @type {string} */ hex) =>
      dataset.places && key.get(hex)?.hidden && !found.includes(hex);
    const isKnown = hexes.some((hex) => (!seen || seen.has(hex)) && !isSecret(hex));
    classList.toggle("is-unseen", !isKnown);
    classList.toggle("is-found", isKnown);
  }
}
