// A route and its party, drawn over a map.

import { hexCentre } from "./grid.js";
import { svgElement } from "./viewer.js";

/** @import { MapViewer } from "./viewer.js" */

const FLAG = "M0 0V-40L26-31 0-22";
const PAWN = "M-13 10Q-5 2-5-8A9 9 0 1 1 5-8Q5 2 13 10Z";

/**
 * @param {MapViewer} viewer
 * @param {string[]} behind Up to the party's hex.
 * @param {string[]} ahead From the party's hex.
 */
export function drawRoute({ marks }, behind, ahead) {
  const line = (/** @type {string[]} */ hexes, /** @type {string} */ name) => {
    const points = hexes.map(hexCentre).join(" ");
    return ["verge", name].map((kind) => svgElement("polyline", { class: kind, points }));
  };
  // Beside the middle of the hex, so that a place's icon still shows.
  const token = (/** @type {string | undefined} */ hex, name = "", d = "", aside = 0) => {
    if (!hex) return [];
    const [x, y] = hexCentre(hex);
    const transform = `translate(${x + aside} ${y + 4})`;
    return [svgElement("path", { class: name, d, transform, "data-at": hex })];
  };
  marks.replaceChildren(
    ...line(behind, "behind"),
    ...line(ahead, "ahead"),
    ...token(ahead.slice(1).at(-1), "goal", FLAG, 20),
    ...token(behind.at(-1), "party-token", PAWN, -24),
  );
}
