// What lasts from page to page: the dice, choices, streaks, draws and the log.

import { Refusal } from "../core/dice.js";
import { rollsIn } from "../core/result.js";
import { freshMemory } from "../core/roller.js";
import { SeededRandom } from "../core/seeded-random.js";
import { expectStored, Stored } from "../core/storage.js";
import { sessionChanged } from "./events.js";
import { announce } from "./tray.js";

/** @import { RollResult } from "../core/result.js" */

const LOG_CHARACTERS = 300_000;

export const session = {
  seed: "",
  random: new SeededRandom(),
  memory: freshMemory(),
  /** @type {Record<string, string>} */
  choices: {},
  /** @type {RollResult[]} Oldest first. */
  log: [],
};

// The key keeps the name under which browsers already hold this.
export const storedSession = new Stored("sitting", 1, ({ seed, state, drawn, runs, choices }) => {
  expectStored(typeof seed === "string" && state.length === 4 && state.every(Number.isInteger));
  expectStored(Object.values(choices).every((option) => typeof option === "string"));
  const memory = freshMemory();
  for (const [pile, rows] of drawn) memory.drawn.set(pile, new Set(rows));
  for (const [table, run] of runs) memory.runs.set(table, Number(run) || 0);
  const random = seed ? Object.assign(new SeededRandom(), { state }) : session.random;
  return { seed, random, memory, choices: { ...choices } };
});

export const storedLog = new Stored("log", 1, (/** @type {RollResult[]} */ log) => {
  for (const { request, parts, faces = [], run = [] } of log.flatMap(rollsIn)) {
    expectStored(
      (request.table || request.node || request.dice?.terms) &&
        [parts, faces, run].every(Array.isArray),
    );
  }
  expectStored(log.every((entry) => typeof entry === "object"));
  return log;
});

export function loadSession() {
  Object.assign(session, storedSession.read());
  session.log = storedLog.read() ?? session.log;
  sessionChanged.emit();
}

export function saveSession() {
  const { seed, random, memory, choices } = session;
  const drawn = [...memory.drawn].map(([pile, rows]) => [pile, [...rows]]);
  storedSession.write({ seed, state: random.state, drawn, runs: [...memory.runs], choices });
  let room = LOG_CHARACTERS;
  const fitting = [...session.log]
    .reverse()
    .filter((entry) => (room -= JSON.stringify(entry).length) > 0);
  storedLog.write(fitting.reverse());
  sessionChanged.emit();
}

let queue = Promise.resolve();

/**
 * Changes to the session happen one at a time, since a roll may have to wait for a table.
 * @param {() => unknown} change
 */
export function inTurn(change) {
  queue = queue.then(change).then(saveSession).catch(showRefusal);
}

/** @param {unknown} error */
export function showRefusal(error) {
  if (error instanceof Refusal) announce(error.message);
  else reportError(error);
}

/**
 * Starts afresh, as each call of `wardenpress roll --seed` does. With no seed, rolls are random.
 * @param {string} seed
 */
export function setSeed(seed) {
  inTurn(() => {
    Object.assign(session, { seed, random: new SeededRandom(seed || undefined) });
    if (seed) forget(() => true);
  });
}

/**
 * Ends streaks and puts drawn rows back. Logged rolls stop counting toward them.
 * @param {(table: string) => boolean} isMeant
 */
export function forget(isMeant) {
  for (const kept of [session.memory.drawn, session.memory.runs]) {
    for (const key of kept.keys()) if (isMeant(key.split("\n")[0])) kept.delete(key);
  }
  for (const roll of session.log.flatMap(rollsIn)) {
    if (isMeant(roll.request.table ?? "")) roll.run = roll.pile = undefined;
  }
}
