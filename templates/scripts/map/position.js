// Where a route lies on a map, and where its party is. All of it is read off the state, so
// that Undo, a correction and a reload need nothing of their own.
//
// Each leg has "@hexes", such as "0101-0201". The first also has "@map", and "@start CHOICE" for
// the ground of the hex that it leaves. The last may have "@aim", a hex that it falls short of.

/** @import { State } from "../journey/engine/state.js" */
/** @import { Leg } from "../journey/route/legs.js" */

/**
 * The start, and then each leg's hex. Empty for a route that is not on a map.
 * @param {Leg[]} route
 */
export function routeHexes(route) {
  if (!route.length || !route.every((leg) => /^\d{4}-\d{4}$/.test(leg["@hexes"]))) return [];
  return [route[0]["@hexes"].slice(0, 4), ...route.map((leg) => leg["@hexes"].slice(5))];
}

/**
 * How many of its legs the party has set foot on.
 * @param {State} state
 */
export function legsBegun({ leg, progress, route }) {
  return Math.min(leg + Number(progress > 0), route.length);
}

/**
 * From the start to the one that the party stands in.
 * @param {State} state
 */
export function hexesVisited(state) {
  return routeHexes(state.route).slice(0, legsBegun(state) + 1);
}
