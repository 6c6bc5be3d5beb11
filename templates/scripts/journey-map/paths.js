// Legs from the paths of a map of points.

import { say } from "../core/strings.js";
import { withDefaults } from "../journey/route/plan.js";
import { isUnfound, knowsPath } from "../map/knowledge.js";
import { routeHexes } from "../map/position.js";
import { nameOf } from "../map/wording.js";
import { crossingTime, quickestWay } from "./routes.js";

/** @import { Rules } from "../journey/engine/rules.js" */
/** @import { Leg, Plan } from "../journey/route/legs.js" */
/** @import { Knowledge } from "../map/knowledge.js" */
/** @import { Exit } from "../map/points.js" */
/** @import { Region } from "../map/region.js" */

/** In Watches. A way that the party has not found is taken only if there is no other. */
const [FOR_A_LEG, FOR_A_SECRET] = [1e-5, 1e6];

/**
 * @param {Region} region
 * @param {Exit} exit
 * @returns {Leg}
 */
export function legAlong(region, { from, to, path, leg }) {
  const names = { "@from": nameOf(region, from), "@to": nameOf(region, to) };
  return { ...leg, "@map": region.id, "@places": `${from}-${to}`, "@path": path, ...names };
}

/**
 * The paths that a leg could take between its two points.
 * @param {Region} region
 * @param {Leg} leg
 */
export function exitsFor(region, leg) {
  const [from, to] = routeHexes([leg]);
  return region.points?.exits(from).filter((each) => each.to === to) ?? [];
}

/**
 * The legs of the quickest way; none if there is no way. A neighbour is reached by its own path,
 * so that a route can be laid point by point. The players use only the paths that they know.
 * @param {Rules} rules
 * @param {Plan["values"]} values
 * @param {Region} region
 * @param {string[]} ends
 * @param {Knowledge} knowledge
 */
export function legsBetween(rules, values, region, [from, to], knowledge) {
  const time = (/** @type {Exit} */ exit) => {
    if (knowledge.players && !knowsPath(exit, knowledge)) return Infinity;
    const route = withDefaults(rules, { route: [exit.leg], values });
    const secret = isUnfound(region, exit, knowledge.found) ? FOR_A_SECRET : 0;
    return crossingTime(rules, { route, values }) + FOR_A_LEG + secret;
  };
  const best = (/** @type {string} */ here, /** @type {string} */ next) => {
    const exits = region.points?.exits(here).filter((each) => each.to === next) ?? [];
    const timed = exits.map((exit) => ({ exit, time: time(exit) }));
    return timed.filter((each) => each.time < Infinity).sort((a, b) => a.time - b.time)[0];
  };
  const cost = (/** @type {string} */ here, /** @type {string} */ next) =>
    best(here, next)?.time ?? Infinity;
  const isNext = cost(from, to) < FOR_A_SECRET;
  const way = isNext ? [from, to] : quickestWay(from, to, cost, (id) => region.layout.around(id));
  return way.slice(1).map((next, index) => legAlong(region, best(way[index], next).exit));
}

/**
 * The legs of an address, whose `paths` say which is taken where two join the same points.
 * @param {Rules} rules
 * @param {Plan["values"]} values
 * @param {Region} region
 * @param {{stops: string[], paths: string[]}} address
 * @param {Set<string>} faults Added to.
 */
export function readLegs(rules, values, region, { stops, paths }, faults) {
  /** @type {Leg[]} */
  const legs = [];
  for (const [index, to] of stops.entries()) {
    const from = stops[index - 1] ?? to;
    const named = region.points?.exits(from).filter((each) => each.to === to);
    const exit = named?.find(({ path }) => path === paths[index - 1]);
    const more = exit
      ? [legAlong(region, exit)]
      : legsBetween(rules, values, region, [from, to], { players: false, found: [] });
    if (!region.key.has(to) || (from !== to && !more.length)) {
      faults.add(say("map.unknown_hex", { hex: nameOf(region, to) }));
      break;
    }
    legs.push(...more);
  }
  return legs;
}

/**
 * A route keeps the paths that it was laid on, and a later build may have changed them.
 * @param {Region} region
 * @param {Leg[]} route
 * @returns {string | undefined} Where the first such path leads.
 */
export function changedPath(region, route) {
  const isAsLaid = (/** @type {Leg} */ leg) =>
    exitsFor(region, leg).some((exit) =>
      Object.entries(exit.leg).every(([name, option]) => leg[name] === option),
    );
  return route.find((leg) => !isAsLaid(leg))?.["@to"];
}
