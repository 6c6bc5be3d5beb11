// The screens and house tables that this browser keeps. Each change is made to the list as it is
// stored at that moment, so that two tabs lose nothing of each other's.

import { expectStored, Stored } from "../core/storage.js";
import { storedHouseTables } from "../house-tables/stored.js";

/**
 * A block is a table's id, `page.md`, `page.md#heading`, `house:ID`, `note:TITLE\nTEXT`, or
 * `panel:TITLE` or `players:TITLE`, which start a panel.
 * @typedef {object} MyScreen
 * @property {string} id
 * @property {string} title
 * @property {string[]} blocks
 * @property {number} panels
 * @property {string} paper
 * @property {boolean} portrait
 * @property {number} used When it was last changed or chosen. Pins go to the latest.
 */

/** @type {Stored<MyScreen[]>} */
export const storedScreens = new Stored("screens", 1, (screens) => {
  expectStored(Array.isArray(screens));
  for (const { id, title, paper, blocks, panels } of screens) {
    expectStored([id, title, paper, ...blocks].every((each) => typeof each === "string"));
    expectStored(Array.isArray(blocks) && Number.isInteger(panels) && panels > 0);
  }
  return screens;
});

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

export function freshId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * What sort of block a name stands for, and the rest of the name. The site's own have no kind.
 * @param {string} name
 */
export function splitBlockName(name) {
  const [, kind = "", rest = name] = /^(house|note|panel|players):(.*)$/s.exec(name) ?? [];
  return { kind, rest, startsPanel: kind === "panel" || kind === "players" };
}
