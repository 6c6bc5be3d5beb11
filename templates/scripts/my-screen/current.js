// The screen that is open. It is in storage, in the address, and in the history's state.
//
// A screen that came by its address alone is stored only once it is changed, and then as a new
// one, so following a link never overwrites anything.

import { HOUSE } from "../backup/things/house-tables.js";
import { freshId } from "../common/ids.js";
import { readAddress, screenAddress } from "./address.js";
import { printData } from "./layout/paper.js";
import { savedScreens, savedTables } from "./saved.js";

/** @import { HouseTable } from "../backup/things/house-tables.js" */
/** @import { MyScreen } from "../backup/things/screens.js" */

export class CurrentScreen {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.screen = blankScreen();
    /** @type {HouseTable[]} Those that came in the address. */
    this.sharedTables = [];
  }

  /** Opens what the address and the history name. Returns what the address asks to pin. */
  openAddress() {
    const { screen, tables, add } = readAddress(location.hash);
    const shared = screen && { ...blankScreen(), ...screen };
    const saved = savedScreens.all();
    const isShared = (/** @type {MyScreen} */ each) =>
      shared && screenAddress(each, savedTables.all()) === screenAddress(shared, tables);
    const own = savedScreens.get(history.state?.screen) ?? saved.find(isShared);
    this.sharedTables = own ? [] : tables;
    this.screen = own ?? shared ?? latestScreen();
    if (shared && !own) this.renameClashingTables();
    return add;
  }

  /** A shared table that differs from this browser's of the same id is another table. */
  renameClashingTables() {
    for (const table of this.sharedTables) {
      const own = savedTables.get(table.id);
      if (!own || JSON.stringify(own) === JSON.stringify(table)) continue;
      const before = HOUSE + table.id;
      table.id = freshId();
      const after = HOUSE + table.id;
      this.screen.blocks = this.screen.blocks.map((name) => (name === before ? after : name));
    }
  }

  /** After another tab, or a restored backup, has changed what is stored. */
  reread() {
    this.screen = savedScreens.get(this.screen.id) ?? this.screen;
    this.changed();
  }

  houseTables() {
    const own = savedTables.all();
    return [...own, ...this.sharedTables.filter(({ id }) => !own.some((each) => each.id === id))];
  }

  /** @param {Partial<MyScreen>} change With an `id`, it is another screen that is opened. */
  change(change) {
    // Another tab with the same link may have stored one of them, and edited it since.
    const unsaved = this.sharedTables.filter(({ id }) => !savedTables.get(id));
    if (!change.id) for (const table of unsaved) savedTables.put(table);
    this.sharedTables = [];
    this.screen = { ...this.screen, ...change, used: Date.now() };
    savedScreens.put(this.screen);
    this.changed();
  }

  /** Gives a function that brings the screen back, with any tables that came in its address. */
  delete() {
    const { screen, sharedTables } = this;
    savedScreens.remove(screen.id);
    [this.screen, this.sharedTables] = [latestScreen(), []];
    this.changed();
    return () => {
      [this.screen, this.sharedTables] = [screen, sharedTables];
      this.renameClashingTables();
      this.change({});
    };
  }

  address() {
    return screenAddress(this.screen, this.houseTables());
  }
}

/** @returns {MyScreen} */
export function blankScreen() {
  const paper = printData().papers[0].name;
  return { id: freshId(), title: "", blocks: [], panels: 1, paper, portrait: false, used: 0 };
}

function latestScreen() {
  return [...savedScreens.all()].sort((a, b) => b.used - a.used)[0] ?? blankScreen();
}
