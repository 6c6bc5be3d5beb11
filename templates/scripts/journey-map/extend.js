// Lays more of a route on either kind of map, and says what is wrong with one.

import { say } from "../core/strings.js";
import { MOST_LEGS, withDefaults } from "../journey/route/plan.js";
import { hasSeen } from "../map/knowledge.js";
import { nameOf, sayOn } from "../map/wording.js";
import { changedPath, legsBetween } from "./paths.js";
import { groundsOf, groundFault, wayBetween, wayTowards, withHexes } from "./routes.js";

/** @import { Rules } from "../journey/engine/rules.js" */
/** @import { Leg, Plan } from "../journey/route/legs.js" */
/** @import { Region } from "../map/region.js" */
/** @import { MapViewer } from "../map/viewer.js" */

/**
 * @param {Rules} rules
 * @param {MapViewer} viewer
 * @param {Plan} plan Its route ends at the first of `ends`, or is empty.
 * @param {[from: string, to: string]} ends
 * @param {number} behind The legs that are travelled already, and count against no limit.
 * @returns {{route?: Leg[], fault: string}}
 */
export function extendRoute(rules, viewer, plan, ends, behind = 0) {
  const { route, fault } = (viewer.region.points ? alongPaths : overHexes)(
    rules,
    viewer,
    plan,
    ends,
  );
  if (!route) return { fault };
  if (route.length > MOST_LEGS + behind) {
    return { fault: sayOn(viewer.region, "map.too_long", { most: MOST_LEGS }) };
  }
  return { route: withDefaults(rules, { route, values: plan.values }), fault };
}

/**
 * Says so if the map has changed under a route, or the party can no longer travel it.
 * @param {Rules} rules
 * @param {Region} region
 * @param {Plan} plan
 * @param {string} redrawnKey The string for the first of those.
 */
export function routeFault(rules, region, plan, redrawnKey) {
  if (!region.points) return groundFault(rules, region, plan, redrawnKey);
  const hex = changedPath(region, plan.route);
  return hex && say(redrawnKey, { hex });
}

/** @type {typeof extendRoute} */
function alongPaths(rules, { region, knowledge }, { route, values }, ends) {
  const legs = legsBetween(rules, values, region, ends, knowledge);
  if (legs.length) return { route: [...route, ...legs], fault: "" };
  return { fault: say("map.no_way", { hex: nameOf(region, ends[1]) }) };
}

/**
 * The players are never refused a hex that they have not seen, since that would tell of its
 * ground. Their route goes as near as it can, and "@aim" keeps where they meant to go.
 * @type {typeof extendRoute}
 */
function overHexes(rules, { region, knowledge }, { route, values }, [from, hex]) {
  const isBarred = !groundsOf(rules, values, region)(hex, hex);
  const isSeen = !knowledge.players || hasSeen(knowledge, hex);
  const mayFallShort = knowledge.players && !(isSeen && isBarred);
  const whole = wayBetween(rules, values, region, from, hex);
  const way = whole.length || !mayFallShort ? whole : wayTowards(rules, values, region, from, hex);
  if (way.length < 2 && !(mayFallShort && route.length)) {
    const terrain = region.terrainAt.get(hex)?.name;
    return { fault: say(isSeen && isBarred ? "map.impassable" : "map.no_way", { hex, terrain }) };
  }
  const longer = withHexes(region, route, way);
  const aimed = whole.length ? longer : longer.with(-1, { ...longer.at(-1), "@aim": hex });
  return { route: aimed, fault: "" };
}
