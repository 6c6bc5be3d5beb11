// Lays more of a route, or says why it cannot.

import { say } from "../core/strings.js";
import { MOST_LEGS } from "../journey/logic/plan.js";
import { startState } from "../journey/logic/state.js";
import { wayBetween, withHexes } from "./routes.js";

/** @import { Rules } from "../journey/logic/rules.js" */
/** @import { Leg, Plan } from "../journey/logic/state.js" */
/** @import { Region } from "../map/region.js" */

/**
 * @param {Rules} rules
 * @param {Region} region
 * @param {Plan} plan Its route ends at `from`, or is empty.
 * @param {[from: string, to: string]} ends
 * @param {number} behind The legs that are travelled already, and count against no limit.
 * @returns {{route?: Leg[], fault: string}}
 */
export function extendRoute(rules, region, { route, values }, [from, hex], behind = 0) {
  const way = wayBetween(rules, values, region, from, hex);
  const terrain = region.terrainAt.get(hex);
  if (!way.length) {
    const key = terrain?.offRoad ? "map.no_way" : "map.impassable";
    return { fault: say(key, { hex, terrain: terrain?.name }) };
  }
  const longer = withHexes(region, route, way);
  if (longer.length > MOST_LEGS + behind)
    return { fault: say("map.too_long", { most: MOST_LEGS }) };
  return { route: startState(rules, { route: longer, values }, [""]).route, fault: "" };
}
