// What this site has that can be pinned, as web/pages/my_screen.py lists it.

import { byId } from "../common/elements.js";

/** @import { MyScreen } from "../backup/things/screens.js" */
/**
 * @typedef {object} Pinnable
 * @property {[url: string, path: string, title: string, tables: [string, string][]][]} pages
 * @property {{id: string, game: string, screen: Partial<MyScreen>}[]} screens
 * @property {number} smallestType In points.
 * @property {string} styles
 */
/** @typedef {{name: string, url: string, anchor: string, title: string, table?: string}} Place */

/** @type {Pinnable} */
export const PINNABLE = JSON.parse(byId("mine-pinnable").textContent);

/** @type {Map<string, Place>} By name, and by address or anchor. */
const places = new Map();
const keyOf = (/** @type {string} */ text) => text.normalize().toLowerCase();
for (const [url, path, title, tables] of PINNABLE.pages) {
  for (const key of path ? [path, url] : [])
    places.set(keyOf(key), { name: path, url, anchor: "", title });
  for (const [id, tableTitle] of tables) {
    const anchor = `table-${id.replaceAll("/", "--").replaceAll(" ", "_")}`;
    for (const key of [id, `#${anchor}`])
      places.set(keyOf(key), { name: id, url, anchor, title: tableTitle, table: id });
  }
}

/**
 * Where a block stands. A section has its page's title, and may turn out not to be there.
 * @param {string} name Its name, or its address from the site's root.
 * @returns {Place | undefined}
 */
export function placeOf(name) {
  const [, path, anchor] = /^\/?([^#]*)#?(.*)$/s.exec(name) ?? [];
  const table = places.get(keyOf(`#${anchor}`)) ?? places.get(keyOf(name));
  const page = places.get(keyOf(path));
  return table ?? (page && anchor ? { ...page, name: `${page.name}#${anchor}`, anchor } : page);
}
