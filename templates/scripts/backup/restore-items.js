// Restores a list of things that each have an id and a name, such as screens.

import { freshId } from "../common/ids.js";
import { say } from "../core/strings.js";
import { contentOf } from "./contents.js";

/** @import { Stored } from "../core/storage.js" */
/** @import { Item } from "./contents.js" */
/** @import { Restoring } from "./restore.js" */

/**
 * @typedef {object} ItemsRule
 * @property {"items"} as
 * @property {string} naming The key of an item's name.
 * @property {boolean} [isPassing] They matter for an evening, so nobody is reminded to save them.
 * @property {string} [unnamed] The string that stands for an empty name.
 * @property {(item: any, idHere: (thing: Stored<any>, id: string) => string) => Item} [relink]
 *   For an item that refers to those of another thing, which may have been restored as copies.
 */

/**
 * An item that has changed since the backup is added as a copy, once.
 * @param {Restoring} restoring
 * @param {Stored<Item[]>} stored
 * @param {ItemsRule} rule
 */
export function restoreItems(restoring, stored, { naming, unnamed, relink = (item) => item }) {
  const items = (restoring.incoming(stored) ?? []).map((item) =>
    relink(item, ({ name }, id) => restoring.newIds.get(name)?.get(id) ?? id),
  );
  const own = stored.read() ?? [];
  const byContent = new Map(own.map((each) => [contentOf(each), each.id]));
  const byId = new Map(own.map((each) => [each.id, each]));
  const newIds = new Map();
  /** @type {Item[]} */
  const added = [];
  for (const item of items) {
    const namesake = byId.get(item.id);
    if (namesake && contentOf(namesake) === contentOf(item)) continue;
    const name = say("backup.copy", { name: item[naming] || (unnamed ? say(unnamed) : "") });
    const copy = { ...item, id: freshId(), [naming]: name };
    const earlier = namesake && byContent.get(contentOf(copy));
    const kept = namesake ? copy : item;
    newIds.set(item.id, earlier ?? kept.id);
    if (!earlier) added.push(kept);
    byId.set(kept.id, kept);
  }
  restoring.newIds.set(stored.name, newIds);
  restoring.prepend(stored, added, own);
}
