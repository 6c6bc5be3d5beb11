// The counters of the encounters that were rolled.

import { declareStored, expectStored } from "../../core/storage.js";

/** @import { EntryReference } from "../../common/entries-in-result.js" */

/**
 * The creatures of one kind. Each counter is what is left, and what it started with.
 * @typedef {{entry: EntryReference, counters: [now: number, start: number][]}} Group
 */
/**
 * @typedef {object} Encounter
 * @property {string} id
 * @property {string} name The result's text.
 * @property {boolean} inTray Otherwise it belongs to a line of a journey's log.
 * @property {Group[]} groups
 * @property {Group["counters"][][]} earlier The groups' counters before each change, oldest first.
 */

export const storedEncounters = declareStored({
  name: "encounters",
  check(/** @type {Encounter[]} */ encounters) {
    for (const { id, name, groups, earlier } of encounters) {
      const entries = groups.map(({ entry }) => entry);
      const texts = entries.flatMap((each) => [each.name, each.line, each.url, each.anchor]);
      expectStored([id, name, ...texts].every((each) => typeof each === "string"));
      const numbers = [groups.map(({ counters }) => counters), ...earlier].flat(3);
      expectStored(numbers.every(Number.isInteger) && entries.every(({ track }) => track?.length));
    }
    return encounters;
  },
  restore: { as: "items", naming: "name", isPassing: true },
  counted: { words: "encounters", place: 8 },
});
