// Adds what a backup holds to what is stored: all of it or, if any of it cannot be, none.

import { Refusal } from "../core/dice.js";
import { LaterVersion } from "../core/storage.js";
import { say } from "../core/strings.js";
import { thingsIn } from "./contents.js";
import { restoreItems } from "./restore-items.js";
import { restoreLog, restoreSession } from "./restore-rolls.js";
import { writeTogether } from "./whole-storage.js";

/** @import { Stored } from "../core/storage.js" */
/** @import { Holding } from "./addresses.js" */
/** @import { ItemsRule } from "./restore-items.js" */

/** @typedef {ItemsRule | {as: "log" | "session" | "nothing"}} RestoreRule */

/** @param {Holding} holding */
export function restore(holding) {
  const restoring = new Restoring(holding);
  for (const stored of thingsIn(holding)) {
    const rule = stored.declaration.restore;
    if (rule.as === "items") restoreItems(restoring, stored, rule);
    else if (rule.as === "log") restoreLog(restoring);
    else if (rule.as === "session") restoreSession(restoring);
  }
  try {
    writeTogether(restoring.writes);
  } catch (error) {
    throw new Refusal(say(error instanceof LaterVersion ? "backup.newer_here" : "backup.no_room"));
  }
  return restoring;
}

/** What a restore is going to write, and what it will have to say. */
export class Restoring {
  /** @param {Holding} holding */
  constructor(holding) {
    this.holding = holding;
    /** @type {Map<Stored<any>, unknown>} */
    this.writes = new Map();
    /** @type {[Stored<any>, number][]} */
    this.added = [];
    /** @type {Map<string, Map<string, string>>} By thing, the ids of items that became copies. */
    this.newIds = new Map();
    /** @type {string[]} Sentences for the Warden, besides the counts. */
    this.remarks = [];
  }

  /**
   * The backup's value, migrated and checked as it would be if it were read from storage.
   * @template T
   * @param {Stored<T>} stored
   */
  incoming(stored) {
    const text = this.holding.get(stored.name);
    try {
      return text === undefined ? undefined : stored.parse(text);
    } catch (error) {
      throw new Refusal(say(error instanceof LaterVersion ? "backup.newer" : "backup.damaged"));
    }
  }

  /**
   * What is added goes before the browser's own, since the last of a list is the one that opens.
   * @param {Stored<any[]>} stored
   * @param {unknown[]} added
   * @param {unknown[]} own
   */
  prepend(stored, added, own) {
    this.added.push([stored, added.length]);
    if (added.length) this.writes.set(stored, [...added, ...own]);
  }
}
