// The rollers' state, as the browser keeps it from page to page.

import { plainMemory, revivedMemory } from "../../core/roll/memory.js";
import { rollsIn } from "../../core/roll/result.js";
import { SeededRandom } from "../../core/seeded-random.js";
import { expectStored, Stored } from "../../core/storage.js";
import { sessionChanged } from "./events.js";
import { freshState } from "./state.js";

/** @import { Entry, State, Step } from "./state.js" */

/** Room for one step that holds a whole cleared log. */
const STEP_CHARACTERS = 1_000_000;

export const session = freshState();

// The key keeps the name under which browsers already hold this.
export const storedSession = new Stored("sitting", 1, (stored) => {
  const { seed, state } = stored;
  expectStored(typeof seed === "string" && state.length === 4 && state.every(Number.isInteger));
  const random = seed ? Object.assign(new SeededRandom(), { state }) : session.random;
  return { seed, random, memory: revivedMemory(stored), ...checkedPicks(stored) };
});

export const storedLog = new Stored("log", 1, checkedEntries);

// These have a key of their own, so that a page of an earlier edition can still read the log.
export const storedSteps = new Stored(
  "undo",
  1,
  (/** @type {{stamp: string, steps: Step[]}} */ stored) => {
    for (const { memory, changed, dropped } of stored.steps) {
      revivedMemory(memory);
      checkedEntries([...Object.values(changed), ...dropped]);
    }
    return stored;
  },
);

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

/** Steps can only be taken back from the very log that they led to. */
function logStamp() {
  return `${session.log.length} ${JSON.stringify(session.log.slice(-1)).length}`;
}

export function loadSession() {
  Object.assign(session, storedSession.read());
  session.log = storedLog.read() ?? session.log;
  const stored = storedSteps.read();
  if (stored) session.steps = stored.stamp === logStamp() ? stored.steps : [];
  sessionChanged.emit();
}

export function saveSession() {
  const { seed, random, memory, choices, picks, log, steps } = session;
  storedSession.write({ seed, state: random.state, ...plainMemory(memory), choices, picks });
  storedLog.write(log);
  let room = STEP_CHARACTERS;
  const tooOld = steps.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0);
  storedSteps.write({ stamp: logStamp(), steps: steps.slice(tooOld + 1) });
  sessionChanged.emit();
}
