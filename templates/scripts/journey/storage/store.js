// The journeys that this browser keeps.

import { storedJourneys } from "../../backup/things/journeys.js";
import { newStamp } from "./format.js";

/** @import { Rules } from "../logic/rules.js" */
/** @import { SavedJourney } from "./format.js" */

/** One rule set's journeys, the last played last. If storage is refused, they last for the visit. */
export class JourneyStore {
  /** @param {Pick<Rules, "id">} rules */
  constructor(rules) {
    this.stored = storedJourneys.of(rules.id);
    /** @type {SavedJourney[]} */
    this.all = [];
    /** @type {Map<string, SavedJourney>} Those that storage had no room for. */
    this.unsaved = new Map();
    this.refresh();
  }

  refresh() {
    const stored = (this.stored.read() ?? []).filter(({ id }) => !this.unsaved.has(id));
    this.all = [...stored, ...this.unsaved.values()];
  }

  /** @param {unknown} id */
  find(id) {
    return this.all.find((each) => each.id === id);
  }

  /**
   * Gives the journey as saved; or nothing, if another tab has saved it since it was read.
   * @param {SavedJourney} journey
   */
  save(journey) {
    this.refresh();
    if ((this.find(journey.id) ?? journey).stamp !== journey.stamp) return undefined;
    const saved = { ...journey, stamp: newStamp() };
    this.all = [...this.all.filter(({ id }) => id !== saved.id), saved];
    if (this.stored.write(this.all)) this.unsaved.clear();
    else this.unsaved.set(saved.id, saved);
    return saved;
  }

  /** @param {string} id */
  remove(id) {
    this.unsaved.delete(id);
    this.refresh();
    this.all = this.all.filter((each) => each.id !== id);
    this.stored.write(this.all);
  }
}
