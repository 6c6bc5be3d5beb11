// Where a route lies on a map, and where its party is. All of it is read off the state, so
// that Undo, a correction and a reload need nothing of their own.
//
// Each leg has "@hexes", such as "0101-0201". The first also has "@map", and "@start CHOICE" for
// the ground of the hex that it leaves. The last may have "@aim", a hex that it falls short of.
//
// On a map of points, each leg has "@map", "@places" in place of "@hexes", the id of its "@path",
// and the names that it leads "@from" and "@to". Where these scripts say hex, a point will do.

/** @import { State } from "../journey/engine/state.js" */
/** @import { Leg } from "../journey/route/legs.js" */

/**
 * The start, and then each leg's hex. Empty for a route that is not on a map.
 * @param {Leg[]} route
 */
export function routeHexes(route) {
  const steps = route.map((leg) => (leg["@hexes"] ?? leg["@places"])?.split("-"));
  if (!steps.length || !steps.every((step) => step?.length === 2)) return [];
  return [steps[0][0], ...steps.map(([, to]) => to)];
}

/**
 * As `routeHexes`, but in words for a page that has no map.
 * @param {Leg[]} route
 */
export function routeNames(route) {
  const names = [route[0]?.["@from"], ...route.map((leg) => leg["@to"])];
  return routeHexes(route).map((hex, index) => names[index] ?? hex);
}

/**
 * Whether the party is on a path, between two points.
 * @param {State} state
 */
export function isOnPath({ route, leg, progress }) {
  return progress > 0 && !!route[leg]?.["@places"];
}

/**
 * How many of its legs the party has set foot on.
 * @param {State} state
 */
export function legsBegun({ leg, progress, route }) {
  return Math.min(leg + Number(progress > 0), route.length);
}

/**
 * From the start to the one that the party stands in, or to the last point that it reached.
 * @param {State} state
 */
export function hexesVisited(state) {
  return routeHexes(state.route).slice(0, legsBegun(state) + (isOnPath(state) ? 0 : 1));
}
