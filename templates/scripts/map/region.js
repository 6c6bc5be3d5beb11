// A map as kinds/maps/page_data.py hands it over, with the key that its page shows.

import { findAll } from "../core/dom.js";
import { HEX_LAYOUT } from "./grid.js";
import { PointLayout } from "./points.js";

/** @import { RollRequest } from "../core/roll/result.js" */
/** @import { Layout } from "./grid.js" */
/** @import { PointsData } from "./points.js" */

/**
 * @typedef {object} Terrain
 * @property {string} name
 * @property {string[]} hexes Or points. Those that have no terrain share one with no name.
 * @property {{title: string, request: RollRequest}[]} rolls Its encounters.
 * @property {Record<string, string> | null} offRoad On a journey's page, the route's options for
 *   entering it; null if it is impassable.
 * @property {Record<string, string> | null} onRoad
 * @property {string | null} [barrier] The journey's rule that may make it impassable.
 */
/**
 * @typedef {object} RegionData
 * @property {string} id
 * @property {string} title
 * @property {string} noun `hex` or `place`. It starts the id of each entry in the key.
 * @property {Terrain[]} terrains
 * @property {string[][]} [roads]
 * @property {PointsData} [network]
 */
/** @typedef {{name: string, text: string, hidden: boolean, element: HTMLElement}} KeyEntry */
/** @typedef {ReturnType<typeof indexRegion>} Region */

/**
 * @param {RegionData} data
 * @param {Map<string, KeyEntry>} key
 */
export function indexRegion(data, key = new Map()) {
  const stretches = (data.roads ?? []).flatMap((road) =>
    road.slice(1).flatMap((to, index) => [`${road[index]}-${to}`, `${to}-${road[index]}`]),
  );
  const points = data.network && new PointLayout(data.network);
  return {
    ...data,
    key,
    /** Only a map of points has this. */
    points,
    layout: /** @type {Layout} */ (points ?? HEX_LAYOUT),
    terrainAt: new Map(data.terrains.flatMap((each) => each.hexes.map((hex) => [hex, each]))),
    /** Each pair of hexes that a road joins, such as "0101-0201". */
    stretches: new Set(stretches),
  };
}

/** @param {HTMLElement} holder It holds the map's viewer and its key. */
export function readRegion(holder) {
  const entries = findAll(".map-key > div", holder).map((element) => {
    const [name, text] = ["dd > b", ".text"].map(
      (selector) => element.querySelector(selector)?.textContent ?? "",
    );
    return /** @type {const} */ ([
      element.id.replace(/^[a-z]+-/, ""),
      { name, text, hidden: element.matches(".secret"), element },
    ]);
  });
  const [data] = findAll(".map-viewer > script", holder);
  data.remove();
  return indexRegion(JSON.parse(data.textContent ?? ""), new Map(entries));
}
