// Adds what a backup holds to what is stored: all of it or, if any of it cannot be, none.

import { Refusal } from "../core/dice.js";
import { say } from "../core/strings.js";
import { HOUSE, storedHouseTables } from "../house-tables/stored.js";
import { storedJourneys } from "../journey/storage/store.js";
import { freshId, storedScreens } from "../my-screen/saved.js";
import { LOG_LENGTH } from "../site/session/state.js";
import { storedLog, storedSession } from "../site/session/stored-session.js";
import { holdings, OWN_ADDRESS } from "./addresses.js";

/** @import { Stored } from "../core/storage.js" */
/** @import { Holding } from "./addresses.js" */

/** @typedef {{id: string} & Record<string, any>} Item */
/** @typedef {Record<"screens" | "tables" | "journeys" | "rolls", number>} Counts */

/** @param {Holding} holding */
export function restore(holding) {
  const restoring = new Restoring(holding);
  try {
    restoring.plan();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(say("backup.damaged"));
  }
  writeAllOrNone(restoring.writes);
  return restoring;
}

class Restoring {
  /** @param {Holding} holding */
  constructor(holding) {
    this.holding = holding;
    /** @type {Map<string, string>} By key. */
    this.writes = new Map();
    /** @type {Counts} */
    this.added = { screens: 0, tables: 0, journeys: 0, rolls: 0 };
    this.rollsLeftOut = 0;
  }

  plan() {
    const tables = this.incoming("house-tables", storedHouseTables) ?? [];
    const ids = this.addItems("tables", storedHouseTables, tables, "title", say("house.untitled"));
    // A screen must still show the table that it was saved with, if that became a copy.
    const renamed = new Map([...ids].map(([was, is]) => [HOUSE + was, HOUSE + is]));
    const screens = (this.incoming("screens", storedScreens) ?? []).map((screen) => {
      return { ...screen, blocks: screen.blocks.map((block) => renamed.get(block) ?? block) };
    });
    this.addItems("screens", storedScreens, screens, "title", say("print.screen"));
    const names = [...this.holding.keys()].filter((name) => !name.endsWith(":damaged"));
    for (const name of names.filter((each) => each.startsWith("journeys:"))) {
      const stored = storedJourneys(name.slice("journeys:".length));
      this.addItems("journeys", stored, this.incoming(name, stored) ?? [], "name");
    }
    this.addRolls();
    // Choices, streaks and draws cannot be added to others. Undo belongs to the log as it was.
    if (this.incoming("sitting", storedSession) && !holdings().get(OWN_ADDRESS)?.has("sitting")) {
      this.writes.set(storedSession.key, this.holding.get("sitting") ?? "");
    }
  }

  /**
   * Checked as it would be if it were read from storage.
   * @template T
   * @param {string} name
   * @param {Stored<T>} stored
   */
  incoming(name, stored) {
    const text = this.holding.get(name);
    if (text === undefined) return undefined;
    const { version, value } = JSON.parse(text);
    if (version > stored.version) throw new Refusal(say("backup.newer"));
    return stored.revive(value, version);
  }

  /**
   * One that has changed since the backup is added as a copy, once. Gives each item's id here.
   * @param {keyof Counts} kind
   * @param {Stored<any[]>} stored
   * @param {Item[]} items
   * @param {string} naming The key of an item's name.
   * @param {string} unnamed What an item without a name is shown as.
   */
  addItems(kind, stored, items, naming, unnamed = "") {
    /** @type {Item[]} */
    const own = stored.read() ?? [];
    const byContent = new Map(own.map((each) => [contentOf(each), each.id]));
    const byId = new Map(own.map((each) => [each.id, each]));
    const ids = new Map();
    /** @type {Item[]} */
    const added = [];
    for (const item of items) {
      const namesake = byId.get(item.id);
      if (namesake && contentOf(namesake) === contentOf(item)) continue;
      const name = say("backup.copy", { name: item[naming] || unnamed });
      const copy = { ...item, id: freshId(), [naming]: name };
      const earlier = namesake && byContent.get(contentOf(copy));
      const kept = namesake ? copy : item;
      ids.set(item.id, earlier ?? kept.id);
      if (!earlier) added.push(kept);
      byId.set(kept.id, kept);
    }
    // Before the others, since the last is the one that opens.
    this.prepend(kind, stored, added, own);
    return ids;
  }

  addRolls() {
    const own = storedLog.read() ?? [];
    const known = own.map((entry) => JSON.stringify(entry));
    const missing = (this.incoming("log", storedLog) ?? []).filter((entry) => {
      const at = known.indexOf(JSON.stringify(entry));
      // Two rolls may be alike, so each of ours stands for only one.
      if (at >= 0) known.splice(at, 1);
      return at < 0;
    });
    this.rollsLeftOut = Math.min(
      Math.max(missing.length + own.length - LOG_LENGTH, 0),
      missing.length,
    );
    this.prepend("rolls", storedLog, missing.slice(this.rollsLeftOut), own);
  }

  /**
   * @param {keyof Counts} kind
   * @param {Stored<any[]>} stored
   * @param {unknown[]} added
   * @param {unknown[]} own
   */
  prepend(kind, { key, version }, added, own) {
    this.added[kind] += added.length;
    if (added.length) this.writes.set(key, JSON.stringify({ version, value: [...added, ...own] }));
  }
}

/**
 * All but what changes when it is only opened or saved again.
 * @param {Item} item
 */
function contentOf(item) {
  const said = Object.entries(item).filter(([key]) => !["id", "stamp", "used"].includes(key));
  return JSON.stringify(said.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** @param {Map<string, string>} writes */
function writeAllOrNone(writes) {
  const before = new Map();
  try {
    for (const [key, text] of writes) {
      const was = localStorage.getItem(key);
      localStorage.setItem(key, text);
      before.set(key, was);
    }
  } catch {
    for (const [key, was] of before) {
      if (was === null) localStorage.removeItem(key);
      else localStorage.setItem(key, was);
    }
    throw new Refusal(say("backup.no_room"));
  }
}
