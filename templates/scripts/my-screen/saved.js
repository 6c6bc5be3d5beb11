// The screens and house tables that this browser keeps. Each change is made to the list as it is
// stored at that moment, so that two tabs lose nothing of each other's.

import { storedHouseTables } from "../backup/things/house-tables.js";
import { storedScreens } from "../backup/things/screens.js";

/** @import { Stored } from "../core/storage.js" */

/** @template {{id: string}} Item */
class SavedList {
  /** @param {Stored<Item[]>} stored */
  constructor(stored) {
    this.stored = stored;
    /** @type {Item[] | undefined} While the browser refuses to store, it lasts as long as the page. */
    this.unstored = undefined;
  }

  all() {
    return this.unstored ?? this.stored.read() ?? [];
  }

  /** @param {string | undefined} id */
  get(id) {
    return this.all().find((each) => each.id === id);
  }

  /** @param {Item} item */
  put(item) {
    const items = this.all();
    const at = items.findIndex(({ id }) => id === item.id);
    this.write(at < 0 ? [...items, item] : items.map((each, n) => (n === at ? item : each)));
  }

  /** @param {string} id */
  remove(id) {
    this.write(this.all().filter((each) => each.id !== id));
  }

  /** @param {Item[]} items */
  write(items) {
    this.unstored = this.stored.write(items) ? undefined : items;
  }
}

export const savedScreens = new SavedList(storedScreens);
export const savedTables = new SavedList(storedHouseTables);

/**
 * What sort of block a name stands for, and the rest of the name. The site's own have no kind.
 * @param {string} name
 */
export function splitBlockName(name) {
  const [, kind = "", rest = name] = /^(house|note|panel|players|inserts):(.*)$/s.exec(name) ?? [];
  return { kind, rest, startsPanel: ["panel", "players", "inserts"].includes(kind) };
}
