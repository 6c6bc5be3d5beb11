// What a party knows of a map. The players' view is drawn from this alone.

import { hexesVisited, legsBegun, routeHexes } from "./position.js";

/** @import { State } from "../journey/engine/state.js" */
/** @import { Leg } from "../journey/route/legs.js" */
/** @import { Exit } from "./points.js" */
/** @import { Region } from "./region.js" */

/**
 * @typedef {object} Knowledge
 * @property {boolean} players Whether the players are looking.
 * @property {string[]} found The hexes whose hidden places they know of, or the points and paths.
 * @property {Set<string>} [seen] Left out, they know every hex.
 */

/** @type {(knowledge: Knowledge, hex: string) => boolean} */
export const hasSeen = ({ seen }, hex) => !seen || seen.has(hex);

/** @type {(region: Region, hex: string, knowledge: Knowledge) => boolean} */
export const knowsPlace = ({ key }, hex, knowledge) =>
  key.has(hex) &&
  hasSeen(knowledge, hex) &&
  (!key.get(hex)?.hidden || knowledge.found.includes(hex));

/** @type {(exit: Exit, knowledge: Knowledge) => boolean} */
export const knowsPath = ({ from, to, path, hidden }, knowledge) =>
  hasSeen(knowledge, from) && hasSeen(knowledge, to) && (!hidden || knowledge.found.includes(path));

/**
 * Whether a path, or the point that it leads to, is still to be found.
 * @type {(region: Region, exit: Exit, found: string[]) => boolean}
 */
export const isUnfound = ({ key }, { to, path, hidden }, found) =>
  (hidden && !found.includes(path)) || (!!key.get(to)?.hidden && !found.includes(to));

/**
 * What a party knows of one map.
 * @typedef {object} Explored
 * @property {string} home Where it first set out from.
 * @property {string} at
 * @property {string[]} visited
 * @property {string[]} found The hexes whose hidden places it knows.
 */

/**
 * What it knew when it set out, and what it has learned since.
 * @param {State} state
 * @param {string} map
 * @returns {Explored | undefined}
 */
export function exploredOn(state, map) {
  const before = state.explored?.[map];
  const visited = state.route[0]?.["@map"] === map ? hexesVisited(state) : [];
  if (!visited.length) return before;
  // A hex can hide its place from those who cross it, but a point or a path cannot.
  const paths = state.route.slice(0, legsBegun(state)).flatMap((leg) => leg["@path"] ?? []);
  const met = state.route[0]["@places"] ? [...visited, ...paths] : [];
  return {
    home: before?.home ?? visited[0],
    at: visited[visited.length - 1],
    visited: [...new Set([...(before?.visited ?? []), ...visited])],
    found: [...new Set([...(before?.found ?? []), ...(state.found ?? []), ...met])],
  };
}

/**
 * By map, with the one that the party stands on last.
 * @param {State} state
 */
export function exploredAfter(state) {
  const map = state.route[0]?.["@map"];
  const others = Object.entries(state.explored ?? {}).filter(([each]) => each !== map);
  const now = exploredOn(state, map);
  return now ? Object.fromEntries([...others, [map, now]]) : state.explored;
}

/**
 * With no party, it is the players' printed map.
 * @param {State | undefined} state
 * @param {Region} region
 * @param {boolean} players
 * @returns {Knowledge}
 */
export function knowledgeOf(state, region, players) {
  if (state) return knowledgeFrom(exploredOn(state, region.id) ?? {}, region, players);
  const open = [...region.key].filter(([, { hidden }]) => !hidden).map(([id]) => id);
  return { players, found: [], ...(region.points && { seen: new Set(open) }) };
}

/**
 * A party sees the hexes around each that it enters, or the points to which open paths lead.
 * @param {Partial<Explored>} explored
 * @param {Region} region
 * @param {boolean} players
 * @returns {Knowledge}
 */
export function knowledgeFrom({ visited = [], found = [] }, region, players) {
  const around = (/** @type {string} */ id) =>
    region.points
      ?.exits(id)
      .filter((exit) => !isUnfound(region, exit, found))
      .map(({ to }) => to) ?? region.layout.around(id);
  return { players, found, seen: new Set([...visited, ...visited.flatMap(around), ...found]) };
}

/**
 * A planned route as far as the reader knows its ground, and where it is meant to lead.
 * @param {Region} region
 * @param {Leg[]} route
 * @param {Knowledge} knowledge
 */
export function knownPart({ points }, route, knowledge) {
  const all = routeHexes(route);
  if (!knowledge.players) return { hexes: all, goal: all.at(-1), isCut: false };
  const isKnown = (/** @type {string} */ hex, /** @type {number} */ leg) =>
    points
      ?.exits(hex)
      .some((exit) => exit.path === route[leg]["@path"] && knowsPath(exit, knowledge)) ??
    hasSeen(knowledge, hex);
  const unseen = all.findIndex((hex, index) => index && !isKnown(hex, index - 1));
  const [hexes, aim] = [unseen < 0 ? all : all.slice(0, unseen), route.at(-1)?.["@aim"]];
  // A hex's number tells nothing, but a point's name and position would.
  return { hexes, goal: aim ?? (points ? hexes : all).at(-1), isCut: unseen >= 0 || !!aim };
}
