// A route and its party, drawn over a map.

import { hexCentre } from "./grid.js";
import { exploredOn } from "./knowledge.js";
import { svgElement } from "./known-map.js";
import { hexesVisited, legsBegun, routeHexes } from "./position.js";

/** @import { State } from "../journey/engine/state.js" */
/** @import { MapViewer } from "./viewer.js" */

const FLAG = "M0 0V-40L26-31 0-22";
const PAWN = "M-13 10Q-5 2-5-8A9 9 0 1 1 5-8Q5 2 13 10Z";

/**
 * @param {MapViewer} viewer
 * @param {string[]} behind Up to the party's hex.
 * @param {string[]} ahead From the party's hex.
 * @param {string} [goal]
 */
export function drawRoute({ marks }, behind, ahead, goal = ahead.slice(1).at(-1)) {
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
    ...token(goal, "goal", FLAG, 20),
    ...token(behind.at(-1), "party-token", PAWN, -24),
  );
}

/**
 * Draws the party and its journey, and gives its hex. Only the Warden sees the way ahead.
 * @param {MapViewer} viewer
 * @param {State | undefined} state
 */
export function drawParty(viewer, state) {
  const { region, knowledge } = viewer;
  const at = state && exploredOn(state, region.id)?.at;
  if (state?.route[0]?.["@map"] !== region.id) drawRoute(viewer, at ? [at] : [], []);
  else {
    const ahead = knowledge.players ? [] : routeHexes(state.route).slice(legsBegun(state));
    drawRoute(viewer, hexesVisited(state), ahead);
  }
  return at;
}
