// Lays more of a route, or says why it cannot.

import { say } from "../core/strings.js";
import { startState } from "../journey/engine/state.js";
import { MOST_LEGS } from "../journey/route/plan.js";
import { hasSeen } from "../map/knowledge.js";
import { groundsOf, wayBetween, wayTowards, withHexes } from "./routes.js";

/** @import { Rules } from "../journey/engine/rules.js" */
/** @import { Leg, Plan } from "../journey/route/legs.js" */
/** @import { MapViewer } from "../map/viewer.js" */

/**
 * The players are never refused a hex that they have not seen, since that would tell of its
 * ground. Their route goes as near as it can, and "@aim" keeps where they meant to go.
 * @param {Rules} rules
 * @param {MapViewer} viewer
 * @param {Plan} plan Its route ends at `from`, or is empty.
 * @param {[from: string, to: string]} ends
 * @param {number} behind The legs that are travelled already, and count against no limit.
 * @returns {{route?: Leg[], fault: string}}
 */
export function extendRoute(
  rules,
  { region, knowledge },
  { route, values },
  [from, hex],
  behind = 0,
) {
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
  if (longer.length > MOST_LEGS + behind)
    return { fault: say("map.too_long", { most: MOST_LEGS }) };
  const aimed = whole.length ? longer : longer.with(-1, { ...longer.at(-1), "@aim": hex });
  return { route: startState(rules, { route: aimed, values }, [""]).route, fault: "" };
}
