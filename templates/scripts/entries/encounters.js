// Starts encounters and changes their counters. Each change is stored at once.

import { storedEncounters } from "../backup/things/encounters.js";
import { parseDice } from "../core/dice.js";
import { SeededRandom } from "../core/seeded-random.js";

/** @import { Encounter, Group } from "../backup/things/encounters.js" */
/** @import { EntryReference, Met } from "../common/entries-in-result.js" */

export const MOST_COUNTERS = 60;
const ENCOUNTERS_KEPT = 200;
const CHANGES_KEPT = 50;

/** They are held here too, so that counters work where the browser stores nothing. */
let encounters = storedEncounters.read() ?? [];

export function keptEncounters() {
  return encounters;
}

/** @param {() => void} changed Called when another tab has changed them. */
export function watchEncounters(changed) {
  storedEncounters.watch(() => {
    encounters = storedEncounters.read() ?? [];
    changed();
  });
}

/** @param {Encounter[]} all */
export function keepEncounters(all) {
  encounters = all.slice(-ENCOUNTERS_KEPT);
  storedEncounters.write(encounters);
}

/** @param {Encounter} encounter It takes the place of the one with its id, if there is one. */
export function keepEncounter(encounter) {
  const at = encounters.findIndex(({ id }) => id === encounter.id);
  keepEncounters(at < 0 ? [...encounters, encounter] : encounters.with(at, encounter));
}

/**
 * The same id gives the same dice, and the rollers' own seeded numbers are left alone.
 * @param {Pick<Encounter, "id" | "name" | "inTray">} about
 * @param {Met[]} met
 * @returns {Encounter}
 */
export function newEncounter(about, met) {
  const random = new SeededRandom(about.id);
  const groups = met
    .filter(({ entry, count }) => entry.track && count)
    .map(({ entry, count }) => ({
      entry,
      counters: Array.from({ length: Math.min(count, MOST_COUNTERS) }, () =>
        newCounter(entry, random),
      ),
    }));
  return { ...about, groups, earlier: [] };
}

/**
 * @param {EntryReference} entry
 * @returns {Group["counters"][number]}
 */
export function newCounter({ track }, random = new SeededRandom()) {
  const dice = parseDice(track?.[1] ?? "");
  const start = dice ? Math.max(1, random.throw(dice).total) : Number(track?.[1]) || 0;
  return [start, start];
}

/**
 * @param {Encounter} encounter
 * @param {Group} group
 * @param {Group["counters"]} counters
 * @returns {Encounter}
 */
export function withCounters(encounter, group, counters) {
  const { groups, earlier } = encounter;
  return {
    ...encounter,
    groups: groups.map((each) => (each === group ? { ...each, counters } : each)),
    earlier: [...earlier, groups.map((each) => each.counters)].slice(-CHANGES_KEPT),
  };
}

/**
 * @param {Encounter} encounter
 * @returns {Encounter}
 */
export function withoutLastChange(encounter) {
  const last = encounter.earlier.at(-1) ?? [];
  const groups = encounter.groups.map((each, at) => ({
    ...each,
    counters: last[at] ?? each.counters,
  }));
  return { ...encounter, groups, earlier: encounter.earlier.slice(0, -1) };
}
