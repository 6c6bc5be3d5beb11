// What a party knows of a map. The players' view is drawn from this alone.

import { hexesAround } from "./grid.js";
import { hexesVisited, routeHexes } from "./position.js";

/** @import { State } from "../journey/engine/state.js" */
/** @import { Leg } from "../journey/route/legs.js" */
/** @import { Region } from "./region.js" */

/**
 * @typedef {object} Knowledge
 * @property {boolean} players Whether the players are looking.
 * @property {string[]} found The hexes whose hidden places they know of.
 * @property {Set<string>} [seen] Left out, they know every hex.
 */

/** @type {(knowledge: Knowledge, hex: string) => boolean} */
export const hasSeen = ({ seen }, hex) => !seen || seen.has(hex);

/** @type {(region: Region, hex: string, knowledge: Knowledge) => boolean} */
export const knowsPlace = ({ key }, hex, knowledge) =>
  key.has(hex) &&
  hasSeen(knowledge, hex) &&
  (!key.get(hex)?.hidden || knowledge.found.includes(hex));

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
  return {
    home: before?.home ?? visited[0],
    at: visited[visited.length - 1],
    visited: [...new Set([...(before?.visited ?? []), ...visited])],
    found: [...new Set([...(before?.found ?? []), ...(state.found ?? [])])],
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
 * A party sees the hexes around each that it enters. With no party, it is the players' printed map.
 * @param {State | undefined} state
 * @param {string} map
 * @param {boolean} players
 * @returns {Knowledge}
 */
export function knowledgeOf(state, map, players) {
  if (!state) return { players, found: [] };
  const { visited = [], found = [] } = exploredOn(state, map) ?? {};
  return { players, found, seen: new Set([...visited, ...visited.flatMap(hexesAround), ...found]) };
}

/**
 * A planned route as far as the reader knows its ground, and where it is meant to lead.
 * @param {Leg[]} route
 * @param {Knowledge} knowledge
 */
export function knownPart(route, knowledge) {
  const all = routeHexes(route);
  if (!knowledge.players) return { hexes: all, goal: all.at(-1), isCut: false };
  const unseen = all.findIndex((hex, index) => index && !hasSeen(knowledge, hex));
  const [hexes, aim] = [unseen < 0 ? all : all.slice(0, unseen), route.at(-1)?.["@aim"]];
  return { hexes, goal: aim ?? all.at(-1), isCut: unseen >= 0 || !!aim };
}
