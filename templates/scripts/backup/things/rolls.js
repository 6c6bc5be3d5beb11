// What the rollers keep from page to page.

import { revivedMemory } from "../../core/roll/memory.js";
import { rollsIn } from "../../core/roll/result.js";
import { declareStored, expectStored } from "../../core/storage.js";

/** @import { Entry, State, Step } from "../../site/session/state.js" */

export const storedLog = declareStored({
  name: "log",
  check: checkedEntries,
  restore: { as: "log" },
  counted: { words: "rolls", place: 9 },
});

/** The seed, the choices and picks, and the draws and streaks. */
export const storedSession = declareStored({
  name: "sitting",
  check(stored) {
    const { seed, state } = stored;
    expectStored(typeof seed === "string" && state.length === 4 && state.every(Number.isInteger));
    const seeded = /** @type {{seed: string, state: number[]}} */ ({ seed, state });
    return { ...seeded, memory: revivedMemory(stored), ...checkedPicks(stored) };
  },
  restore: { as: "session" },
});

export const storedSteps = declareStored({
  name: "undo",
  check(/** @type {{stamp: string, steps: Step[]}} */ stored) {
    for (const { memory, changed, dropped } of stored.steps) {
      revivedMemory(memory);
      checkedEntries([...Object.values(changed), ...dropped]);
    }
    return stored;
  },
  // Steps can only be taken back from the very log that they led to.
  restore: { as: "nothing" },
});

/**
 * @param {any} stored
 * @returns {Pick<State, "choices" | "picks">}
 */
export function checkedPicks({ choices, picks = {} }) {
  expectStored(Object.values(choices).every((option) => typeof option === "string"));
  for (const { column = "", variant = "" } of Object.values(picks))
    expectStored(typeof column === "string" && typeof variant === "string");
  return { choices: { ...choices }, picks: { ...picks } };
}

/** @param {Entry[]} log */
function checkedEntries(log) {
  for (const { request, parts, faces = [], run = [] } of log.flatMap(rollsIn)) {
    expectStored(
      (request.table || request.node || request.dice?.terms) &&
        [parts, faces, run].every(Array.isArray),
    );
  }
  expectStored(log.every((entry) => typeof entry === "object"));
  return log;
}
