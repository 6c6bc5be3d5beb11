// A route and its party, drawn over a map.

import { exploredOn } from "./knowledge.js";
import { svgElement } from "./known-map.js";
import { hexesVisited, isOnPath, routeHexes } from "./position.js";

/** @import { State } from "../journey/engine/state.js" */
/** @import { Leg } from "../journey/route/legs.js" */
/** @import { Point } from "./grid.js" */
/** @import { MapViewer } from "./viewer.js" */

const FLAG = "M0 0V-40L26-31 0-22";
const PAWN = "M-13 10Q-5 2-5-8A9 9 0 1 1 5-8Q5 2 13 10Z";

/**
 * @typedef {object} Marks
 * @property {string} [at] Where the party is, or last was.
 * @property {Leg[]} [behind]
 * @property {Leg} [on] The path that it is part-way along.
 * @property {Leg[]} [ahead]
 * @property {string} [goal]
 */

/**
 * @param {MapViewer} viewer
 * @param {Marks} shown
 */
export function drawRoute({ marks, region }, { at, behind = [], on, ahead = [], goal }) {
  const { layout, terrainAt } = region;
  const along = (/** @type {Leg} */ leg) => {
    const [from, to] = routeHexes([leg]);
    return layout.line(from, to, leg["@path"]);
  };
  const line = (/** @type {Point[][]} */ steps, /** @type {string} */ name) =>
    ["verge", name].flatMap((kind) =>
      // Paths stop short of their points, so they do not join into one line as hexes do.
      (region.points ? steps : [steps.flat()]).map((points) =>
        svgElement("polyline", { class: kind, points: points.join(" ") }),
      ),
    );
  // Beside the middle of the hex, so that a place's icon still shows.
  const token = (/** @type {string | undefined} */ hex, name = "", d = "", aside = 0) => {
    if (!hex || !terrainAt.has(hex)) return [];
    const [x, y] = layout.centre(hex);
    const transform = `translate(${x + aside} ${y + (region.points ? 22 : 4)})`;
    return [svgElement("path", { class: name, d, transform, "data-at": hex })];
  };
  // The party stands half-way along a path, since its true place would tell the players the length.
  const path = on ? along(on) : [];
  const half = Math.floor(path.length / 2);
  const party = token(at, "party-token", PAWN, -24);
  if (path.length) party[0].setAttribute("transform", `translate(${path[half].join(" ")})`);
  marks.replaceChildren(
    ...line([...behind.map(along), path.slice(0, half + 1)], "behind"),
    ...line(
      ahead.map((leg, index) => along(leg).slice(index ? 0 : half)),
      "ahead",
    ),
    ...token(goal, "goal", FLAG, region.points ? 30 : 20),
    ...party,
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
  if (state?.route[0]?.["@map"] !== region.id) drawRoute(viewer, { at });
  else {
    const done = hexesVisited(state).length - 1;
    const ahead = knowledge.players ? [] : state.route.slice(done);
    const on = isOnPath(state) ? state.route[done] : undefined;
    const goal = routeHexes(ahead).at(-1);
    drawRoute(viewer, { at, behind: state.route.slice(0, done), on, ahead, goal });
  }
  return at;
}
