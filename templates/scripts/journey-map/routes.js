// Legs from hexes, and the quickest way between two, by the journey's own rules.

import { say } from "../core/strings.js";
import { holds, startState } from "../journey/engine/state.js";
import { factorsOn, legLength } from "../journey/route/legs.js";
import { MOST_LEGS } from "../journey/route/plan.js";
import { hexCentre, hexesAround } from "../map/grid.js";
import { routeHexes } from "../map/position.js";

/** @import { Rules } from "../journey/engine/rules.js" */
/** @import { Leg, Plan } from "../journey/route/legs.js" */
/** @import { Region } from "../map/region.js" */

/** In Watches. Of ways that are as quick, these favour fewer hexes, and then the straightest. */
const [FOR_A_HEX, FOR_STRAYING] = [1e-5, 1e-12];

/**
 * A road counts only from one of its hexes to the next.
 * @param {Region} region
 * @param {string} from
 * @param {string} to
 */
function groundEntered({ terrainAt, stretches }, from, to) {
  return terrainAt.get(to)?.[stretches.has(`${from}-${to}`) ? "onRoad" : "offRoad"];
}

/**
 * As `groundEntered`, but nothing where a barrier holds under these conditions.
 * @param {Rules} rules
 * @param {Plan["values"]} values
 * @param {Region} region
 */
export function groundsOf(rules, values, region) {
  const state = startState(rules, { route: [{}], values }, [""]);
  const barred = region.terrains.filter(
    ({ barrier }) => barrier && holds(rules, state, rules.impassable[barrier], state.party[0]),
  );
  return (/** @type {string} */ from, /** @type {string} */ to) => {
    const isBarred = barred.some((terrain) => terrain === region.terrainAt.get(to));
    return isBarred && !region.stretches.has(`${from}-${to}`)
      ? null
      : groundEntered(region, from, to);
  };
}

/**
 * Says so if a hex has been redrawn, or needs what the party no longer has, such as a boat.
 * @param {Rules} rules
 * @param {Region} region
 * @param {Plan} plan
 * @param {string} redrawnKey The string for the first of those.
 */
export function groundFault(rules, region, { route, values }, redrawnKey) {
  const [hexes, groundAt] = [routeHexes(route), groundsOf(rules, values, region)];
  const redrawn = redrawnHex(region, route);
  if (redrawn) return say(redrawnKey, { hex: redrawn });
  const hex = hexes.slice(1).find((to, leg) => !groundAt(hexes[leg], to));
  return hex && say("map.impassable", { hex, terrain: region.terrainAt.get(hex)?.name });
}

/**
 * The part that can be travelled of the straightest way between two hexes.
 * @type {typeof wayBetween}
 */
export function wayTowards(rules, values, region, from, to) {
  const groundAt = groundsOf(rules, values, region);
  const way = quickestWay(from, to, (here, next) =>
    groundAt(here, next) ? 1 : region.terrainAt.has(next) ? MOST_LEGS : Infinity,
  );
  const blocked = way.findIndex((hex, index) => index && !groundAt(way[index - 1], hex));
  return blocked < 0 ? way : way.slice(0, blocked);
}

/**
 * A route keeps the ground that it was laid on, and a later build may have redrawn the map.
 * @param {Region} region
 * @param {Leg[]} legs
 * @returns {string | undefined} The first hex that is gone, or is no longer as its leg says.
 */
function redrawnHex(region, legs) {
  const hexes = routeHexes(legs);
  return hexes.slice(1).find((to, leg) => {
    const ground = groundEntered(region, hexes[leg], to);
    return !ground || Object.entries(ground).some(([name, option]) => legs[leg][name] !== option);
  });
}

/**
 * @param {Region} region
 * @param {Leg[]} before The legs so far. Where there are none, the route starts at `hexes[0]`.
 * @param {string[]} hexes From where `before` ends. Each can be entered from the last.
 * @returns {Leg[]}
 */
export function withHexes(region, before, hexes) {
  /** @type {Leg[]} */
  const legs = hexes.slice(1).map((to, index) => ({
    ...groundEntered(region, hexes[index], to),
    "@hexes": `${hexes[index]}-${to}`,
  }));
  if (before.length || !legs.length) return [...before, ...legs];
  const start = region.terrainAt.get(hexes[0]);
  const ground = Object.entries(start?.offRoad ?? start?.onRoad ?? {});
  const origin = Object.fromEntries(ground.map(([name, option]) => [`@start ${name}`, option]));
  return legs.with(0, { ...legs[0], "@map": region.id, ...origin });
}

/**
 * The hexes from one to the other, with both; none if there is no way. A neighbour is entered
 * directly where it can be, so that a route can be laid hex by hex.
 * @param {Rules} rules
 * @param {Plan["values"]} values
 * @param {Region} region
 * @param {string} from
 * @param {string} to
 * @param {(hex: string) => boolean} [isAllowed]
 */
export function wayBetween(rules, values, region, from, to, isAllowed = () => true) {
  const groundAt = groundsOf(rules, values, region);
  if (hexesAround(from).includes(to) && groundAt(from, to)) return [from, to];
  /** @type {Map<Leg, number>} */
  const times = new Map();
  const [[fromX, fromY], [toX, toY]] = [from, to].map(hexCentre);
  return quickestWay(from, to, (here, next) => {
    const ground = groundAt(here, next);
    if (!ground || !isAllowed(next)) return Infinity;
    const time = times.get(ground) ?? crossingTime(rules, { route: [ground], values });
    times.set(ground, time);
    const [x, y] = hexCentre(next);
    const straying = Math.abs((x - fromX) * (toY - fromY) - (y - fromY) * (toX - fromX));
    return time + FOR_A_HEX + straying * FOR_STRAYING;
  });
}

/**
 * The Watches that a plan's one leg takes.
 * @param {Rules} rules
 * @param {Plan} plan
 */
export function crossingTime(rules, plan) {
  const state = startState(rules, plan, [""]);
  const factors = factorsOn(rules, state, 0, rules.pacing);
  return factors.reduce((time, { option }) => time / option.speed, legLength(rules, state, 0));
}

/**
 * Dijkstra's search. Its frontier is a ring, so it stays short enough to scan.
 * @param {string} from
 * @param {string} to
 * @param {(here: string, next: string) => number} cost Infinity where there is no way.
 * @param {(here: string) => string[]} around
 */
export function quickestWay(from, to, cost, around = hexesAround) {
  /** @typedef {{hex: string, time: number, before?: Reached}} Reached */
  /** @type {Map<string, Reached>} */
  const frontier = new Map([[from, { hex: from, time: 0 }]]);
  const settled = new Set();
  while (frontier.size) {
    const here = [...frontier.values()].reduce((a, b) => (b.time < a.time ? b : a));
    if (here.hex === to) {
      const way = [to];
      for (let step = here.before; step; step = step.before) way.push(step.hex);
      return way.reverse();
    }
    frontier.delete(here.hex);
    settled.add(here.hex);
    for (const hex of around(here.hex).filter((each) => !settled.has(each))) {
      const time = here.time + cost(here.hex, hex);
      if (time < (frontier.get(hex)?.time ?? Infinity))
        frontier.set(hex, { hex, time, before: here });
    }
  }
  return [];
}
